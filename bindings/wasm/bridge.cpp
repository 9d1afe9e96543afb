#include "bridge.hpp"

#include <emscripten.h>

#include <new>
#include <string>
#include <utility>

namespace connect4 {

void to_json(Json& out, Player player) { out = std::string(1, symbol(player)); }

void to_json(Json& out, const Cell& cell) { out = {{"column", cell.column}, {"row", cell.row}}; }

void to_json(Json& out, const Rules& rules) {
  out = {{"width", rules.width()}, {"height", rules.height()}, {"connect", rules.connect()}};
}

Game wasm::game_of(const Json& line) {
  const Json& rules = line.at("rules");
  return {Rules(rules.at("width"), rules.at("height"), rules.at("connect")),
          line.at("columns").get<std::vector<int>>()};
}

}  // namespace connect4

namespace {

using connect4::Json;

std::string input;
std::string output;

Json reply_to(std::string_view text, std::string_view bytes) {
  try {
    const Json request = Json::parse(text);
    return {{"result", connect4::wasm::serve(request.at("op"), request, bytes)}};
  } catch (const std::bad_alloc&) {
    return {{"error", "there is not enough memory"}};
  } catch (const std::exception& error) {
    return {{"error", error.what()}};
  }
}

}  // namespace

/// Room for the next request, followed by its bytes; null if there is not that much.
extern "C" EMSCRIPTEN_KEEPALIVE char* connect4_reserve(std::size_t size) {
  try {
    input.resize(size);
    return input.data();
  } catch (const std::exception&) {
    return nullptr;
  }
}

/// Serves what was written to the reserved room. The reply is valid until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* connect4_call(std::size_t request_size) {
  const std::string taken = std::exchange(input, {});
  const std::string_view all = taken;
  output = reply_to(all.substr(0, request_size), all.substr(request_size))
               .dump(-1, ' ', false, Json::error_handler_t::replace);
  return output.c_str();
}
