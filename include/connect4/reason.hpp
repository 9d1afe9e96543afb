#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/message.hpp"
#include "connect4/rules.hpp"

namespace connect4 {

/// What a reason is about. A threat is an empty cell that would complete a line.
enum class Motif : std::uint8_t {
  win,             ///< a line is completed at once
  block,           ///< the opponent's playable threat is filled
  double_threat,   ///< two threats at once, side by side or stacked, of which only one can be blocked
  forcing_line,    ///< threat after threat, each with one answer, ending in a double threat
  under_threat,    ///< a disc right under a threat, which makes the threat playable
  zugzwang,        ///< an odd or even threat that wins once the other side has no safe move left
  lasting_threat,  ///< a threat, not yet playable, on which best play ends without a zugzwang
  search,          ///< no simple reason holds: the text gives only what the search proved or estimates
  plan,            ///< a lead-up and a rule that win against every defence: see plan.hpp
  hold,            ///< how a draw is held
};

/// How a move stands to its motif.
enum class Relation : std::uint8_t {
  makes,     ///< the move does it
  stops,     ///< most other moves would let the opponent do it
  allows,    ///< the opponent can now do it
  misses,    ///< another move would have done it
  gives_up,  ///< the move spoils the mover's own threat
};

/// The enumerator's name, such as "double_threat".
std::string_view to_string(Motif motif);
std::string_view to_string(Relation relation);

/// Why a move is good or bad. Every field refers to the board before the move.
struct Reason {
  Motif motif = Motif::search;
  Relation relation = Relation::makes;
  /// Whole sentences in ASCII, with columns and rows counted from 1.
  std::string text;
  /// The cells to highlight: the threats that the text speaks of. They are empty before the move.
  std::vector<Cell> cells;
  /// The other cells of the lines that those threats complete, to highlight more faintly. Some may be filled
  /// only in the course of `line`.
  std::vector<Cell> supporting_cells;
  /// The columns that show it, played in turn. The first is the move itself, except that it is the better
  /// move for `misses`, and a move that would have allowed the motif for `stops`.
  std::vector<Action> line;
  /// The moves of best play that the motif's owner makes before it appears; 0 if it appears at once.
  int preparation = 0;
  /// What `text` says, as data.
  Message message = {};

  /// True if the reason says more than the scores do.
  bool is_specific() const { return motif != Motif::search; }

  friend bool operator==(const Reason&, const Reason&) = default;
};

}  // namespace connect4
