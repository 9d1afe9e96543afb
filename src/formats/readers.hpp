#pragma once

#include <memory>

#include "connect4/position_reader.hpp"

/// One reader for each row of the table in position_reader.cpp.
namespace connect4::formats {

std::unique_ptr<PositionReader> make_move_list_reader(const ReadOptions& options);

}  // namespace connect4::formats
