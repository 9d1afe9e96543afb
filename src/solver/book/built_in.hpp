#pragma once

#include "bytes.hpp"

namespace connect4::book {

/// The 7x6 book; nothing in WebAssembly, where the page fetches it.
ByteView built_in_bytes();

}  // namespace connect4::book
