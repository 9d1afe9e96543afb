#include <gmock/gmock.h>

#include "connect4/position_reader.hpp"

namespace connect4 {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// The moves or the error of each record.
std::vector<std::string> read(const std::vector<std::string>& lines, const Notation& notation = {}) {
  const auto reader = make_position_reader("", {notation, false});
  std::vector<PositionRecord> records;
  for (std::size_t index = 0; index < lines.size(); ++index)
    reader->read_line(lines[index], index + 1, records);
  reader->finish(records);
  std::vector<std::string> results;
  results.reserve(records.size());
  for (const PositionRecord& record : records) {
    results.push_back(record.position ? format_moves(record.position->moves, notation)
                                      : render(record.cause));
  }
  return results;
}

TEST(MoveLists, ScoresAfterAPositionAreIgnored) {
  for (const char* line : {"4453 2", "4453\t-2", "4453,-2", "\"4453\";\"2\"", "4453 -3..5", "4453 1 line=445",
                           "4453 -1 812 0.5", "4453 1 2 3 -1000 5 6 7", "4,4,5,3 2", "4, 4, 5, 3 2",
                           "\"4,4,5,3\",2", "4 4 5 3 -2", "4 4 5 3 18", "4453 # a note"}) {
    EXPECT_THAT(read({line}), ElementsAre("4453")) << line;
  }
  for (const char* line :
       {"4 -1", "4 0", "4 12", "4 1 line=44", "4 -4 -2 -2 -1 -2 -2 -4", "4 0 1 1 1 1 1 0", "4,-1"}) {
    EXPECT_THAT(read({line}), ElementsAre("4")) << line;
  }
  EXPECT_THAT(read({"start 1"}), ElementsAre("start"));
}

TEST(MoveLists, SpacedMovesAreOnePosition) {
  EXPECT_THAT(read({"4455 18", "4 4 5", "4 4 5 3 2 2 1 1"}), ElementsAre("4455", "445", "44532211"));
}

TEST(MoveLists, ALineThatCouldBeEitherFollowsTheLinesBeforeIt) {
  EXPECT_THAT(read({"4455 18", "4 1"}), ElementsAre("4455", "4"));
  EXPECT_THAT(read({"4455,18", "4,1"}), ElementsAre("4455", "4"));
  EXPECT_THAT(read({"4455 18", "4,1"}), ElementsAre("4455", "41"));
  EXPECT_THAT(read({"4 4 5", "4 1"}), ElementsAre("445", "41"));
  EXPECT_THAT(read({"4 4 5 -2", "4 4 5 3 2", "4 1"}), ElementsAre("445", "4453", "4"));
  EXPECT_THAT(read({"44 1 2 3 4 5 6 7", "4 1 2 3 4 5 6 7"}), ElementsAre("44", "4"));
  EXPECT_THAT(read({"4455", "4 1"}),
              ElementsAre("4455", AllOf(HasSubstr("moves 4,1"), HasSubstr("score 1"))));
}

TEST(MoveLists, OneOddLineDoesNotShortenTheNext) {
  EXPECT_THAT(read({"4 4 5", "4 4 5 12", "4 4 5 3"}), ElementsAre("445", HasSubstr("no column 12"), "4453"));
}

TEST(MoveLists, ASlipIsNotTakenForAScore) {
  EXPECT_THAT(read({"4 4 5 8"}), ElementsAre(HasSubstr("move 4: there is no column 8")));
  EXPECT_THAT(read({"4,4,5,8"}), ElementsAre(HasSubstr("move 4: there is no column 8")));
  EXPECT_THAT(read({"3 3 4 0"}), ElementsAre(HasSubstr("move 4: there is no column 0")));
  EXPECT_THAT(read({"44 53"}), ElementsAre(HasSubstr("'53' follows the moves but is not a score")));
  EXPECT_THAT(read({"4453 win"}), ElementsAre(HasSubstr("'win'")));
  EXPECT_THAT(read({std::string(5000, '4')}), ElementsAre(HasSubstr("longer than 4096 bytes")));
}

TEST(MoveLists, ASpreadsheetsHeadingIsSkippedAndItsErrorsAreNot) {
  EXPECT_THAT(read({"sep=;", "Moves;Score", "4455;18", "#VALUE!;3", "# a note", "moves"}),
              ElementsAre("4455", HasSubstr("'#VALUE!'"), HasSubstr("'moves'")));
}

TEST(MoveLists, WideBoardsUseCommas) {
  EXPECT_THAT(read({"10,1 3", "10 1", "12", "4453", "1,13"}, {Rules(12, 4), 1}),
              ElementsAre("10,1", "10", "12", HasSubstr("commas"), HasSubstr("no column 13")));
}

}  // namespace
}  // namespace connect4
