#include "support/level_option.hpp"

#include <fmt/core.h>

#include "connect4/text.hpp"

namespace connect4::cli {

std::string level_names() {
  std::string names;
  for (const Level level : kLevels) names += fmt::format("{}{}", names.empty() ? "" : ", ", to_string(level));
  return names;
}

Level level_named(const std::string& name) {
  if (const std::optional<Level> level = parse_level(name)) return *level;
  throw UsageError(fmt::format("'{}' is not one of {}", printable(name), level_names()));
}

void declare_level(Options& options, Level& target) {
  options.custom(
      "--level", "LEVEL", [&target](const std::string& name) { target = level_named(name); },
      fmt::format("One of {} (default {})", level_names(), to_string(target)));
}

}  // namespace connect4::cli
