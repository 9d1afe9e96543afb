#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/position_reader.hpp"

/// The parts of Kaggle's JSON. Whatever is bad throws InvalidInput or InvalidRules.
namespace connect4::formats {

using Json = nlohmann::json;

/// The member of that lower-case name in either letter case, unless it is missing or null.
const Json* member(const Json* object, std::string_view name);
/// Data frames turn 1 into 1.0 or "1".
std::optional<int> whole_number(const Json& value);
std::string shown(const Json& value);

Rules rules_of(const Json& record, const Rules& otherwise);
const Json* board_of(const Json& record);
/// The cells of a flat board of 0, 1 and 2, or of a list of its rows.
std::vector<Board::Disc> cells_of(const Json& board, const Rules& rules);

/// An episode of ConnectX or a replay from the Game Arena, with the names of its teams. Empty if it is
/// neither.
std::optional<PositionRecord> read_episode(const Json& value, std::size_t line, const Rules& rules);

}  // namespace connect4::formats
