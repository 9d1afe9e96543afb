#pragma once

#include "bridge.hpp"

namespace connect4::wasm {

/// The requests about cards, progress, openings and pictures that need no search. Empty for any other.
std::optional<Json> serve_learning(const std::string& op, const Request& request, std::string_view bytes);

}  // namespace connect4::wasm
