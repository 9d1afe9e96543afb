#pragma once

#include "bridge.hpp"
#include "connect4/puzzle.hpp"
#include "connect4/review.hpp"

// The coach's results, with the fields that the page shows.

namespace connect4 {

inline void to_json(Json& out, const Value& value) {
  out = {{"outcome", to_string(value.outcome)}, {"estimated", value.estimated}, {"score", value.score},
         {"advantage", value.advantage},        {"label", value.label},         {"text", value.text}};
}

inline void to_json(Json& out, const Reason& reason) {
  out = {{"relation", to_string(reason.relation)},
         {"text", reason.text},
         {"cells", reason.cells},
         {"supporting_cells", reason.supporting_cells},
         {"line", reason.line}};
}

inline void to_json(Json& out, const Hint& hint) {
  out = {{"cell", hint.cell}, {"reason", hint.reason}, {"text", hint.text}};
}

inline void to_json(Json& out, const MoveReview& move) {
  out = {{"ply", move.ply},
         {"player", move.player},
         {"cell", move.cell},
         {"after", move.after},
         {"columns", move.columns},
         {"best", move.best},
         {"verdict", to_string(move.verdict)},
         {"is_error", is_error(move.verdict)},
         {"reason", move.reason},
         {"estimated", move.estimated}};
}

inline void to_json(Json& out, const SideReview& side) {
  out = {{"accuracy", side.accuracy},
         {"inaccuracies", side.inaccuracies},
         {"mistakes", side.mistakes},
         {"blunders", side.blunders}};
}

inline void to_json(Json& out, const Review& review) {
  out = {{"moves", review.moves}, {"turning_point", review.turning_point},
         {"graph", review.graph}, {"x", review.x},
         {"o", review.o},         {"summary", review.summary}};
}

inline void to_json(Json& out, const Puzzle& puzzle) {
  out = {{"rules", puzzle.rules},
         {"columns", puzzle.moves},
         {"goal", to_string(puzzle.goal)},
         {"solution", puzzle.solution},
         {"difficulty", to_string(puzzle.difficulty)},
         {"text", puzzle.text}};
}

inline void to_json(Json& out, const PuzzleFeedback& feedback) {
  out = {{"status", to_string(feedback.status)},
         {"reply", feedback.reply},
         {"reason", feedback.reason},
         {"text", feedback.text}};
}

}  // namespace connect4
