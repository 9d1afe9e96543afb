#pragma once

#include <string>

namespace connect4::formats {

inline constexpr int kMaxJsonNesting = 32;

inline std::string too_deep() { return "nested more than " + std::to_string(kMaxJsonNesting) + " deep"; }

}  // namespace connect4::formats
