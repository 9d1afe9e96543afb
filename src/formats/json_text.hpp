#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "connect4/opening.hpp"
#include "connect4/players.hpp"
#include "connect4/result.hpp"

// Scripts rely on the very bytes of our JSON: the order of its fields, its spaces and its decimals. A JSON
// library chooses those itself, so it only reads.
namespace connect4 {

enum class JsonLayout : std::uint8_t {
  compact,
  spaced,  ///< a space after each comma and colon
  lines,   ///< that, with each field of an object on a line of its own
};

/// One JSON value, written out.
class JsonText {
 public:
  /// null
  JsonText() = default;
  JsonText(std::string_view text);
  JsonText(const std::string& text) : JsonText(std::string_view(text)) {}
  JsonText(const char* text) : JsonText(std::string_view(text)) {}
  JsonText(Player player) : json_{'"', symbol(player), '"'} {}
  template <class Integer>
    requires std::is_integral_v<Integer>
  JsonText(Integer value)
      : json_(!std::is_same_v<Integer, bool> ? std::to_string(value)
              : value                        ? "true"
                                             : "false") {}
  template <class T>
  JsonText(const std::optional<T>& value) : JsonText(value ? JsonText(*value) : JsonText()) {}

  /// With just so many decimals; null unless it is finite.
  static JsonText fixed(double value, int decimals);
  /// `json` must be valid.
  static JsonText raw(std::string json);

  /// `convert` gives each item's value.
  template <class Items, class Convert>
  static JsonText list(const Items& items, Convert convert, JsonLayout layout = JsonLayout::compact) {
    std::string json = "[";
    for (const auto& item : items) {
      if (json.size() > 1) json += layout == JsonLayout::compact ? "," : ", ";
      json += JsonText(convert(item)).str();
    }
    return raw(std::move(json += ']'));
  }

  const std::string& str() const { return json_; }

 private:
  std::string json_ = "null";
};

/// An object whose fields stay in the order in which they are added.
class JsonObject {
 public:
  JsonObject() = default;
  JsonObject(std::initializer_list<std::pair<std::string_view, JsonText>> fields,
             JsonLayout layout = JsonLayout::compact);

  JsonObject& add(std::string_view name, const JsonText& value);
  /// Adds all the fields of an object with the same layout.
  JsonObject& add(const JsonObject& other);

  std::string str() const;
  operator JsonText() const { return JsonText::raw(str()); }

 private:
  void separate();

  JsonLayout layout_ = JsonLayout::compact;
  std::string fields_;
};

/// The field "order_known" for a result that rests on a made-up order of play, and else no field.
inline JsonObject json_of_order(bool is_known) {
  return is_known ? JsonObject() : JsonObject{{"order_known", false}};
}

// What a saved game shares with the results in result_json.hpp.
JsonObject json_of(const Players& players, JsonLayout layout = JsonLayout::compact);
JsonObject json_of(const Opening& opening, JsonLayout layout = JsonLayout::compact);
JsonText json_of(const std::optional<Result>& result, JsonLayout layout = JsonLayout::compact);

}  // namespace connect4
