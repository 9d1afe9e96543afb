#include "kaggle_json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/phrases.hpp"
#include "formats/text.hpp"

namespace connect4::formats {
namespace {

using Text = std::string;
constexpr Phrase<Text, Text> kNoNumber{"setting_is_no_number", "\"{0}\" is {1}, not a whole number"};
constexpr Phrase<Text> kNoCells{"board_is_no_list", "\"board\" is {0}, not a list of cells"};
constexpr Phrase<long long, Text> kBadMark{"bad_kaggle_cell", "board[{0}] is {1}, not 0, 1 or 2"};

}  // namespace

const Json* member(const Json* object, std::string_view name) {
  if (object == nullptr || !object->is_object()) return nullptr;
  for (auto item = object->begin(); item != object->end(); ++item) {
    if (lower_case(trimmed(item.key())) == name) return item->is_null() ? nullptr : &*item;
  }
  return nullptr;
}

std::string shown(const Json& value) { return printable(value.dump(), 20); }

std::optional<int> whole_number(const Json& value) {
  if (value.is_string()) return parse_int(trimmed(value.get_ref<const std::string&>()));
  if (!value.is_number()) return std::nullopt;
  const double number = value.get<double>();
  if (std::abs(number) > 1e9 || number != std::floor(number)) return std::nullopt;
  return static_cast<int>(number);
}

Rules rules_of(const Json& record, const Rules& otherwise) {
  const Json* configuration = member(&record, "configuration");
  if (configuration == nullptr) configuration = member(&record, "config");
  const Json* const of_arena = member(configuration, "openspielgameparameters");
  if (of_arena != nullptr) configuration = of_arena;
  const auto setting = [&](const std::string& name, int fallback) {
    const Json* const value = member(configuration != nullptr ? configuration : &record, name);
    // `solve --all` has the scores under "columns".
    if (value == nullptr || (value->is_array() && member(&record, "moves") != nullptr)) return fallback;
    if (const std::optional<int> number = whole_number(*value)) return *number;
    throw InvalidInput(kNoNumber(name, shown(*value)));
  };
  return {setting("columns", otherwise.width()), setting("rows", otherwise.height()),
          setting(of_arena != nullptr ? "x_in_row" : "inarow", otherwise.connect()), otherwise.variant()};
}

std::vector<Board::Disc> cells_of(const Json& board, const Rules& rules) {
  if (!board.is_array()) throw InvalidInput(kNoCells(shown(board)));
  std::vector<Board::Disc> cells;
  const auto add = [&cells](const Json& cell) {
    const int mark = whole_number(cell).value_or(-1);
    if (mark < 0 || mark > 2) {
      throw InvalidInput(kBadMark(std::ssize(cells), shown(cell)));
    }
    cells.push_back(mark == 0 ? Board::Disc() : mark == 1 ? Player::x : Player::o);
  };
  for (const Json& item : board) {
    if (!item.is_array()) {
      add(item);
    } else if (item.size() == static_cast<std::size_t>(rules.width())) {
      for (const Json& cell : item) add(cell);
    } else {
      throw InvalidInput(kRowLength(std::ssize(item), rules.width()));
    }
  }
  return cells;
}

const Json* board_of(const Json& record) {
  for (const Json* holder :
       {&record, member(&record, "observation"), member(&record, "obs"), member(&record, "state")}) {
    if (const Json* const board = member(holder, "board")) return board;
  }
  return nullptr;
}

}  // namespace connect4::formats
