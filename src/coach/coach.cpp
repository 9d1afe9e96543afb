#include "connect4/coach.hpp"

#include <utility>

#include "assessment.hpp"
#include "explain.hpp"
#include "plan.hpp"
#include "threats.hpp"
#include "words.hpp"

namespace connect4 {
namespace {

using namespace coach;

// The text of a bare search result has already given the value.
std::string outlook(const Value& value, const Reason& reason) {
  if (!reason.is_specific() || reason.motif == Motif::win) return "";
  if (value.estimated) return " After it " + value.text + ".";
  if (value.outcome == Outcome::draw) return " It holds the draw.";
  if (value.outcome == Outcome::loss) return " Against best play it still loses: " + value.text + ".";
  // A win does not follow from a defence.
  const bool defends = reason.motif == Motif::block || reason.relation == Relation::stops;
  return (defends ? " With best play " : " So ") + value.text + ".";
}

}  // namespace

std::optional<ColumnValues> value_columns(Solver& solver, const Board& board, const Limits& limits,
                                          const std::function<void(int column, const Value&)>& on_value) {
  Prover prover(solver, limits);
  prover.allow(board);
  std::optional<Assessment> position = assess(prover, board, on_value);
  return position ? std::optional(std::move(position->columns)) : std::nullopt;
}

std::optional<Hint> hint(Solver& solver, const Board& board, const Limits& limits) {
  Prover prover(solver, limits);
  prover.allow(board);
  const std::optional<Assessment> position = assess(prover, board);
  if (!position) return std::nullopt;

  // Of the best moves, the one that is easiest to explain; never one that ignores a threat if one blocks it.
  const auto clarity = [](const Reason& reason) {
    const bool excuse = reason.relation == Relation::misses || reason.relation == Relation::allows;
    return excuse ? -1 : reason.is_specific() ? kMaxPreparation + 1 - reason.preparation : 0;
  };
  std::optional<Hint> clearest;
  for (const int column : board.moves_from_centre()) {
    if (!position->is_best(column)) continue;
    Reason reason = explain_sound_move(prover, *position, column);
    if (clearest && clarity(reason) <= clarity(clearest->reason)) continue;
    const Value& value = position->of(column);
    std::string text = "Play " + name_columns({column}) + ". " + reason.text + outlook(value, reason);
    clearest = Hint{column, landing(board, column), value, std::move(reason), std::move(text)};
  }
  return prover.stopped() ? std::nullopt : clearest;
}

}  // namespace connect4
