#include "cli/options/level_option.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/text.hpp"

namespace connect4::cli {

std::vector<std::string> level_names() { return names_of(kLevels); }

Level level_named(const std::string& name) {
  if (const std::optional<Level> level = parse_level(name)) return *level;
  throw UsageError(fmt::format("'{}' is not one of {}", printable(name), fmt::join(level_names(), ", ")));
}

void declare_level(Options& options, Level& target) {
  options
      .custom(
          "--level", "LEVEL", [&target](const std::string& name) { target = level_named(name); },
          fmt::format("One of {} (default {})", fmt::join(level_names(), ", "), to_string(target)))
      .suggest(level_names());
}

}  // namespace connect4::cli
