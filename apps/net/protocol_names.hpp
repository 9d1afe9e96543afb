#pragma once

#include <array>
#include <string_view>

/// How the protocol spells each enumeration, in the order of its values.
namespace connect4::cli {

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

inline constexpr Names<2> kSideNames{"x", "o"};
inline constexpr Names<3> kOfferNames{"draw", "takeback", "rematch"};
inline constexpr Names<5> kActionNames{"drop", "pop", "draw", "take_x", "take_o"};
inline constexpr Names<5> kCommandNames{"move", "resign", "offer", "accept", "decline"};
inline constexpr Names<8> kEventNames{"opened",   "joined",    "moved", "offered",
                                      "declined", "took_back", "ended", "restarted"};

}  // namespace connect4::cli
