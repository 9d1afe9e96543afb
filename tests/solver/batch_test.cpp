#include "connect4/batch.hpp"

#include <future>
#include <numeric>
#include <stdexcept>

#include "connect4/error.hpp"
#include "samples.hpp"
#include "support/patience.hpp"

namespace connect4::testing {
namespace {

class BatchOn : public ::testing::TestWithParam<int> {
 protected:
  Solver solver_{without_book(GetParam(), 1)};
};

TEST_P(BatchOn, DeliversInOrder) {
  // More than the queue holds, with a hard one first.
  std::vector<Board> boards{board_of("55466554422442623")};
  for (const Board& board : standard_positions(30, 32)) boards.insert(boards.end(), 80, board);
  Solver alone(without_book());
  std::vector<Action> order;
  Batch batch(solver_, {});
  for (int index = 0; index < std::ssize(boards); ++index) {
    batch.add(boards[index], [&, index, expected = alone.solve(boards[index])](const Answer& answer) {
      EXPECT_EQ(answer.score, expected);
      order.push_back(2 * index);
    });
    batch.then([&, index] { order.push_back((2 * index) + 1); });
  }
  batch.finish();
  std::vector<Action> expected(2 * boards.size());
  std::iota(expected.begin(), expected.end(), 0);
  EXPECT_EQ(order, expected);
}

TEST_P(BatchOn, AFailedDeliveryIsTheLast) {
  int delivered = 0;
  const auto run = [&] {
    Batch batch(solver_, {});
    for (const Board& board : standard_positions(20, 30)) {
      batch.add(board, [&](const Answer&) {
        if (++delivered == 5) throw std::runtime_error("the disk is full");
      });
    }
    batch.finish();
  };
  EXPECT_THROW(run(), std::runtime_error);
  EXPECT_EQ(delivered, 5);
}

TEST_P(BatchOn, ARefusedPositionDoesNotEndIt) {
  std::optional<int> score;
  const auto keep = [&](const Answer& answer) { score = answer.score.value(); };
  Batch batch(solver_, {});
  EXPECT_THROW(batch.add(board_of("7171717"), keep), IllegalMove);
  batch.add(board_of("4455"), keep);
  batch.finish();
  EXPECT_EQ(score, 18);
}

INSTANTIATE_TEST_SUITE_P(Threads, BatchOn, ::testing::Values(1, 2, 8));

TEST(Batch, NoAnswerWaitsForALaterSearchUnderOtherRules) {
  Solver solver(without_book(8, 1));
  for (int round = 0; round < 40; ++round) {
    std::promise<void> delivered;
    Batch batch(solver, {});
    for (int height = 4; height < 8; ++height) batch.add(Board({4, height, 3}), [](const Answer&) {});
    batch.then([&] { delivered.set_value(); });
    batch.add(Board({10, 9}), [](const Answer&) {});
    ASSERT_EQ(delivered.get_future().wait_for(kPatience), std::future_status::ready) << "round " << round;
  }
}

TEST(Batch, AbandonsItsSearchesWhenDestroyed) {
  Solver solver(without_book(2));
  bool delivered = false;
  Batch(solver, {}).add(Board({10, 9}), [&](const Answer&) { delivered = true; });
  EXPECT_FALSE(delivered);
}

}  // namespace
}  // namespace connect4::testing
