#pragma once

#include <string_view>

namespace connect4 {

/// The release of the library, such as "1.0.0".
std::string_view version();

}  // namespace connect4
