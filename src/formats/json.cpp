#include "formats/json.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

namespace connect4 {

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

Json merged(Json first, const Json& second, const Json& third) {
  for (const Json* const more : {&second, &third}) {
    for (auto field = more->begin(); field != more->end(); ++field) first[field.key()] = field.value();
  }
  return first;
}

double rounded(double value, int decimals) {
  // Scaling by a power of ten would round twice, and so differ from the figure that is printed in words.
  std::array<char, 64> digits{};
  std::snprintf(digits.data(), digits.size(), "%.*f", decimals, value);
  return std::strtod(digits.data(), nullptr);
}

void to_json(Json& json, Player player) { json = std::string(1, symbol(player)); }

Json json_of(const Players& players) {
  Json json{{"x", to_string(players.x)}, {"o", to_string(players.o)}};
  if (!players.x.name.empty()) json["x_name"] = players.x.name;
  if (!players.o.name.empty()) json["o_name"] = players.o.name;
  return json;
}

Json json_of(const Opening& opening) { return {{"rule", to_string(opening.rule)}, {"taken", opening.taken}}; }

Json json_of(const std::optional<Result>& result) {
  if (!result) return nullptr;
  return {{"winner", result->winner}, {"cause", to_string(result->cause)}};
}

Json json_of_order(bool is_known) { return is_known ? Json::object() : Json{{"order_known", false}}; }

}  // namespace connect4
