#include "move_table_header.hpp"

#include <algorithm>
#include <array>

#include "formats/letters.hpp"
#include "formats/text.hpp"
#include "harmless.hpp"
#include "table_text.hpp"

namespace connect4::formats {
namespace {

/// Names for the column of moves, the surest first.
constexpr std::array<std::string_view, 11> kMoveNames{
    "moves",         "move_list",    "move list", "sequence",     "position", "pos",
    "move_sequence", "move_history", "history",   "moves_played", "game"};
constexpr std::array<std::string_view, 6> kOtherNames{"score",  "scores", "outcome",
                                                      "result", "value",  "label"};

}  // namespace

std::optional<MoveTableHeader> parse_move_table_header(std::string_view line) {
  if (line.empty() || is_digit(line[0]) || line[0] == '#' || line.size() > kMaxRowBytes) return std::nullopt;
  const std::string text = lower_case(plain_typing(line));
  MoveTableHeader header{delimiter_of(text)};
  const std::vector<std::string_view> names = split_fields(text, header.delimiter);
  const auto place_of = [&](std::string_view name) {
    return static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
  };
  header.fields = names.size();
  for (std::size_t place = 0; place < names.size(); ++place) {
    // A column "fen" is more likely the end of its game than the start.
    if (names[place] != "fen" && std::count(kMoveNames.begin(), kMoveNames.end(), names[place]) == 0 &&
        (is_setting(names[place]) || !is_harmless_name(names[place], "m t line")))
      header.settings.emplace_back(names[place], place);
  }
  header.has_scores = (place_of("score") < names.size() || place_of("value") < names.size()) &&
                      place_of("winner") == names.size();
  if (const NumberedNames run = numbered_names(names);
      run.names_moves && run.places.size() > 1 && header.delimiter != ' ') {
    header.columns = {{"", run.places[0]}};
    header.move_places = run.places;
    return header;
  }
  for (const std::string_view name : kMoveNames) {
    if (place_of(name) < names.size()) header.columns.push_back({name, place_of(name)});
  }
  if (header.columns.empty()) return std::nullopt;
  const auto is_known = [&](std::string_view name) {
    return name == header.columns[0].name ||
           std::find(kOtherNames.begin(), kOtherNames.end(), name) != kOtherNames.end();
  };
  // With only spaces between them, any words could be a sentence.
  if (header.delimiter == ' ' && names[0] != "moves" && !std::all_of(names.begin(), names.end(), is_known))
    return std::nullopt;
  return header;
}

bool is_unknown_header(std::string_view line, std::string_view row) {
  if (row.size() == 1 && is_listed(key_of(line), "column col move action")) return true;
  const char delimiter = delimiter_of(line);
  if (delimiter == ' ' || line.size() > kMaxRowBytes || !is_prose(line)) return false;
  const std::vector<std::string_view> fields = split_fields(row, delimiter);
  if (fields.size() != split_fields(line, delimiter).size() || fields.empty()) return false;
  if (fields.size() > 2) return fields[0].size() == 1;
  // Under "ply,column", the row "1,4" starts a game that has one move a row.
  return fields.size() == 2 && (fields[0] == "0" || fields[0] == "1") && fields[1].size() == 1 &&
         trimmed(line).find(' ') == std::string_view::npos;
}

std::optional<std::string> header_for(std::string_view row, const Notation& notation) {
  const char delimiter = delimiter_of(row);
  if (delimiter == ' ' || row.find_first_of("{[(") != std::string_view::npos) return std::nullopt;
  const std::vector<std::string_view> fields = split_fields(row, delimiter);
  const std::string_view columns =
      std::string_view("0123456789").substr(notation.first_column, notation.rules.width());
  std::string header;
  int games = 0;
  for (std::string_view field : fields) {
    if (field.ends_with(".0")) field.remove_suffix(2);
    const bool is_game = field.size() > 2 && has_only(field, columns);
    // A short one may be a rating, and one of 0, 1 and 2 a row of a board.
    if (is_game && (field.size() < 5 || has_only(field, "012"))) return std::nullopt;
    games += is_game ? 1 : 0;
    header.append(is_game ? "sequence" : "_").push_back(delimiter);
  }
  const bool has_words = !std::all_of(fields.begin(), fields.end(), is_number);
  if (games != 1 || fields.size() < 2 || (header[0] != '_' && !has_words)) return std::nullopt;
  const bool may_be_scored = !has_words && fields.size() > 2 && has_only(fields[0], columns) &&
                             (fields[0].size() > 1 || delimiter != ',' || fields[1].starts_with('-'));
  return may_be_scored ? "" : header;
}

}  // namespace connect4::formats
