#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "connect4/opening.hpp"
#include "connect4/players.hpp"
#include "connect4/result.hpp"

template <class T>
struct nlohmann::adl_serializer<std::optional<T>> {
  template <class Json>
  static void to_json(Json& json, const std::optional<T>& value) {
    json = value ? Json(*value) : Json();
  }
};

namespace connect4 {

/// For writing: an object keeps the order of its fields. Finding one takes linear time, so input of any size
/// is parsed as `nlohmann::json` instead.
using Json = nlohmann::ordered_json;

/// One line of ASCII, which is safe to show in a terminal. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& json);

/// The fields of two or three objects.
Json merged(Json first, const Json& second, const Json& third = {});
/// `convert` gives each item's value.
template <class Items, class Convert>
Json json_list(const Items& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(Json(convert(item)));
  return list;
}
/// To so many decimals. A value that is not finite is written as null.
double rounded(double value, int decimals);

// What a saved game shares with the results in json/result_json.hpp.
void to_json(Json& json, Player player);
Json json_of(const Players& players);
Json json_of(const Opening& opening);
Json json_of(const std::optional<Result>& result);
/// The field "order_known" for a result that rests on a made-up order of play, and else no field.
Json json_of_order(bool is_known);

}  // namespace connect4
