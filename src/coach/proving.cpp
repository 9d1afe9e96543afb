#include "proving.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "connect4/coach.hpp"
#include "threats.hpp"

namespace connect4::coach {
namespace {

constexpr std::uint64_t kSlightNodes = kDefaultProofNodes / 200;
// With more, a position that takes longer than a slight effort is hardly ever proved by a full one.
constexpr int kMostEmptyCells = 48;

std::optional<Action> best_move(Oracle& oracle, const Board& board, int score) {
  const Player mover = board.to_move();
  // With the game lost anyway a block is still the natural move, so it counts like making many threats.
  const auto appeal = [&](Action move) {
    if (!board.rules().has_usual_tactics()) return 0;
    const bool blocks = is_threat(board, landing(board, move), opponent(mover));
    return blocks ? board.rules().cells() : count_threats(board.after(move), mover);
  };
  std::multimap<int, Action, std::greater<>> candidates;  // equal keys stay in the order of insertion
  for (const Action move : board.moves_from_centre()) {
    if (board.wins_by(move)) return move;
    candidates.emplace(appeal(move), move);
  }
  const Action last_resort = candidates.rbegin()->second;
  for (const auto& candidate : candidates) {
    if (candidate.second == last_resort) break;
    const std::optional<bool> keeps_score = oracle.reaches(board, candidate.second, score);
    if (!keeps_score) return std::nullopt;
    if (*keeps_score) return candidate.second;
  }
  return last_resort;
}

}  // namespace

void allow_proof(Oracle& oracle, const Board& board) {
  const Limits& limits = oracle.budget().limits();
  if (limits.nodes || limits.time || board.rules() == Rules()) return;
  const bool within_reach = board.rules().cells() - board.discs() <= kMostEmptyCells;
  oracle.allow(within_reach ? kDefaultProofNodes : kSlightNodes);
}

std::vector<Action> best_line(Oracle& oracle, Board board, int score) {
  std::vector<Action> line;
  // A draw under PopOut may go on for ever.
  for (; !board.is_over() && (score != 0 || !board.rules().has_pops());
       score = score_of_reply(board.rules(), score)) {
    const std::optional<Action> move = best_move(oracle, board, score);
    if (!move) break;
    line.push_back(*move);
    board.play(*move);
  }
  return line;
}

std::optional<SoundMoves> find_sound_moves(Oracle& oracle, const Board& board) {
  for (const Outcome outcome : {Outcome::win, Outcome::draw}) {
    SoundMoves sound{outcome, {}};
    for (const Action move : board.legal_moves()) {
      const std::optional<bool> keeps = oracle.reaches(board, move, static_cast<int>(outcome));
      if (!keeps) return std::nullopt;
      if (*keeps) sound.columns.push_back(move);
    }
    if (!sound.columns.empty()) return sound;
  }
  return SoundMoves{Outcome::loss, board.legal_moves()};
}

}  // namespace connect4::coach
