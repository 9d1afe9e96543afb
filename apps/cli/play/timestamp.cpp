#include "cli/play/timestamp.hpp"

#include <array>
#include <chrono>
#include <ctime>
#include <iomanip>
#include <sstream>

namespace connect4::cli {
namespace {

std::string formatted(const std::tm* time, const char* format) {
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, time)};
}

}  // namespace

std::string now_in_utc(const char* format) {
  const std::time_t now = std::time(nullptr);
  return formatted(std::gmtime(&now), format);
}

std::string in_local_time(const std::string& timestamp) {
  using namespace std::chrono;
  std::tm time{};
  if (!(std::istringstream(timestamp) >> std::get_time(&time, kTimestampFormat)) || !timestamp.ends_with('Z'))
    return "";
  const sys_days date = year(1900 + time.tm_year) / (time.tm_mon + 1) / time.tm_mday;
  const std::time_t moment =
      (date.time_since_epoch() + hours(time.tm_hour) + minutes(time.tm_min) + seconds(time.tm_sec)).count();
  return formatted(std::localtime(&moment), "%Y-%m-%d %H:%M");
}

}  // namespace connect4::cli
