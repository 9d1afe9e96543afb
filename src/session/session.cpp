#include "connect4/session.hpp"

#include "connect4/error.hpp"
#include "connect4/message.hpp"

namespace connect4 {

Session::Session(Game game, Players players, const Opening& opening)
    : game_(std::move(game)), players_(std::move(players)), opening_(opening) {
  opening_.check(game_);
}

Turn Session::turn() const {
  if (game_.is_over()) return Turn::over;
  return players_.is_human(actor()) ? Turn::human : Turn::computer;
}

Player Session::seat_behind(std::size_t index) const {
  if (std::cmp_greater_equal(index, opening_.discs())) return game_.history()[index].player;
  return opening_.has_swapped() ? Player::o : Player::x;
}

Move Session::play(Action action) {
  constexpr Phrase<> kComputersTurn{"computers_turn", "it is the computer's turn"};
  if (turn() == Turn::computer) throw IllegalMove(kComputersTurn());
  return act(action);
}

Move Session::act(Action action) {
  Move move = opening_.apply(game_, action);
  if (action == Action::take(Player::x)) players_ = players_.swapped();
  ++revision_;
  return move;
}

std::optional<MoveRequest> Session::request() const {
  if (turn() != Turn::computer) return std::nullopt;
  return MoveRequest{.id = revision_, .board = board(), .seat = players_[actor()], .opening = opening_};
}

std::optional<Move> Session::answer(std::uint32_t request_id, Action move) {
  if (request_id != revision_ || turn() != Turn::computer) return std::nullopt;
  return act(move);
}

void Session::end(const Result& result) {
  game_.end(result);
  ++revision_;
}

std::size_t Session::steps_to_undo() const {
  std::size_t steps = 0;
  const auto is_far_enough = [&](Player seat) {
    ++steps;
    return players_.humans() == 0 || players_.is_human(seat);
  };
  for (int ply = game_.ply(); ply > 0; --ply) {
    if (ply == opening_.discs() && opening_.taken && is_far_enough(*opening_.taken)) return steps;
    if (is_far_enough(seat_behind(static_cast<std::size_t>(ply - 1)))) return steps;
  }
  return 0;
}

std::size_t Session::undo() {
  const int before = game_.ply();
  const bool had_side = opening_.taken.has_value();
  for (std::size_t steps = steps_to_undo(); steps > 0; --steps, ++revision_) {
    if (game_.ply() > opening_.discs() || !opening_.taken) {
      game_.undo();
      continue;
    }
    if (opening_.has_swapped()) players_ = players_.swapped();
    opening_.taken.reset();
  }
  if (had_side && !opening_.taken) game_ = game_.beginning(game_.history().size());
  return static_cast<std::size_t>(before - game_.ply());
}

std::size_t Session::redo() {
  if (!game_.redo()) return 0;
  ++revision_;
  const bool with_reply = players_.humans() == 1 && turn() == Turn::computer && game_.redo();
  return with_reply ? 2 : 1;
}

void Session::restart(Game game, Players players, const Opening& opening) {
  const std::uint32_t revision = revision_;
  *this = Session(std::move(game), std::move(players), opening);
  revision_ = revision + 1;
}

}  // namespace connect4
