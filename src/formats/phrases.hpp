#pragma once

#include <string>

#include "connect4/message.hpp"

/// Messages that several readers give.
namespace connect4::formats {

inline constexpr Phrase<Message, Message> kWithAdvice{"with_advice", "{0}; {1}"};
inline constexpr Phrase<long long> kLongLine{"long_line", "the line is longer than {0} bytes"};
inline constexpr Phrase<long long, Message> kAtMove{"at_move", "move {0}: {1}"};
inline constexpr Phrase<std::string, long long, long long> kCellCount{"cell_count",
                                                                      "a {0} board has {1} cells, not {2}"};
inline constexpr Phrase<> kOrderNotFound{
    "order_not_found",
    "no order of play was found for this board in the search allowed; give its moves instead"};
inline constexpr Phrase<long long, long long> kRowLength{
    "row_length", "a row of the board has {0} {0:cell|cells}, not {1}"};

}  // namespace connect4::formats
