#include "variants/reference.hpp"

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <set>

namespace connect4::testing {
namespace {

char other(char side) { return side == 'x' ? 'o' : 'x'; }

/// Greater is better for the mover.
int appeal(Ending ending) { return ending == 0 ? 0 : (ending > 0 ? 1000 : -1000) - ending; }

}  // namespace

PlainPosition::PlainPosition(const Board& board) : rules(board.rules()), mover(symbol(board.to_move())) {
  for (int column = 0; column < rules.width(); ++column) {
    for (const Board::Disc disc : board.column(column)) cells += disc ? symbol(*disc) : '.';
  }
}

bool PlainPosition::has_line(char side) const {
  for (int index = 0; index < rules.cells(); ++index) {
    for (const auto& [across, up] : {std::pair(0, 1), {1, 0}, {1, 1}, {1, -1}}) {
      int length = 0;
      for (Cell cell{index / rules.height(), index % rules.height()};
           rules.contains(cell) && cells[(cell.column * rules.height()) + cell.row] == side;
           cell = {cell.column + across, cell.row + up}) {
        ++length;
      }
      if (length >= rules.connect()) return true;
    }
  }
  return false;
}

std::vector<Action> PlainPosition::moves() const {
  std::vector<Action> list;
  const bool pops = rules.variant() == Variant::popout;
  for (int column = 0; column < rules.width(); ++column) {
    if (cells[((column + 1) * rules.height()) - 1] == '.') list.push_back(column);
  }
  for (int column = 0; pops && column < rules.width(); ++column) {
    if (cells[static_cast<std::size_t>(column) * rules.height()] == mover)
      list.push_back(Action::pop(column));
  }
  if (pops && is_full()) list.push_back(Action::draw());
  return list;
}

PlainPosition PlainPosition::after(Action move) const {
  PlainPosition next = *this;
  next.mover = other(mover);
  const std::size_t bottom = static_cast<std::size_t>(move.column) * rules.height();
  if (move.is_drop()) {
    next.cells[cells.find('.', bottom)] = mover;
  } else if (move.kind == Action::Kind::pop) {
    next.cells.erase(bottom, 1).insert(bottom + rules.height() - 1, ".");
  }
  if (move == Action::draw() || (next.is_full() && rules.variant() != Variant::popout)) next.result = '=';
  if (next.has_line(next.mover)) next.result = next.mover;
  if (next.has_line(mover)) next.result = rules.variant() == Variant::misere ? next.mover : mover;
  return next;
}

Ending PlainMinimax::ending(const PlainPosition& position) {
  if (const auto found = known_.find(position.key()); found != known_.end()) return found->second;
  Ending best = -1;
  for (const Action move : position.moves()) {
    const PlainPosition next = position.after(move);
    Ending own = next.result == position.mover ? 1 : next.result == next.mover ? -1 : 0;
    if (const Ending reply = next.result == 0 ? ending(next) : 0; reply != 0)
      own = reply > 0 ? -reply - 1 : 1 - reply;
    if (appeal(own) > appeal(best)) best = own;
  }
  return known_[position.key()] = best;
}

Retrograde::Retrograde(const Board& start, const std::vector<Board>& drawn) {
  std::set<std::string> draws;
  for (const Board& board : drawn) draws.insert(PlainPosition(board).key());
  std::deque<PlainPosition> unseen{PlainPosition(start)};
  numbers_[unseen.front().key()] = 0;
  std::vector<std::vector<std::size_t>> parents(1);
  // The moves of each position that are not yet known to lose.
  std::vector<int> hopes;
  std::deque<std::size_t> decided;
  for (std::size_t number = 0; !unseen.empty(); ++number, unseen.pop_front()) {
    const PlainPosition& position = unseen.front();
    hopes.push_back(0);
    endings_.push_back(0);
    for (const Action move : position.moves()) {
      const PlainPosition next = position.after(move);
      if (next.result == position.mover) endings_[number] = 1;
      if (next.result != next.mover) ++hopes[number];
      if (next.result != 0 || draws.contains(next.key())) continue;
      const auto [entry, is_new] = numbers_.try_emplace(next.key(), parents.size());
      if (is_new) parents.emplace_back();
      if (is_new) unseen.push_back(next);
      parents[entry->second].push_back(number);
    }
    if (endings_[number] == 1) decided.push_back(number);
  }
  for (; !decided.empty(); decided.pop_front()) {
    const Ending ending = endings_[decided.front()];
    for (const std::size_t parent : parents[decided.front()]) {
      if (endings_[parent] != 0 || (ending > 0 && --hopes[parent] > 0)) continue;
      endings_[parent] = ending > 0 ? -ending - 1 : 1 - ending;
      decided.push_back(parent);
    }
  }
}

bool wins_on_every_path(const Board& board, Player side, int plies) {
  if (board.is_over() || plies == 0) return board.winner() == side;
  const std::vector<Action> moves = board.legal_moves();
  const auto wins = [&](Action move) { return wins_on_every_path(board.after(move), side, plies - 1); };
  return board.to_move() == side ? std::any_of(moves.begin(), moves.end(), wins)
                                 : std::all_of(moves.begin(), moves.end(), wins);
}

Game open_game(Random& random, const Rules& rules, int moves, int pops) {
  Game game(rules);
  while (game.ply() < moves) {
    std::vector<Action> quiet = game.board().legal_moves();
    std::erase_if(quiet, [&](Action move) {
      const Board next = game.board().after(move);
      return next.is_over() || next.can_win_at_once();
    });
    if (quiet.empty()) break;
    game.play(random.below(10) < pops ? quiet.back() : random.pick(quiet));
  }
  return game;
}

}  // namespace connect4::testing
