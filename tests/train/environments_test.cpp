#include "connect4/environments.hpp"

#include <gmock/gmock.h>

#include "support/minimax.hpp"

namespace connect4 {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Environments begun(Solver& solver, const EnvironmentOptions& options) {
  Environments games(options);
  std::vector<Environments::Reset> all(options.count);
  for (std::size_t index = 0; index < all.size(); ++index) all[index].index = index;
  games.reset(solver, all);
  return games;
}

std::vector<std::int64_t> random_actions(const Environments& games, Random& random) {
  std::vector<std::int64_t> actions;
  for (const Environments::State& state : games.states())
    actions.push_back(state.ending ? 0 : random.pick(state.board.legal_moves()).column);
  return actions;
}

std::vector<Board> boards_of(const Environments& games) {
  std::vector<Board> boards;
  for (const Environments::State& state : games.states()) boards.push_back(state.board);
  return boards;
}

TEST(Environments, ThreadsDoNotChangeTheGames) {
  Solver solver;
  EnvironmentOptions options{.rules = {},
                             .count = 24,
                             .seed = 5,
                             .opponents = {{Level::easy}, {}},
                             .side = AgentSide::random,
                             .starts = {}};
  Environments alone = begun(solver, options);
  options.threads = 3;
  Environments together = begun(solver, options);
  Random random(1);
  for (int step = 0; step < 20; ++step) {
    const std::vector<std::int64_t> actions = random_actions(alone, random);
    alone.step(solver, actions);
    together.step(solver, actions);
    ASSERT_EQ(boards_of(alone), boards_of(together));
  }
}

TEST(Environments, AnExactRewardIsWhatMinimaxSaysTheMoveLost) {
  const Rules rules(4, 4, 3);
  Solver solver;
  testing::Minimax minimax;
  const auto outcome = [&](const Board& board) { return std::clamp(minimax.score(board), -1, 1); };
  Environments games =
      begun(solver, {.rules = rules, .count = 16, .opponents = {}, .starts = {}, .exact_rewards = true});
  Random random(2);
  int errors = 0;
  for (int step = 0; step < 20; ++step) {
    const std::vector<Board> before = boards_of(games);
    games.step(solver, random_actions(games, random));
    for (std::size_t index = 0; index < before.size(); ++index) {
      if (before[index].is_over()) continue;
      const Environments::State& state = games.states()[index];
      const int left =
          state.board.is_over() ? static_cast<int>(state.board.winner().has_value()) : -outcome(state.board);
      ASSERT_EQ(state.reward, left - outcome(before[index]));
      errors += static_cast<int>(state.reward < 0);
    }
  }
  EXPECT_GT(errors, 20);
}

TEST(Environments, ExactRewardsAddUpToTheResultLessTheOutcomeAtTheStart) {
  const Rules rules(4, 4, 3);
  Solver solver;
  testing::Minimax minimax;
  Environments games = begun(solver, {.rules = rules,
                                      .count = 16,
                                      .opponents = {{}},
                                      .side = AgentSide::random,
                                      .starts = {},
                                      .exact_rewards = true});
  const auto outcome = [&](const Board& board) { return std::clamp(minimax.score(board), -1, 1); };
  Random random(3);
  int gifts = 0;
  for (int step = 0; step < 30; ++step) {
    const std::vector<Board> before = boards_of(games);
    games.step(solver, random_actions(games, random));
    for (std::size_t index = 0; const Environments::State& state : games.states()) {
      const Board& earlier = before[index++];
      if (earlier.is_over()) continue;
      ASSERT_EQ(state.reward,
                (state.ending ? static_cast<int>(*state.ending) : outcome(state.board)) - outcome(earlier));
      gifts += static_cast<int>(state.reward > 0);
    }
  }
  EXPECT_GT(gifts, 20);
}

TEST(Environments, ARefusedOrStoppedStepChangesNoGame) {
  Solver solver;
  Environments games = begun(solver, {.rules = {},
                                      .count = 2,
                                      .opponents = {{Level::easy}},
                                      .starts = {Board(Rules(), std::vector<Action>{0, 0, 0, 0, 0, 0})}});
  const std::vector<Board> before = boards_of(games);
  EXPECT_THAT([&] { games.step(solver, std::vector<std::int64_t>{3, 0}); },
              ThrowsMessage<IllegalMove>(HasSubstr("actions[1]: column 0 is full")));
  const std::atomic<bool> stop = true;
  Limits limits;
  limits.stop = &stop;
  EXPECT_FALSE(games.step(solver, std::vector<std::int64_t>{3, 3}, limits));
  EXPECT_EQ(boards_of(games), before);
}

}  // namespace
}  // namespace connect4
