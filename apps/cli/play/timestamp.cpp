#include "cli/play/timestamp.hpp"

#include <array>
#include <ctime>

namespace connect4::cli {
namespace {

std::string formatted(const std::tm& time, const char* format) {
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &time)};
}

}  // namespace

std::string now_in_utc(const char* format) {
  const std::time_t now = std::time(nullptr);
  std::tm time{};
  gmtime_r(&now, &time);
  return formatted(time, format);
}

std::string in_local_time(const std::string& timestamp) {
  std::tm time{};
  if (strptime(timestamp.c_str(), kTimestampFormat, &time) == nullptr) return "";
  const std::time_t moment = timegm(&time);
  localtime_r(&moment, &time);
  return formatted(time, "%Y-%m-%d %H:%M");
}

}  // namespace connect4::cli
