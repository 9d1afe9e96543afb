#pragma once

// What the network sees of a position. No feature names a cell or a board size, so the same weights serve
// many boards.

#include <algorithm>
#include <array>
#include <cstdint>

#include "../network_weights.hpp"
#include "surface.hpp"

namespace connect4::solver::CONNECT4_PATH {

/// Says that a move in `column` fills or exposes a cell of a line that lacks another in `other`. The fields
/// are packed so that a link is the sum of one part from each cell.
struct Link {
  std::uint32_t bits;

  CONNECT4_INLINE static Link of(unsigned column, unsigned other, unsigned row) {
    return {column | other << 8 | row << 16};
  }
  CONNECT4_INLINE Link operator+(const Link& part) const { return {bits + part.bits}; }

  CONNECT4_INLINE unsigned column() const { return bits & 255; }
  CONNECT4_INLINE unsigned other() const { return bits >> 8 & 255; }
  CONNECT4_INLINE unsigned row() const { return bits >> 16; }
};

/// Lists a position's features as rows of the network's weights. The search and the training both use it.
template <class Set>
class LineFeatures {
  using Rows = NetworkRows;

 public:
  explicit LineFeatures(const Geometry<Set>& geometry) {
    for (int cell = 0; cell < geometry.cell_at(geometry.width, 0); ++cell) {
      const unsigned room = std::max<unsigned>(geometry.room[cell], 1);
      const unsigned column = geometry.column_of[cell];
      for (unsigned depth = 0; depth < kDepths; ++depth) {
        const unsigned kind = (2 * depth) + (room % 2);
        spots_[cell][depth] = {.column = column,
                               .kind = kind,
                               .place = (std::min((room - 1) / 2, 2U) * Rows::kKinds) + kind,
                               .term = depth == 0 ? 0 : 1 + (2 * (room % 2)),
                               .as_move = Link::of(column, 0, kind * Rows::kKinds),
                               .as_other = Link::of(0, column, kind),
                               .is_playable = depth == 0 ? 1 : 0,
                               .is_near = depth <= 1 ? 1 : 0};
      }
    }
    for (int line = 0; line < Set::kCapacity; ++line) {
      const bool repeats =
          (line & kMirrorBit) != 0 && geometry.cells_of[line] == geometry.cells_of[line ^ kMirrorBit];
      if (!repeats) distinct_ |= geometry.only[line];
    }
  }

  /// Calls `sink.start(column, row, row, row)` once for each column. Then, for the empty cells of each line
  /// that one side has begun and can finish, `sink.add(column, row)` and `sink.link(link, count)`. A count of
  /// 0 means no link: it saves the search a branch.
  template <class Sink>
  CONNECT4_INLINE void list(const Position<Set>& position, const Surface<Set>& surface, int target,
                            Sink& sink) const {
    const Geometry<Set>& geometry = surface.geometry();
    const int side = position.empty % 2;
    const int target_row =
        Rows::kTarget + (side * Rows::kTargets) + std::clamp(target + 5, 0, Rows::kTargets - 1);
    const int horizon_row =
        Rows::kHorizon + (((2 * side) + (target > 0 ? 1 : 0)) * Rows::kHorizons) +
        std::clamp((position.empty / 2) - std::max(target, -target), 0, Rows::kHorizons - 1);
    std::array<std::uint8_t, (8 * sizeof(Cells<Set>)) + 1> depths;
    depths.fill(kDepths - 1);
    for (int column = 0; column < geometry.width; ++column) {
      depths[surface.cell(column)] = 0;
      depths[surface.cell(column) + 1] = 1;
      const int edge_distance = std::min({column, geometry.width - 1 - column, Rows::kEdgeDistances - 1});
      sink.start(column, Rows::kColumn + (room_of(surface, column) * Rows::kEdgeDistances) + edge_distance,
                 target_row, horizon_row);
    }
    const auto spot_at = [&](unsigned cell) { return &spots_[cell][depths[cell]]; };
    const auto first_link = [&](unsigned owner, unsigned kind) {
      return Link::of(0, 0,
                      Rows::kLink + (((((2 * side) + owner) * Rows::kLinkKinds) + kind) * Rows::kKinds));
    };

    // A line's worth depends on whether its owner would fill the last cell, and hardly on whose turn it is.
    const Set of_last = side == 1 ? position.mine : position.theirs;
    const Set begun = (position.mine ^ position.theirs) & distinct_;
    const Set sloped = begun - geometry.vertical;
    const Set two_short = position.two_short();
    for (const int line : sloped& position.one_short()) {
      const Spot* spot = spot_at(first_cell(surface.empty_cells(line)));
      sink.add(spot->column, Rows::kOneShort + (of_last.count(line) * Rows::kPlaces) + spot->place);
    }
    for (const int line : sloped& two_short) {
      const Cells<Set> cells = surface.empty_cells(line);
      const unsigned owner = of_last.count(line);
      const std::array two{spot_at(first_cell(cells)), spot_at(last_cell(cells))};
#pragma GCC unroll 2
      for (int index = 0; index < 2; ++index) {
        const Spot& spot = *two[index];
        const Spot& other = *two[1 - index];
        sink.add(spot.column,
                 Rows::kTwoShort + (((owner * Rows::kPlaces) + spot.place) * Rows::kKinds) + other.kind);
        sink.link(first_link(owner, 0) + spot.as_move + other.as_other, spot.is_near);
      }
    }
    for (const int line : sloped& position.three_short()) {
      const Cells<Set> cells = surface.empty_cells(line);
      const unsigned owner = of_last.count(line);
      const std::array three{spot_at(first_cell(cells)), spot_at(first_cell(cells & (cells - 1))),
                             spot_at(last_cell(cells))};
      const unsigned row = Rows::kThreeShort + (owner * Rows::kPlaces * Rows::kCouples) + three[0]->term +
                           three[1]->term + three[2]->term;
#pragma GCC unroll 3
      for (int index = 0; index < 3; ++index) {
        const Spot& spot = *three[index];
        sink.add(spot.column, row + (spot.place * Rows::kCouples) - spot.term);
        // Kinds 0 to 3 of link are those of the lines above.
        sink.link(first_link(owner, 4) + spot.as_move + three[(index + 1) % 3]->as_other, spot.is_playable);
        sink.link(first_link(owner, 4) + spot.as_move + three[(index + 2) % 3]->as_other, spot.is_playable);
      }
    }
    for (const int line : begun& geometry.vertical) {
      const int column = geometry.column_of[geometry.cell_list[line][0]];
      sink.add(column, Rows::kVertical +
                           (((2 * of_last.count(line)) + two_short.count(line)) * Rows::kRooms) +
                           room_of(surface, column));
    }
  }

 private:
  /// A cell is playable, just above that, or higher.
  static constexpr unsigned kDepths = 3;

  /// What the features need to know of an empty cell.
  struct Spot {
    unsigned column;
    unsigned kind;
    unsigned place;
    /// 0, 1 or 3, so that the sum of two tells them apart.
    unsigned term;
    Link as_move;
    Link as_other;
    int is_playable;
    int is_near;
  };

  /// More than the rows have is cut down, keeping its parity.
  CONNECT4_INLINE static int room_of(const Surface<Set>& surface, int column) {
    const int room = surface.room(column);
    return std::min(room, Rows::kRooms - 1 - (room % 2));
  }

  std::array<std::array<Spot, kDepths>, 8 * sizeof(Cells<Set>)> spots_{};
  /// One bit for each line, even one that is its own mirror image.
  Set distinct_{};
};

}  // namespace connect4::solver::CONNECT4_PATH
