#include "tui/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace connect4::cli::screen {
namespace {

struct CellSize {
  int width;
  int height;
};

constexpr std::array<CellSize, 6> kCellSizes{{{6, 3}, {6, 2}, {6, 1}, {4, 2}, {4, 1}, {3, 1}}};
constexpr int kGap = 2;
constexpr int kLeastPanelWidth = 26;
constexpr int kMostPanelWidth = 46;
constexpr int kPanelHeight = 22;
constexpr int kLeastHeightBelow = 8;
/// The status and the help line.
constexpr int kFooterHeight = 2;

Layout sized(const Rules& rules, CellSize cell) {
  Layout layout;
  layout.cell_width = cell.width;
  layout.cell_height = cell.height;
  layout.board.width = (rules.width() * cell.width) + (cell.width % 2 == 0 ? 1 : 2);
  layout.board.height = rules.height() * cell.height;
  return layout;
}

/// With the cursor, the numbers and the values.
int block_height(const Layout& layout) {
  return layout.board.height + (layout.has_room_for_values() ? 4 : 2);
}

std::optional<Layout> with_panel_beside(const Canvas& canvas, Layout layout) {
  const int panel_width = std::min(kMostPanelWidth, canvas.width() - 2 - layout.board.width - kGap);
  if (panel_width < kLeastPanelWidth || block_height(layout) + kFooterHeight > canvas.height())
    return std::nullopt;
  const Area page = canvas.centred(layout.board.width + kGap + panel_width,
                                   std::max(block_height(layout), kPanelHeight) + kFooterHeight);
  const int height = page.height - kFooterHeight;
  layout.board.x = page.x;
  layout.board.y = page.y + 1 + ((height - block_height(layout)) / 2);
  layout.panel = {page.x + layout.board.width + kGap, page.y, panel_width, height};
  layout.status_y = page.y + height;
  return layout;
}

std::optional<Layout> with_panel_below(const Canvas& canvas, Layout layout, int least_height) {
  const int panel_height = canvas.height() - block_height(layout) - kFooterHeight;
  if (layout.board.width > canvas.width() || panel_height < least_height) return std::nullopt;
  layout.board.y = 1;
  layout.panel = {0, block_height(layout), canvas.width(), panel_height};
  layout.status_y = canvas.height() - kFooterHeight;
  return layout;
}

}  // namespace

std::optional<Layout> lay_out(Canvas& canvas, const Rules& rules) {
  for (const bool beside : {true, false}) {
    for (const CellSize cell : kCellSizes) {
      const Layout layout = sized(rules, cell);
      if (layout.has_large_discs() && !canvas.has_unicode()) continue;
      const std::optional<Layout> placed =
          beside ? with_panel_beside(canvas, layout) : with_panel_below(canvas, layout, kLeastHeightBelow);
      if (placed) return placed;
    }
  }
  const Layout smallest = sized(rules, kCellSizes.back());
  if (const std::optional<Layout> placed = with_panel_below(canvas, smallest, 0)) return placed;
  TextFlow(canvas, {0, 0, canvas.width(), canvas.height()})
      .paragraph(fmt::format("Make the window at least {}x{}, or press q to quit.", smallest.board.width,
                             block_height(smallest) + kFooterHeight));
  return std::nullopt;
}

}  // namespace connect4::cli::screen
