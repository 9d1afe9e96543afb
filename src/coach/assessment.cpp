#include "assessment.hpp"

#include <algorithm>

#include "findings.hpp"

namespace connect4::coach {

const Value& Assessment::of(Action move) const { return columns[move].value(); }

bool Assessment::is_best(Action move) const {
  return std::find(best.begin(), best.end(), move) != best.end();
}

std::vector<Action> Assessment::keeps() const {
  std::vector<Action> sound = board.legal_moves();
  std::erase_if(sound, [&](Action move) { return of(move).outcome < value.outcome && !is_best(move); });
  return sound;
}

std::vector<Action> Assessment::proved_keeps() const {
  std::vector<Action> sound = keeps();
  std::erase_if(sound, [&](Action move) { return of(move).estimated; });
  return sound;
}

bool Assessment::is_exact() const {
  return std::all_of(columns.begin(), columns.end(), [](const auto& move) { return !move || move->score; });
}

std::optional<Assessment> assess(Oracle& oracle, const Board& board) {
  Findings findings(board);
  return findings.assess(oracle);
}

}  // namespace connect4::coach
