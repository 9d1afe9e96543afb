#include "output/review_json.hpp"

#include <fmt/core.h>

#include "connect4/notation.hpp"
#include "output/coach_style.hpp"
#include "output/lists.hpp"

namespace connect4::cli {
namespace {

std::string json_sentences(const std::string& text, int first_column) {
  return json_string(CoachStyle{.first_column = first_column}.renumbered(text));
}

std::string json_side(const SideReview& side) {
  return fmt::format(R"({{"accuracy":{},"counted_moves":{},"inaccuracies":{},"mistakes":{},"blunders":{}}})",
                     json_or_null(side.accuracy), side.counted_moves, side.inaccuracies, side.mistakes,
                     side.blunders);
}

}  // namespace

std::string json_move_review(const MoveReview& move, int first_column) {
  const Reason& reason = move.reason;
  const std::string cells = json_list(reason.cells, [=](Cell cell) {
    return fmt::format(R"({{"column":{},"row":{}}})", cell.column + first_column, cell.row + 1);
  });
  return fmt::format(
      R"({{"ply":{},"player":"{}","column":{},"before":"{}","after":"{}","best":{},"verdict":"{}","reason":{},)"
      R"("motif":"{}","relation":"{}","cells":{},"punishment":{},"score_before":{},"score_after":{},)"
      R"("estimated":{}}})",
      move.ply, symbol(move.player), move.cell.column + first_column, to_string(move.before.outcome),
      to_string(move.after.outcome), json_columns(move.best, first_column), to_string(move.verdict),
      json_sentences(reason.text, first_column), to_string(reason.motif), to_string(reason.relation), cells,
      json_columns(move.punishment, first_column), json_or_null(move.before.score),
      json_or_null(move.after.score), move.estimated);
}

std::string review_json(const Game& game, const Review& review, int first_column) {
  return fmt::format(
      R"({{"moves":{},"turning_point":{},"game":"{}","x":{},"o":{},"graph":{},"estimated":{},"summary":{}}})",
      json_list(review.moves, [=](const MoveReview& move) { return json_move_review(move, first_column); }),
      json_or_null(review.turning_point), format_moves(game.moves(), {game.rules(), first_column}),
      json_side(review.x), json_side(review.o),
      json_list(review.graph, [](int advantage) { return std::to_string(advantage); }), review.estimated,
      json_sentences(review.summary, first_column));
}

}  // namespace connect4::cli
