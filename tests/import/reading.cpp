#include "import/reading.hpp"

#include <sstream>

#include "support/positions.hpp"

namespace connect4::testing {
namespace {

char mark(const Board& board, Cell cell, std::string_view empty_x_o) {
  const Board::Disc disc = board.at(cell);
  return empty_x_o[disc ? 1 + static_cast<std::size_t>(*disc) : 0];
}

}  // namespace

std::vector<PositionRecord> records_of(std::string_view text, std::string_view format,
                                       const ReadOptions& options) {
  const auto reader = make_position_reader(format, options);
  std::vector<PositionRecord> records;
  std::istringstream lines{std::string(text)};
  std::size_t number = 0;
  for (std::string line; std::getline(lines, line);) reader->read_line(line, ++number, records);
  reader->finish(records);
  return records;
}

std::vector<std::string> read(std::string_view text, std::string_view format, const ReadOptions& options) {
  std::vector<std::string> results;
  for (const PositionRecord& record : records_of(text, format, options)) {
    results.push_back(record.position ? seen(Board(record.position->board.rules(), record.position->moves))
                                      : "line " + std::to_string(record.line) + ": " + render(record.cause));
  }
  return results;
}

std::string first_mark_if_in_doubt(std::string_view text) {
  const Message cause = records_of(text).at(0).cause;
  if (cause.id != kTurnInDoubt.id ||
      std::get<Message>(cause.arguments[0].value).id == "caption_not_understood")
    return "";
  return std::get<std::string>(cause.arguments[1].value);
}

std::string seen(const Board& board) { return to_string(board.rules()) + "\n" + as_open_spiel(board); }
std::string seen(std::string_view moves, const Rules& rules) { return seen(board_of(moves, rules)); }

std::string as_open_spiel(const Board& board) {
  std::string text;
  for (int row = board.rules().height() - 1; row >= 0; --row) {
    for (int column = 0; column < board.rules().width(); ++column) text += mark(board, {column, row}, ".xo");
    text += '\n';
  }
  return text;
}

std::string as_uci(const Board& board) {
  std::string text;
  for (int column = 0; column < board.rules().width(); ++column) {
    for (int row = 0; row < board.rules().height(); ++row) text += {',', mark(board, {column, row}, "bxo")};
  }
  return text.substr(1);
}

std::string as_kaggle_board(const Board& board) {
  std::string text;
  for (int row = board.rules().height() - 1; row >= 0; --row) {
    for (int column = 0; column < board.rules().width(); ++column)
      text += {',', mark(board, {column, row}, "012")};
  }
  return '[' + text.substr(1) + ']';
}

std::string as_kaggle_episode(const Game& game) {
  const Rules& rules = game.rules();
  std::ostringstream json;
  json << R"({"configuration":{"columns":)" << rules.width() << R"(,"rows":)" << rules.height()
       << R"(,"inarow":)" << rules.connect() << R"(},"steps":[)";
  for (std::size_t step = 0; step <= game.history().size(); ++step) {
    const int column = step == 0 ? 0 : game.history()[step - 1].cell.column;
    json << (step == 0 ? "" : ",") << R"([{"action":)" << (step % 2 == 1 ? column : 0)
         << R"(,"observation":{"mark":1,"board":)" << as_kaggle_board(game.board_at(step))
         << R"(}},{"action":)" << (step % 2 == 0 ? column : 0) << R"(,"observation":{"mark":2}}])";
  }
  return json.str() + "]}";
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace connect4::testing
