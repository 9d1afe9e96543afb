#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "connect4/position_reader.hpp"

namespace connect4::testing {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::vector<PositionRecord> records_of(std::string_view text, std::string_view format = "",
                                       const ReadOptions& options = {});

/// For each record, `seen` of its board, or "line 3: cause".
std::vector<std::string> read(std::string_view text, std::string_view format = "",
                              const ReadOptions& options = {});

/// The mark that customarily begins, if the text does not tell whose turn it is.
std::string first_mark_if_in_doubt(std::string_view text);

/// The rules and the discs of a board, whatever order they came in.
std::string seen(const Board& board);
std::string seen(std::string_view moves, const Rules& rules = {});

/// Writers that follow each format's description and share no code with the readers.
std::string as_open_spiel(const Board& board);
std::string as_uci(const Board& board);
std::string as_kaggle_board(const Board& board);
std::string as_kaggle_episode(const Game& game);

std::string replaced(std::string text, std::string_view from, std::string_view to);

}  // namespace connect4::testing
