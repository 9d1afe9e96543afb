// The module for the page's own thread: rules, formats and the session. It links no search.

#include <algorithm>
#include <string>

#include "bridge.hpp"
#include "connect4/bots.hpp"
#include "connect4/difficulty.hpp"
#include "connect4/position_reader.hpp"
#include "connect4/saved_game.hpp"
#include "connect4/session.hpp"

namespace connect4::wasm {
namespace {

Session session;

Json catalogue() {
  Json levels = Json::array();
  for (const Level level : kLevels) {
    levels.push_back({{"name", to_string(level)},
                      {"description", describe(level)},
                      {"uses_book", level >= Level::master},
                      {"promises_exact", level == Level::perfect}});
  }
  Json difficulties = Json::array();
  for (const Difficulty difficulty : kDifficulties) difficulties.push_back(to_string(difficulty));
  return {{"levels", levels},
          {"difficulties", difficulties},
          {"standard", Rules()},
          {"sides", {Rules::kMinSide, Rules::kMaxSide}},
          {"connects", {Rules::kMinConnect, Rules::kMaxConnect}},
          {"max_file_bytes", SavedGame::kMaxBytes}};
}

Json position_json(const Game& game) {
  const Board& board = game.board();
  Json discs = Json::array();
  for (const Move& move : game.history()) {
    discs.push_back({{"column", move.cell.column}, {"row", move.cell.row}, {"player", move.player}});
  }
  return {{"rules", game.rules()},
          {"columns", game.moves()},
          {"moves", format_moves(game.moves(), {game.rules()})},
          {"discs", discs},
          {"to_move", board.to_move()},
          {"legal", board.legal_moves()},
          {"result", board.winner()    ? Json(*board.winner())
                     : board.is_draw() ? Json("draw")
                                       : Json()},
          {"winning_cells", board.winning_cells()}};
}

Json players_json(const Players& players) { return {{"x", players.x}, {"o", players.o}}; }

std::string known_player(std::string_view text) {
  std::string name = lower_case(trimmed(text));
  if (name != Players::kHuman && !parse_level(name)) {
    throw InvalidInput("there is no level called '" + printable(text, 20) + "'");
  }
  return name;
}

Players players_of(const Json& players) {
  return {known_player(players.at("x").get<std::string>()), known_player(players.at("o").get<std::string>())};
}

Json session_json() {
  const std::optional<MoveRequest> request = session.request();
  return {{"position", position_json(session.game())},
          {"players", players_json(session.players())},
          {"can_undo", session.can_undo()},
          {"can_redo", session.can_redo()},
          {"request", request ? Json{{"id", request->id}, {"level", request->level}} : Json()}};
}

Json game_json(const SavedGame& saved) {
  return {{"rules", saved.game.rules()},
          {"columns", saved.game.moves()},
          {"players", players_json({known_player(saved.players.x), known_player(saved.players.o)})},
          {"started", saved.started},
          {"preset_moves", saved.preset_moves}};
}

/// A game whose parts are all text, as in a link.
SavedGame read_fields(const Json& fields) {
  const std::string connect = fields.at("connect");
  const std::optional<int> length = parse_int(trimmed(connect));
  if (!length) throw InvalidInput("'" + printable(connect, 20) + "' is not the length of a line");
  const Rules rules = parse_rules(fields.at("size").get<std::string>(), *length);
  SavedGame saved;
  saved.game = parse_game(fields.at("moves").get<std::string>(), {rules});
  saved.players = players_of(fields);
  return saved;
}

PositionRecord only_record(std::string_view text, const Notation& notation) {
  const std::unique_ptr<PositionReader> reader = make_position_reader("", {notation});
  std::vector<PositionRecord> records;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    reader->read_line(text.substr(0, end), number, records);
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
  }
  reader->finish(records);
  for (const PositionRecord& record : records) {
    if (record.position) continue;
    // The page has fields where the terminal has flags.
    std::string error = record.error;
    if (const std::size_t flag = error.find("its --size"); flag != std::string::npos)
      error.erase(flag + 4, 2);
    throw InvalidInput(error);
  }
  if (records.size() == 1) return records.front();
  throw InvalidInput("it holds " + counted(static_cast<long long>(records.size()), "position") + ", not one");
}

/// True for "4 4 9", whose last number is a bad move and must not pass for a score.
bool is_separated_moves(std::string_view text) {
  return text.find_first_not_of("0123456789,; \t\r\n") == std::string_view::npos &&
         trimmed(text).find_first_of(",; \t\r\n") <= 2;
}

/// A saved game, or one position in any format that the library reads.
Json read_text(std::string_view bytes, const Rules& rules) {
  TextDecoder decoder;
  std::string text = decoder.decode(bytes);
  text += decoder.finish();
  if (trimmed(text).empty()) throw InvalidInput("it is empty");
  // Kaggle's JSON has a board, and ours has none.
  const auto mentions = [&](std::string_view word) { return text.find(word) != std::string::npos; };
  if (mentions("{") && !mentions("\"board\"")) return game_json(parse_saved_game(text));

  SavedGame saved;
  bool made_up_order = false;
  try {
    // One game is expected, so "4 1" is two moves, and a list may run over several lines.
    saved.game = parse_game(text, {rules});
  } catch (const InvalidInput&) {
    if (is_separated_moves(text)) throw;
    const PositionRecord record = only_record(text, {rules});
    saved.game = Game(record.position->board.rules(), record.position->moves);
    made_up_order = record.origin == Origin::board;
  }
  saved.preset_moves = saved.game.history().size();
  Json game = game_json(saved);
  game["made_up_order"] = made_up_order;
  return game;
}

}  // namespace

Json serve(const std::string& op, const Json& request, std::string_view bytes) {
  if (op == "catalogue") return catalogue();
  if (op == "position") return position_json(game_of(request));
  if (op == "read_fields") return game_json(read_fields(request));
  if (op == "read_text") return read_text(bytes, game_of(request).rules());
  if (op == "write_game") {
    return format_saved_game({game_of(request), players_of(request.at("players")), request.at("started"),
                              request.at("preset_moves")});
  }

  if (op == "restart") {
    session.restart(game_of(request), players_of(request.at("players")));
  } else if (op == "play") {
    session.play(request.at("column"));
  } else if (op == "answer") {
    session.answer(request.at("id"), request.at("column"));
  } else if (op == "undo") {
    session.undo();
  } else if (op == "redo") {
    session.redo();
  } else {
    throw Unsupported("unknown request: " + op);
  }
  return session_json();
}

}  // namespace connect4::wasm
