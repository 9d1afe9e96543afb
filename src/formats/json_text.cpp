#include "formats/json_text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "formats/text.hpp"

namespace connect4 {

JsonText::JsonText(std::string_view text) : json_(json_string(text)) {}

JsonText JsonText::fixed(double value, int decimals) {
  if (!std::isfinite(value)) return {};
  // A stream would add its locales to each WebAssembly module, and Emscripten 3.1 has no to_chars for
  // doubles.
  std::string text(static_cast<std::size_t>(std::snprintf(nullptr, 0, "%.*f", decimals, value)), ' ');
  std::snprintf(text.data(), text.size() + 1, "%.*f", decimals, value);
  std::replace(text.begin(), text.end(), ',', '.');  // the point of the host program's locale
  return raw(std::move(text));
}

JsonText JsonText::raw(std::string json) {
  JsonText value;
  value.json_ = std::move(json);
  return value;
}

JsonObject::JsonObject(std::initializer_list<std::pair<std::string_view, JsonText>> fields, JsonLayout layout)
    : layout_(layout) {
  for (const auto& [name, value] : fields) add(name, value);
}

void JsonObject::separate() {
  if (!fields_.empty())
    fields_ += layout_ == JsonLayout::compact ? "," : layout_ == JsonLayout::spaced ? ", " : ",\n  ";
}

JsonObject& JsonObject::add(std::string_view name, const JsonText& value) {
  separate();
  fields_.append(json_string(name)).append(layout_ == JsonLayout::compact ? ":" : ": ").append(value.str());
  return *this;
}

JsonObject& JsonObject::add(const JsonObject& other) {
  if (!other.fields_.empty()) separate();
  fields_ += other.fields_;
  return *this;
}

std::string JsonObject::str() const {
  return layout_ == JsonLayout::lines ? "{\n  " + fields_ + "\n}" : '{' + fields_ + '}';
}

JsonObject json_of(const Players& players, JsonLayout layout) {
  JsonObject json({{"x", players.x}, {"o", players.o}}, layout);
  if (!players.x_name.empty()) json.add("x_name", players.x_name);
  if (!players.o_name.empty()) json.add("o_name", players.o_name);
  return json;
}

JsonObject json_of(const Opening& opening, JsonLayout layout) {
  return JsonObject({{"rule", to_string(opening.rule)}, {"taken", opening.taken}}, layout);
}

JsonText json_of(const std::optional<Result>& result, JsonLayout layout) {
  if (!result) return {};
  return JsonObject({{"winner", result->winner}, {"cause", to_string(result->cause)}}, layout);
}

}  // namespace connect4
