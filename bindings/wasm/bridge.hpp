#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string_view>
#include <vector>

#include "connect4/game.hpp"

// A module takes one JSON request, {"op": ...}, with some raw bytes beside it, and replies {"result": ...} or
// {"error": "message"}. web/src/engine/protocol.ts gives the shapes. Columns and rows count from 0.

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(json& out, const std::optional<T>& value) { out = value ? json(*value) : json(); }
};

namespace connect4 {

using Json = nlohmann::json;

void to_json(Json& out, Player player);
void to_json(Json& out, const Cell& cell);
void to_json(Json& out, const Rules& rules);

namespace wasm {

/// Each module defines this. What it throws becomes the reply's error.
Json serve(const std::string& op, const Json& request, std::string_view bytes);

/// The game in an object's "rules" and "columns". Throws InvalidRules or IllegalMove.
Game game_of(const Json& line);

}  // namespace wasm
}  // namespace connect4
