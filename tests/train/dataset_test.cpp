#include "connect4/dataset.hpp"

#include <gmock/gmock.h>

#include <map>

#include "connect4/describe.hpp"
#include "support/minimax.hpp"

namespace connect4 {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

std::vector<DatasetRow> make(const DatasetOptions& options, int threads = 1) {
  SolverOptions solver_options;
  solver_options.threads = threads;
  solver_options.memory_mb = 16;
  Solver solver(solver_options);
  std::vector<DatasetRow> rows;
  DatasetMaker maker(options, [&](const DatasetRow& row) { rows.push_back(row); });
  while (!maker.is_complete()) maker.advance(solver);
  return rows;
}

DatasetOptions small(std::size_t count) {
  DatasetOptions options;
  options.rules = Rules(4, 4, 4);
  options.count = count;
  options.fewest_discs = 5;
  options.sources = {kSources.begin(), kSources.end()};
  return options;
}

Board mirror_of(const Position& position) {
  Board board(position.board.rules());
  for (const Action move : position.moves) board.drop(board.rules().width() - 1 - move.column);
  return board;
}

TEST(Dataset, LabelsAreThoseOfMinimax) {
  testing::Minimax minimax;
  for (const DatasetRow& row : make(small(150))) {
    ASSERT_FALSE(row.position.board.is_over());
    ASSERT_EQ(row.answer().score.value(), minimax.score(row.position.board));
  }
}

TEST(Dataset, NoPositionComesTwiceAndNoneIsOneMoveFromAnotherSplit) {
  DatasetOptions options = small(600);
  options.splits = {1, 1, 1};
  const std::vector<DatasetRow> rows = make(options);
  ASSERT_EQ(rows.size(), options.count);
  std::map<std::string, Split> splits;
  for (const DatasetRow& row : rows) {
    ASSERT_TRUE(splits.emplace(draw_board(row.position.board), row.split).second);
    splits.emplace(draw_board(mirror_of(row.position)), row.split);
  }
  int neighbours = 0;
  for (const DatasetRow& row : rows) {
    for (const Action move : row.position.board.legal_moves()) {
      const auto found = splits.find(draw_board(row.position.board.after(move)));
      if (found == splits.end()) continue;
      EXPECT_EQ(found->second, row.split);
      ++neighbours;
    }
  }
  EXPECT_GT(neighbours, 0);
}

TEST(Dataset, ABalancedSetIsTheSameOnAnyNumberOfThreads) {
  DatasetOptions options = small(60);
  options.balanced = true;
  const std::vector<DatasetRow> rows = make(options);
  const std::vector<DatasetRow> again = make(options, 3);
  std::map<Outcome, int> counts;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    EXPECT_EQ(rows[index].position.moves, again.at(index).position.moves);
    ++counts[rows[index].answer().score.outcome().value()];
  }
  for (const Outcome outcome : {Outcome::loss, Outcome::draw, Outcome::win}) EXPECT_EQ(counts[outcome], 20);
}

TEST(Dataset, SaysWhenThereAreTooFewPositions) {
  DatasetOptions options = small(3);
  options.sources = {Source::random};
  options.fewest_discs = options.most_discs = 1;
  EXPECT_THAT([&] { make(options); }, ThrowsMessage<Unsupported>(HasSubstr("only 2 of the 3")));
}

}  // namespace
}  // namespace connect4
