#include "cli/options/options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "formats/text.hpp"

namespace connect4::cli {

using Option = Options::Option;

int integer_in_range(const std::string& text, int least, int most) {
  const std::optional<int> value = parse_int(trimmed(text));
  if (value && *value >= least && *value <= most) return *value;
  throw UsageError(fmt::format("'{}' is not a whole number from {} to {}", printable(text), least, most));
}

std::vector<std::string> Option::spellings() const {
  const std::size_t comma = names.find(',');
  if (comma == std::string::npos) return {names};
  return {names.substr(0, comma), names.substr(comma + 1)};
}

Option& Options::custom(std::string names, std::string value_name,
                        std::function<void(const std::string&)> set, std::string help) {
  options_.push_back(
      {Option::Kind::value, std::move(names), std::move(value_name), std::move(help), std::move(set)});
  return options_.back();
}

Option& Options::flag(std::string names, bool& target, std::string help) {
  Option& option =
      custom(std::move(names), "", [&target](const std::string&) { target = true; }, std::move(help));
  option.kind = Option::Kind::flag;
  return option;
}

Option& Options::text(std::string names, std::string value_name, std::string& target, std::string help) {
  const auto set = [&target](const std::string& value) {
    if (value.empty()) throw UsageError("the value is empty");
    target = value;
  };
  return custom(std::move(names), std::move(value_name), set, std::move(help));
}

Option& Options::optional_text(std::string names, std::string value_name, std::optional<std::string>& target,
                               std::string help) {
  const auto set = [&target](const std::string& value) { target = value; };
  Option& option = custom(std::move(names), std::move(value_name), set, std::move(help));
  option.kind = Option::Kind::optional_value;
  return option;
}

Option& Options::list(std::string name, std::string value_name, std::vector<std::string>& target,
                      std::string help) {
  const auto add = [&target](const std::string& value) { target.push_back(value); };
  Option& option = custom(std::move(name), std::move(value_name), add, std::move(help));
  option.kind = Option::Kind::list;
  return option;
}

Option& Options::integer(std::string names, std::string value_name, int& target, int least, int most,
                         std::string help) {
  const auto set = [&target, least, most](const std::string& value) {
    target = integer_in_range(value, least, most);
  };
  return custom(std::move(names), std::move(value_name), set, std::move(help));
}

Option& Options::seconds(std::string names, std::optional<std::chrono::duration<double>>& target,
                         std::string help) {
  const auto set = [&target](const std::string& value) {
    constexpr double kLongest = 1e9;  // fits a clock that counts nanoseconds
    char* end = nullptr;
    const double number = std::strtod(value.c_str(), &end);
    if (*end != '\0' || !(number > 0)) {
      throw UsageError(
          fmt::format("'{}' is not a positive number of seconds, such as 2 or 0.5", printable(value)));
    }
    target.emplace(std::min(number, kLongest));
  };
  return custom(std::move(names), "SECONDS", set, std::move(help));
}

Option& Options::choice(std::string names, std::string value_name, std::string& target,
                        std::vector<std::string> choices, const std::string& help) {
  const std::string listed = fmt::format("{}", fmt::join(choices, ", "));
  auto set = [&target, listed, known = choices](const std::string& value) {
    const auto found = std::find(known.begin(), known.end(), lower_case(value));
    if (found == known.end())
      throw UsageError(fmt::format("'{}' is not one of {}", printable(value), listed));
    target = *found;
  };
  return custom(std::move(names), std::move(value_name), std::move(set), help + ": " + listed)
      .suggest(std::move(choices));
}

}  // namespace connect4::cli
