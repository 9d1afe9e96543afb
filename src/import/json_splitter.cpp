#include "json_splitter.hpp"

#include <algorithm>
#include <utility>

#include "formats/json_limits.hpp"
#include "formats/text.hpp"
#include "formats/unicode.hpp"

namespace connect4::formats {
namespace {

constexpr Phrase<> kJsonCutShort{"json_cut_short", "the JSON is cut short"};
constexpr Phrase<> kCutInString{"json_cut_in_string", "the JSON is cut short inside a string"};
constexpr Phrase<long long> kLargeValue{"large_json_value", "the JSON value is larger than {0} MB"};
constexpr Phrase<std::string> kNoObject{"not_a_json_object", "'{0}' is not a JSON object"};
constexpr Phrase<long long> kJsonTooDeep{"json_too_deep", "the JSON is nested more than {0} deep"};

constexpr std::string_view kSpace = " \t\r\n";

bool starts_comment(std::string_view text) { return text.starts_with('#') || text.starts_with("//"); }

}  // namespace

std::vector<JsonSplitter::Piece> JsonSplitter::read_line(std::string_view line, std::size_t number) {
  line_ = number;
  indent_ = line.find_first_not_of(kSpace);
  std::string_view rest = trimmed(line);
  const bool may_start_value = rest.starts_with('{') && indent_ <= value_indent_;
  if (skipping_ && !may_start_value) return {};
  if (depth_ > 0 && may_start_value && is_cut_short(rest)) give_up(kJsonCutShort());
  skipping_ = false;
  try {
    while (!rest.empty() && !starts_comment(rest)) {
      depth_ == 0 ? take_between_values(rest) : take_within_value(rest);
      if (value_.text.size() > kMaxMegabytes << 20) {
        throw InvalidInput(kLargeValue(kMaxMegabytes));
      }
    }
    if (depth_ > 0 && value_.text.size() <= kMaxMegabytes << 20) value_.text += '\n';
  } catch (const InvalidInput& error) {
    skipping_ = depth_ > 0 && value_.line != line_;
    value_.line = line_;
    give_up(error.message());
  }
  return std::exchange(done_, {});
}

std::vector<JsonSplitter::Piece> JsonSplitter::finish() {
  if (depth_ == 0) value_.line = line_;
  if (depth_ > 0 || (in_outer_list_ && !skipping_)) give_up(kJsonCutShort());
  in_outer_list_ = skipping_ = false;
  return std::exchange(done_, {});
}

void JsonSplitter::take_between_values(std::string_view& rest) {
  const char letter = rest[0];
  if (letter == '{' || letter == '[') {
    value_ = {line_, {letter}, {}};
    value_indent_ = indent_;
    depth_ = 1;
  } else if (letter == ']' && in_outer_list_) {
    in_outer_list_ = false;
  } else if (letter != ',' && letter != '\x1e' && kSpace.find(letter) == std::string_view::npos) {
    throw InvalidInput(kNoObject(printable(rest, 20)));
  }
  rest.remove_prefix(1);
}

void JsonSplitter::take_within_value(std::string_view& rest) {
  const char letter = rest[0];
  if (letter == '"' || letter == '\'') return take_string(rest);
  if (letter == '{' && depth_ == 1 && last_mark() == '[') {
    in_outer_list_ = true;
    depth_ = 0;
    return;
  }
  constexpr std::pair<std::string_view, std::string_view> kPythonWords[] = {
      {"None", "null"}, {"NaN", "null"}, {"True", "true"}, {"False", "false"}};
  for (const auto& [python, json] : kPythonWords) {
    if (letter != python[0] || !rest.starts_with(python)) continue;
    value_.text += json;
    return rest.remove_prefix(python.size());
  }
  rest.remove_prefix(1);
  if ((letter == '{' || letter == '[') && ++depth_ > kMaxJsonNesting && value_.error.empty()) {
    value_.error = kJsonTooDeep(kMaxJsonNesting);
    // A value of many lines is followed to its end, or each of its inner parts would pass for a new one.
    if (value_.line == line_) throw InvalidInput(value_.error);
  }
  const bool closes = letter == '}' || letter == ']';
  if (closes && last_mark() == ',') value_.text[value_.text.find_last_not_of(kSpace)] = ' ';
  value_.text += letter;
  if (closes && --depth_ == 0) done_.push_back(std::exchange(value_, {}));
}

void JsonSplitter::take_string(std::string_view& rest) {
  const char quote = rest[0];
  value_.text += '"';
  for (std::size_t index = 1; index < rest.size(); ++index) {
    if (rest[index] == quote) {
      value_.text += '"';
      return rest.remove_prefix(index + 1);
    }
    const bool escaped = rest[index] == '\\' && index + 1 < rest.size();
    const char letter = rest[escaped ? ++index : index];
    if (letter == '"' || (escaped && letter != '\'')) value_.text += '\\';
    if ((letter & 0x80) == 0) {
      value_.text += letter;
      continue;
    }
    // A name in an old encoding must not make the whole value invalid.
    std::string_view after = rest.substr(index);
    append_character(value_.text, take_character(after));
    index = rest.size() - after.size() - 1;
  }
  throw InvalidInput(kCutInString());
}

bool JsonSplitter::is_cut_short(std::string_view line) const {
  if (std::string_view("[,:").find(last_mark()) == std::string_view::npos) return true;
  const bool began_as_one_line = value_.text.size() > 1 && value_.text[0] == '{' && value_.text[1] != '\n';
  const bool is_whole = line.ends_with('}') || line.ends_with("},");
  return is_whole ? began_as_one_line || !value_.error.empty() : began_as_one_line && !line.ends_with(':');
}

char JsonSplitter::last_mark() const { return value_.text[value_.text.find_last_not_of(kSpace)]; }

void JsonSplitter::give_up(Message error) {
  done_.push_back({value_.line, {}, value_.error.empty() ? std::move(error) : value_.error});
  value_ = {};
  depth_ = 0;
}

}  // namespace connect4::formats
