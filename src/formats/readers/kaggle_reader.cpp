#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "connect4/arrangement.hpp"
#include "connect4/saved_game.hpp"
#include "json_splitter.hpp"
#include "readers.hpp"
#include "tokens.hpp"

namespace connect4::formats {
namespace {

using Json = nlohmann::json;
using Cells = std::vector<Board::Disc>;

/// The member of that name in either letter case, unless it is missing or null.
const Json* member(const Json* object, std::string_view name) {
  if (object == nullptr || !object->is_object()) return nullptr;
  for (auto item = object->begin(); item != object->end(); ++item) {
    if (lower_case(trimmed(item.key())) == name) return item->is_null() ? nullptr : &*item;
  }
  return nullptr;
}

std::string shown(const Json& value) { return printable(value.dump(), 20); }

/// Data frames turn 1 into 1.0 or "1".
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
  const auto setting = [&](const std::string& name, int fallback) {
    const Json* const value = member(configuration != nullptr ? configuration : &record, name);
    if (value == nullptr) return fallback;
    if (const std::optional<int> number = whole_number(*value)) return *number;
    throw InvalidInput("\"" + name + "\" is " + shown(*value) + ", not a whole number");
  };
  return {setting("columns", otherwise.width()), setting("rows", otherwise.height()),
          setting("inarow", otherwise.connect())};
}

/// The cells of a flat board, or of a list of its rows.
Cells cells_of(const Json& board, const Rules& rules) {
  if (!board.is_array()) throw InvalidInput("\"board\" is " + shown(board) + ", not a list of cells");
  Cells cells;
  const auto add = [&cells](const Json& cell) {
    const int mark = whole_number(cell).value_or(-1);
    if (mark < 0 || mark > 2) {
      throw InvalidInput("board[" + std::to_string(cells.size()) + "] is " + shown(cell) + ", not 0, 1 or 2");
    }
    cells.push_back(mark == 0 ? Board::Disc() : mark == 1 ? Player::x : Player::o);
  };
  for (const Json& item : board) {
    if (!item.is_array()) {
      add(item);
    } else if (item.size() == static_cast<std::size_t>(rules.width())) {
      for (const Json& cell : item) add(cell);
    } else {
      throw InvalidInput("a row of the board has " + counted(static_cast<long long>(item.size()), "cell") +
                         ", not " + std::to_string(rules.width()));
    }
  }
  return cells;
}

const Json* board_of(const Json& record) {
  for (const Json* holder : {&record, member(&record, "observation"), member(&record, "obs")}) {
    if (const Json* const board = member(holder, "board")) return board;
  }
  return nullptr;
}

/// Kaggle records the answer of an agent that lost by a fault, but does not play it.
bool has_forfeited(const Json& agent) {
  const Json* const status = member(&agent, "status");
  const std::string word =
      status != nullptr && status->is_string() ? lower_case(status->get<std::string>()) : "";
  return word.starts_with("invalid") || word == "error" || word == "timeout";
}

void require_same_board(const Json& recorded, const Board& played) {
  const Rules& rules = played.rules();
  Cells cells;
  for (int row = rules.height() - 1; row >= 0; --row) {
    for (const Board::Disc disc : played.row(row)) cells.push_back(disc);
  }
  if (cells_of(recorded, rules) != cells) {
    throw InvalidInput("the episode's actions do not lead to the board of its last step");
  }
}

Position play_episode(const Json& steps, const Rules& rules) {
  if (!steps.is_array() || steps.empty()) throw InvalidInput("\"steps\" is not a list of steps");
  Position position{Board(rules), {}};
  for (std::size_t step = 0; step < steps.size(); ++step) {
    const auto refuse = [step](const std::string& cause) {
      return InvalidInput("step " + std::to_string(step) + ": " + cause);
    };
    if (!steps[step].is_array() || steps[step].size() != 2) throw refuse("it is not a list of two agents");
    if (step == 0) continue;
    const Json& agent = steps[step][(step - 1) % 2];
    if (has_forfeited(agent)) break;
    const Json* const action = member(&agent, "action");
    if (action == nullptr) throw refuse("the agent to move has no action");
    const int column = whole_number(*action).value_or(-1);
    if (column < 0 || column >= rules.width()) {
      throw refuse("the action is " + shown(*action) + ", not 0 to " + std::to_string(rules.width() - 1));
    }
    if (position.board.is_over()) throw refuse("the game is already over");
    if (!position.board.can_drop(column)) throw refuse("the column of action " + shown(*action) + " is full");
    position.board.drop(column);
    position.moves.push_back(column);
  }
  if (const Json* const board = board_of(steps.back()[0])) require_same_board(*board, position.board);
  return position;
}

class KaggleReader final : public PositionReader {
 public:
  explicit KaggleReader(const ReadOptions& options) : rules_(options.notation.rules) {}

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
    if (!piece.error.empty()) return records.push_back({piece.line, std::nullopt, piece.error});
    Json value;
    try {
      value = Json::parse(piece.text);
    } catch (const Json::parse_error& error) {
      const std::string_view text = piece.text;
      const std::string_view before = text.substr(0, error.byte - 1);
      const std::string_view near = text.substr(before.size() - std::min<std::size_t>(before.size(), 10), 20);
      return records.push_back({piece.line + std::count(before.begin(), before.end(), '\n'), std::nullopt,
                                "the JSON is not valid near '" + printable(trimmed(near)) + "'"});
    } catch (const Json::out_of_range&) {
      return records.push_back({piece.line, std::nullopt, "the JSON holds a number that is too large"});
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
        const Game game = parse_saved_game(value.dump()).game;
        return {line, Position{game.board(), game.moves()}, {}, Origin::episode};
      }
      const Rules rules = rules_of(value, rules_);
      const bool is_bare_steps = value.is_array() && !value.empty() && value[0].is_array() &&
                                 !value[0].empty() && value[0][0].is_object();
      if (const Json* const steps = is_bare_steps ? &value : member(&value, "steps")) {
        return {line, play_episode(*steps, rules), {}, Origin::episode};
      }
      const Json* const board = value.is_array() ? &value : board_of(value);
      if (board == nullptr)
        throw InvalidInput(R"(the JSON has neither a "board" nor the "steps" of an episode)");
      return {line, position_from_cells(rules, cells_of(*board, rules)), {}, Origin::board};
    } catch (const Error& error) {
      return {line, std::nullopt, error.what()};
    }
  }

  Rules rules_;
  JsonSplitter splitter_;
};

}  // namespace

std::unique_ptr<PositionReader> make_kaggle_reader(const ReadOptions& options) {
  return std::make_unique<KaggleReader>(options);
}

bool looks_like_kaggle(std::string_view line, const Rules& rules) {
  if (!line.starts_with('[')) return line.starts_with('{');
  const std::string_view inner = trimmed(line.substr(1));
  if (inner.empty() || inner.starts_with('{') || inner.starts_with('[')) return true;
  // "[4,4,5,3]" is a list of moves, but no game fills the board from three columns.
  const bool is_open = line.find(']') == std::string_view::npos;
  return line.find_first_not_of("[]012., \t") == std::string_view::npos &&
         (is_open || split_words(line).size() >= static_cast<std::size_t>(rules.cells()));
}

}  // namespace connect4::formats
