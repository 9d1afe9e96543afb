#include <atomic>
#include <future>
#include <latch>
#include <thread>

#include "samples.hpp"
#include "support/patience.hpp"

namespace connect4::testing {
namespace {

std::vector<Action> scores_of(const std::vector<Board>& boards, Solver& solver) {
  std::vector<Action> scores;
  scores.reserve(boards.size());
  for (const Board& board : boards) scores.push_back(solver.solve(board).value().value());
  return scores;
}

void expect_threads_to_agree(const std::vector<Board>& boards) {
  Solver alone(without_book(1, 1));
  const std::vector<Action> expected = scores_of(boards, alone);
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  // On a busy machine the searches may be over before any helper has run. Then the nodes are the same.
  for (std::uint64_t nodes = alone.nodes(); nodes == alone.nodes();) {
    ASSERT_LT(std::chrono::steady_clock::now(), deadline) << "no helper took part";
    Solver crowded(without_book(8, 1));
    ASSERT_EQ(scores_of(boards, crowded), expected);
    nodes = crowded.nodes();
  }
}

TEST(Threads, ShareOnePositionThroughATinyTable) { expect_threads_to_agree(standard_positions(12, 14)); }
TEST(SlowThreads, ShareOnePositionThroughATinyTable) { expect_threads_to_agree(standard_positions(40, 10)); }

TEST(Threads, MayAllAskOneSolverUnderDifferentRules) {
  std::vector<Board> boards;
  Random random(5);
  boards.reserve(12);
  for (int index = 0; index < 12; ++index) {
    boards.push_back(random_ending(random, index % 4 == 0 ? Rules(6, 7) : Rules(), 24).value().board());
  }
  Solver alone(without_book());
  const std::vector<Action> expected = scores_of(boards, alone);
  Solver shared(without_book(2, 1));
  std::vector<std::jthread> askers(4);
  for (std::jthread& asker : askers) {
    asker = std::jthread([&] { EXPECT_EQ(scores_of(boards, shared), expected); });
  }
}

TEST(Threads, NeverWaitForASearchUnderTheirOwnRules) {
  constexpr int kAskers = 8;
  Solver solver(without_book(1, 1));
  for (int round = 0; round < 200 && !HasFailure(); ++round) {
    // The rules change each round, so all the askers find the solver set up for others.
    const Board board(Rules(4, 4 + (round % 2), 3));
    std::latch start(kAskers);
    std::atomic<int> inside = 0;
    std::promise<void> all_inside;
    const auto ask = [&, meeting = all_inside.get_future().share()] {
      Query query = all_columns();
      query.on_column = [&](Action move, const Score&) {
        if (move != 0) return;
        if (++inside == kAskers) all_inside.set_value();
        EXPECT_EQ(meeting.wait_for(kPatience), std::future_status::ready) << "round " << round;
      };
      start.arrive_and_wait();
      solver.analyse(board, query);
    };
    std::vector<std::jthread> askers(kAskers);
    for (std::jthread& asker : askers) asker = std::jthread(ask);
  }
}

}  // namespace
}  // namespace connect4::testing
