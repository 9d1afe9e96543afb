#include "fuzzing.hpp"
#include "link/link.hpp"

void connect4::fuzz::try_input(std::string_view input) {
  std::optional<Link> link;
  try {
    link = find_link(input);
    require(link.has_value() == has_link(input), "a link is found where there is one");
    if (!link) return;
    if (link->game || link->cells) link->position();
  } catch (const InvalidInput& error) {
    return require_fit_to_show(error.what());
  }
  link->page.clear();
  const std::string text = format_link(*link);
  if (text.size() <= Link::kMaxBytes)
    require(format_link(find_link(text).value()) == text, "a link reads back as it is written");
}
