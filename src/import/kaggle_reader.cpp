#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "boards/listed_cells.hpp"
#include "connect4/saved_game.hpp"
#include "formats/arrangement.hpp"
#include "formats/text.hpp"
#include "json_splitter.hpp"
#include "kaggle_json.hpp"
#include "readers.hpp"

namespace connect4::formats {
namespace {

constexpr Phrase<std::string> kInvalidJson{"invalid_json", "the JSON is not valid near '{0}'"};
constexpr Phrase<> kLargeNumber{"large_json_number", "the JSON holds a number that is too large"};
constexpr Phrase<> kNoPosition{"json_without_position",
                               "the JSON has neither a \"board\", \"moves\" nor the \"steps\" of an episode"};
constexpr Phrase<> kNotOneBoard{"not_one_board", "\"board\" holds more than one"};

/// True for a list with cells that are not Kaggle's numbers, such as -1, "x" or null.
bool has_other_marks(const Json& cells) {
  return cells.is_array() && std::any_of(cells.begin(), cells.end(), [](const Json& cell) {
           if (cell.is_number_unsigned()) return false;
           return cell.is_array() ? has_other_marks(cell)
                                  : whole_number(cell).value_or(-1) == -1 && !cell.is_object();
         });
}

/// Under Kaggle's name for them or, where there are no moves, under one that other programs use.
const Json* cells_in(const Json& record) {
  const Json* const board = board_of(record);
  if (board != nullptr || member(&record, "moves") != nullptr) return board;
  for (const std::string_view name : {"grid", "cells", "state"}) {
    const Json* const cells = member(&record, name);
    if (cells != nullptr && cells->is_array()) return cells;
  }
  return nullptr;
}

PositionRecord read_other_marks(const Json& record, const Json& board, std::size_t line, const Rules& rules) {
  Json rows = board;
  // The states in the Game Arena have their bottom row first.
  if (member(&record, "is_terminal") != nullptr && member(&record, "current_player") != nullptr) {
    std::reverse(rows.begin(), rows.end());
  }
  std::vector<Figure> figures = figures_in_list(plain_drawing(rows.dump()), line, rules);
  if (figures.size() != 1) throw InvalidInput(kNotOneBoard());
  figures[0].takes_caption = false;
  for (const std::string_view name : {"to_move", "turn", "current_player", "currentplayer", "next_player"}) {
    const Json* const side = member(&record, name);
    // Whether numbers count the players from 0 or from 1 cannot be told.
    if (side == nullptr || !(side->is_string() || *side == -1)) continue;
    if (auto caption =
            parse_caption(plain_drawing(side->is_string() ? side->get<std::string>() : "-1") + " to move")) {
      figures[0].captions.push_back(std::move(*caption));
    }
  }
  return read_figure(figures[0]);
}

class KaggleReader final : public PositionReader {
 public:
  explicit KaggleReader(const ReadOptions& options)
      : notation_(options.notation), rules_(options.notation.rules) {}

  void read_line(std::string_view line, std::size_t number, std::vector<PositionRecord>& records) override {
    // Typographic quotes are slips only where they stand in for the plain ones.
    const bool has_plain_quotes = line.find('"') != std::string_view::npos;
    std::string plain = plain_typing(line);
    if (has_plain_quotes &&
        std::count(plain.begin(), plain.end(), '"') != std::count(line.begin(), line.end(), '"')) {
      plain = line;
    }
    for (const JsonSplitter::Piece& piece : splitter_.read_line(plain, number)) read(piece, records);
  }

  void finish(std::vector<PositionRecord>& records) override {
    for (const JsonSplitter::Piece& piece : splitter_.finish()) read(piece, records);
  }

 private:
  void read(const JsonSplitter::Piece& piece, std::vector<PositionRecord>& records) const {
    if (!piece.error.empty()) return records.push_back(PositionRecord::refusal(piece.line, piece.error));
    Json value;
    try {
      value = Json::parse(piece.text);
    } catch (const Json::parse_error& error) {
      const std::string_view text = piece.text;
      const std::string_view before = text.substr(0, error.byte - 1);
      const std::string_view near = text.substr(before.size() - std::min<std::size_t>(before.size(), 10), 20);
      return records.push_back(
          PositionRecord::refusal(piece.line + std::count(before.begin(), before.end(), '\n'),
                                  kInvalidJson(printable(trimmed(near)))));
    } catch (const Json::out_of_range&) {
      return records.push_back(PositionRecord::refusal(piece.line, kLargeNumber()));
    }
    const bool is_list_of_boards =
        value.is_array() && !value.empty() && value[0].size() == static_cast<std::size_t>(rules_.cells()) &&
        std::all_of(value.begin(), value.end(), [](const Json& item) { return item.is_array(); });
    if (!is_list_of_boards) return records.push_back(record_of(value, piece.line));
    for (const Json& board : value) records.push_back(record_of(board, piece.line));
  }

  PositionRecord record_of(const Json& value, std::size_t line) const {
    try {
      if (const Json* const format = member(&value, "format");
          format != nullptr && *format == "connect4-game") {
        const SavedGame saved = parse_saved_game(value.dump());
        PositionRecord record{line, Position{saved.game.board(), saved.game.moves()}, Origin::episode};
        record.names = {printable(saved.players.x.name), printable(saved.players.o.name)};
        record.opening = saved.opening;
        return record;
      }
      const Rules rules = rules_of(value, rules_);
      if (std::optional<PositionRecord> episode = read_episode(value, line, rules))
        return std::move(*episode);
      const Json* const board = value.is_array() ? &value : cells_in(value);
      if (board == nullptr) return record_of_moves(value, line, rules);
      if (board->is_string()) {
        std::optional<Figure> figure = figure_in_line(plain_drawing(board->dump()), line, rules);
        if (figure) {
          figure->takes_caption = false;
          return read_figure(*figure);
        }
      }
      if (has_other_marks(*board)) return read_other_marks(value, *board, line, rules);
      return {line, position_from_cells(rules, cells_of(*board, rules)), Origin::board};
    } catch (const Error& error) {
      return PositionRecord::refusal(line, error.message());
    }
  }

  /// As this program's own JSON has them.
  PositionRecord record_of_moves(const Json& value, std::size_t line, const Rules& rules) const {
    const Json* const moves = member(&value, "moves");
    if (moves == nullptr || !(moves->is_string() || moves->is_array())) throw InvalidInput(kNoPosition());
    Notation notation = notation_;
    notation.rules = rules;
    const Json* const size = member(&value, "size");
    const Json* const connect = member(&value, "connect");
    if (size != nullptr && size->is_string() && connect != nullptr) {
      const Json* const variant = member(&value, "variant");
      notation.rules =
          parse_rules(size->get<std::string>(), whole_number(*connect).value_or(0),
                      variant != nullptr && variant->is_string() ? variant->get<std::string>() : "standard");
    }
    const Json* const is_known = member(&value, "order_known");
    return {line, parse_position(moves->is_string() ? moves->get<std::string>() : moves->dump(), notation),
            is_known != nullptr && *is_known == false ? Origin::board : Origin::moves};
  }

  Notation notation_;
  Rules rules_;
  JsonSplitter splitter_;
};

}  // namespace

std::unique_ptr<PositionReader> make_kaggle_reader(const ReadOptions& options) {
  return std::make_unique<KaggleReader>(options);
}

}  // namespace connect4::formats
