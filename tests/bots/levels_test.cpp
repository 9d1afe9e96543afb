#include <gmock/gmock.h>

#include <set>

#include "bots/sight.hpp"
#include "connect4/bots.hpp"
#include "connect4/error.hpp"
#include "samples.hpp"

namespace connect4::testing {
namespace {

class Levels : public ::testing::Test {
 protected:
  Choice choose(const Board& board, Level level, const Limits& limits = {}, std::optional<int> depth = {}) {
    return choose_move(board, level, solver, random, limits, depth);
  }

  /// Out of 400 tries.
  int times_played(Level level, std::string_view moves, Action move) {
    int times = 0;
    for (int round = 0; round < 400; ++round) times += choose(board_of(moves), level).move == move ? 1 : 0;
    return times;
  }

  std::string self_play(Level level, std::uint64_t seed, const Rules& rules = {}) {
    random = Random(seed);
    std::string moves;
    for (Board board(rules); !board.is_over();) {
      moves += static_cast<char>('1' + board.play(choose(board, level).move).column);
    }
    return moves;
  }

  Solver solver{small_solver()};
  Random random{1};
};

using SlowLevels = Levels;

TEST_F(Levels, HaveNames) {
  for (const Level level : kLevels) EXPECT_EQ(parse_level(to_string(level)), level);
  EXPECT_EQ(to_string(kLevels.front()), "beginner");
  EXPECT_EQ(parse_level("HARD"), Level::hard);
  EXPECT_EQ(parse_level("har"), std::nullopt);
  EXPECT_EQ(parse_level(""), std::nullopt);
}

TEST_F(Levels, AllTakeAWinAndFromMediumUpBlockOne) {
  int blocks = 0;
  for (int round = 0; round < 400; ++round) {
    const Board board = any_position(random, random_rules(random));
    const auto blocking = [&board](Action move) {
      return board.completes_line({move.column, board.height(move.column)}, opponent(board.to_move()));
    };
    const std::vector<Action> legal = board.legal_moves();
    const bool can_win = board.can_win_at_once();
    const bool must_block = !can_win && std::any_of(legal.begin(), legal.end(), blocking);
    blocks += must_block ? 1 : 0;
    for (const Level level : kLevels) {
      if (can_win) {
        EXPECT_TRUE(board.wins_by(choose(board, level).move));
      } else if (must_block && level >= Level::medium) {
        EXPECT_TRUE(blocking(choose(board, level).move));
      }
    }
  }
  EXPECT_GT(blocks, 20);
}

TEST_F(Levels, TheWeakOnesOverlookDiagonalsButNeverColumns) {
  constexpr std::string_view kDiagonalThreat = "43321221717";  // o must play in column 1
  for (const Level level : {Level::beginner, Level::easy}) {
    EXPECT_EQ(times_played(level, "12121", 0), 400);
    EXPECT_LT(times_played(level, kDiagonalThreat, 0), 380);
  }
  EXPECT_LT(times_played(Level::beginner, kDiagonalThreat, 0), times_played(Level::easy, kDiagonalThreat, 0));
}

TEST_F(Levels, TheBeginnerLikesTheCentre) {
  EXPECT_GT(times_played(Level::beginner, "", 3), 3 * times_played(Level::beginner, "", 0));
}

TEST_F(Levels, MissNothingWithinTheirHorizon) {
  for (int round = 0; round < 300; ++round) {
    const Board board = random_open_game(random, Rules(), random.below(34)).board();
    EXPECT_TRUE(contains(plausible_moves(board, 4), choose(board, Level::medium).move));
    EXPECT_TRUE(contains(plausible_moves(board, 6), choose(board, Level::hard).move));
  }
}

TEST_F(Levels, VaryTheirGames) {
  for (const Level level : {Level::beginner, Level::easy, Level::medium, Level::hard}) {
    std::set<std::string> games;
    for (std::uint64_t seed = 0; seed < 20; ++seed) games.insert(self_play(level, seed));
    EXPECT_GE(games.size(), 19U);
  }
}

TEST_F(Levels, OpenInTheCentreMostlyButNotAlways) {
  for (const Level level : {Level::medium, Level::hard}) {
    for (const std::string_view moves : {"", "4"})
      EXPECT_THAT(times_played(level, moves, 3), ::testing::AllOf(::testing::Gt(200), ::testing::Lt(380)));
  }
}

// Users keep seeds to replay games, so a change to these is a change of the product.
TEST_F(Levels, ReplayTheSameGameOnEveryMachine) {
  EXPECT_EQ(self_play(Level::beginner, 7), "234754424355446151");
  EXPECT_EQ(self_play(Level::easy, 7), "4413325425423");
  EXPECT_EQ(self_play(Level::medium, 7), "444445132351252231362");
  EXPECT_EQ(self_play(Level::hard, 7), "444443663627366327223555");
  EXPECT_EQ(self_play(Level::expert, 7, Rules(9, 7)),
            "445669442346687843378522383368664983228299977921977711111155");
}

TEST_F(Levels, DrawOneNumberForEachChoice) {
  Random expected = random;
  for (const Level level : kLevels) {
    choose(board_of("226744515337122336"), level);
    expected.next();
  }
  EXPECT_EQ(random.next(), expected.next());
}

TEST_F(Levels, MoveLegallyWhateverTheLimits) {
  const std::atomic<bool> stopped{true};
  std::array<Limits, 3> limits;
  limits[0].stop = &stopped;
  limits[1].nodes = 0;
  limits[2].time = std::chrono::seconds(0);
  for (const Limits& limit : limits) {
    for (const Level level : kLevels) {
      const Choice choice = choose(board_of("444444"), level, limit);
      EXPECT_TRUE(board_of("444444").can_play(choice.move));
      EXPECT_FALSE(choice.complete);
      EXPECT_FALSE(choice.exact);
    }
  }
}

TEST_F(Levels, KeepToADepth) {
  const Choice shallow = choose(Board(), Level::perfect, {}, 2);
  EXPECT_EQ(shallow.nodes, 7U);
  EXPECT_FALSE(shallow.exact);
  EXPECT_TRUE(choose(board_of("4455"), Level::perfect, {}, 3).exact);
}

TEST_F(Levels, RefuseAFinishedGame) {
  for (const Level level : kLevels) EXPECT_THROW(choose(board_of("1212121"), level), IllegalMove);
}

TEST_F(SlowLevels, PlayOnTheLargestBoardsWithinTheirBudgets) {
  constexpr std::array<std::uint64_t, kLevels.size()> kBudgets{100,    100,    1'000,    10'000,
                                                               20'000, 40'000, 2'005'000};
  for (const Rules& rules : {Rules(16, 16, 3), Rules(16, 16, 8), Rules(16, 4, 5), Rules(4, 16, 8)}) {
    const Board board = random_open_game(random, rules, 2).board();
    for (const Level level : kLevels) {
      const Choice choice = choose(board, level);
      EXPECT_TRUE(board.can_play(choice.move));
      EXPECT_TRUE(choice.complete);
      EXPECT_LE(choice.nodes, kBudgets[static_cast<std::size_t>(level)]);
    }
  }
}

}  // namespace
}  // namespace connect4::testing
