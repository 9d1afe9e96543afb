#include "connect4/environments.hpp"

#include <algorithm>
#include <utility>

#include "outcomes.hpp"
#include "parallel.hpp"
#include "weights.hpp"

namespace connect4 {
namespace {

using namespace train;

bool opponent_may_begin(const EnvironmentOptions& options, const Board& start) {
  const AgentSide mover = start.to_move() == Player::x ? AgentSide::x : AgentSide::o;
  return !options.opponents.empty() && options.side != AgentSide::to_move && options.side != mover;
}

/// `name` is for a message: "starts[3]".
void check_start(const EnvironmentOptions& options, const Board& start, const std::string& name) {
  if (start.rules() != options.rules)
    throw InvalidInput(kStartRules(name, to_string(start.rules()), to_string(options.rules)));
  if (start.is_over()) throw InvalidInput(kStartOver(name));
  if (!opponent_may_begin(options, start)) return;
  for (const Action move : start.legal_moves()) {
    if (start.after(move).is_over()) throw InvalidInput(kStartEnds(name));
  }
}

void answer(Environments::State& state, Solver& solver, const Limits& limits) {
  int column = -1;
  if (state.opponent)
    column = choose_move(state.board, *state.opponent, solver, state.random, limits).move.column;
  while (!state.board.can_drop(column)) column = state.random.below(state.board.rules().width());
  state.board.drop(column);
}

}  // namespace

Environments::Environments(EnvironmentOptions options)
    : options_(std::move(options)), states_(options_.count) {
  if (options_.rules.has_pops()) throw Unsupported(kOneActionAColumn());
  if (!options_.opponents.empty()) check_weights(options_.opponents, &Opponent::weight);
  if (options_.exact_rewards) Solver::require_every_score(options_.rules);
  for (std::size_t index = 0; const Board& board : options_.starts)
    check_start(options_, board, "starts[" + std::to_string(index++) + "]");
  if (options_.starts.empty()) options_.starts.emplace_back(options_.rules);
  // A step without a search is over before another thread could start.
  if (!searches()) options_.threads = 1;
  for (std::uint64_t seed = options_.seed; State & state : states_) {
    state.board = Board(options_.rules);
    state.random = Random(seed++);
  }
}

bool Environments::searches() const {
  const auto is_level = [](const Opponent& opponent) { return opponent.level.has_value(); };
  return options_.exact_rewards ||
         std::any_of(options_.opponents.begin(), options_.opponents.end(), is_level);
}

template <class Change>
bool Environments::change_each(std::size_t count, const Limits& limits, const Change& change) {
  draft_ = states_;
  if (!for_each_index(count, options_.threads, limits, change)) return false;
  states_.swap(draft_);
  return true;
}

bool Environments::reset(Solver& solver, std::span<const Reset> resets, const Limits& limits) {
  for (const Reset& wanted : resets) {
    if (wanted.start) check_start(options_, *wanted.start, "board[" + std::to_string(wanted.index) + "]");
  }
  return change_each(resets.size(), limits, [&, only = stop_only(limits)](std::size_t place) {
    const Reset& wanted = resets[place];
    State& state = draft_.at(wanted.index);
    if (wanted.seed) state.random = Random(*wanted.seed);
    start(state, wanted.start, solver, only);
  });
}

bool Environments::step(Solver& solver, std::span<const std::int64_t> actions, const Limits& limits) {
  check(actions);
  return change_each(actions.size(), limits, [&, only = stop_only(limits)](std::size_t index) {
    State& state = draft_[index];
    state.ending ? start(state, {}, solver, only)
                 : play(state, static_cast<int>(actions[index]), solver, only);
  });
}

void Environments::check(std::span<const std::int64_t> actions) const {
  if (actions.size() != states_.size())
    throw InvalidInput(kActionCount(std::ssize(actions), std::ssize(states_)));
  const int width = options_.rules.width();
  for (long long index = 0; index < std::ssize(actions); ++index) {
    const State& state = states_[index];
    const std::int64_t action = actions[index];
    if (state.ending) continue;
    if (action < 0 || action >= width) throw IllegalMove(kNoSuchAction(index, action, width - 1));
    if (!options_.full_column_loses && !state.board.can_drop(static_cast<int>(action)))
      throw IllegalMove(kFullAction(index, action));
  }
}

void Environments::start(State& state, const std::optional<Board>& board, Solver& solver,
                         const Limits& limits) const {
  state.board = board ? *board : state.random.pick(options_.starts);
  state.agent = state.board.to_move();
  state.reward = 0;
  state.ending.reset();
  state.proved.reset();
  if (options_.opponents.empty()) return;
  state.opponent =
      options_.opponents[pick_by_weight(options_.opponents, &Opponent::weight, state.random.next())].level;
  if (options_.side != AgentSide::to_move) {
    const bool is_x =
        options_.side == AgentSide::random ? state.random.below(2) == 0 : options_.side == AgentSide::x;
    state.agent = is_x ? Player::x : Player::o;
  }
  if (state.agent != state.board.to_move()) answer(state, solver, limits);
}

void Environments::play(State& state, Action move, Solver& solver, const Limits& limits) const {
  Board& board = state.board;
  const Player mover = board.to_move();
  if (options_.exact_rewards && !state.proved) state.proved = outcome_of(solver, board, limits);
  if (board.can_play(move)) {
    board.play(move);
    if (options_.opponents.empty()) {
      state.agent = board.to_move();
    } else if (!board.is_over()) {
      answer(state, solver, limits);
    }
    if (const std::optional<Result> result = board.result()) state.ending = result->outcome_for(mover);
  } else {
    state.ending = Outcome::loss;
  }
  state.reward = static_cast<int>(state.ending.value_or(Outcome::draw));
  if (!options_.exact_rewards) return;
  state.reward -= static_cast<int>(*state.proved);
  if (state.ending) return;
  state.proved = outcome_of(solver, board, limits);
  state.reward += static_cast<int>(board.to_move() == mover ? *state.proved : -*state.proved);
}

void Environments::write_planes(std::span<std::int8_t> planes) const {
  const int width = options_.rules.width();
  const int height = options_.rules.height();
  std::int8_t* end = planes.data();
  const std::ptrdiff_t row_size = std::ptrdiff_t{2} * width;
  for (const State& state : states_) {
    end += row_size * height;
    for (int column = 0; column < width; ++column) {
      std::uint32_t own = state.board.cells_of(state.agent).column(column);
      std::uint32_t others = state.board.cells_of(opponent(state.agent)).column(column);
      std::int8_t* cell = end + (std::ptrdiff_t{2} * column);
      // Every cell is written: a loop over the discs alone would end unpredictably.
      for (int row = 0; row < height; ++row, own >>= 1, others >>= 1) {
        cell -= row_size;
        cell[0] = static_cast<std::int8_t>(own & 1);
        cell[1] = static_cast<std::int8_t>(others & 1);
      }
    }
  }
}

void Environments::write_masks(std::span<std::int8_t> masks) const {
  const int width = options_.rules.width();
  const int top = options_.rules.height() - 1;
  auto next = masks.begin();
  for (const State& state : states_) {
    const CellSet& x = state.board.cells_of(Player::x);
    const CellSet& o = state.board.cells_of(Player::o);
    const std::uint32_t is_full = state.board.discs() == options_.rules.cells() ? 1 : 0;
    for (int column = 0; column < width; ++column)
      *next++ = static_cast<std::int8_t>((~(x.column(column) | o.column(column)) >> top & 1) | is_full);
  }
}

}  // namespace connect4
