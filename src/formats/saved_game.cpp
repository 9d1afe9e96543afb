#include "connect4/saved_game.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "connect4/notation.hpp"
#include "json_limits.hpp"

namespace connect4 {
namespace {

using Json = nlohmann::json;

constexpr std::string_view kFormatName = "connect4-game";

InvalidInput damaged(const std::string& cause) { return InvalidInput{"the saved game is damaged: " + cause}; }

Json parse_json(std::string_view bytes) {
  if (bytes.size() > SavedGame::kMaxBytes) {
    throw InvalidInput("not a saved game: it is larger than " + std::to_string(SavedGame::kMaxBytes / 1024) +
                       " KB");
  }
  TextDecoder decoder;
  std::string text = decoder.decode(bytes);
  text = plain_typing(text + decoder.finish());
  if (trimmed(text).empty()) throw InvalidInput("not a saved game: it is empty");
  const auto limit_nesting = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > formats::kMaxJsonNesting)
      throw InvalidInput("not a saved game: it is " + formats::too_deep());
    return true;
  };
  try {
    return Json::parse(text, limit_nesting, /*allow_exceptions=*/true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    if (!trimmed(text).starts_with('{')) throw InvalidInput("not a saved game: it is not JSON");
    if (error.byte > text.size()) throw damaged("it is cut short");
    const std::string_view read = std::string_view(text).substr(0, error.byte - 1);
    throw damaged("line " + std::to_string(1 + std::count(read.begin(), read.end(), '\n')) +
                  " is not valid JSON");
  } catch (const Json::out_of_range&) {
    throw damaged("it holds a number that is too large");
  }
}

const Json& field(const Json& object, const std::string& name) {
  if (!object.is_object() || !object.contains(name)) throw damaged("\"" + name + "\" is missing");
  return object[name];
}

int whole_number(const Json& value, const std::string& what) {
  constexpr double kLargest = 1e9;
  const double number = value.is_number() ? value.get<double>() : -1;
  if (number < 0 || number > kLargest || number != static_cast<int>(number)) {
    throw damaged(what + " should be a whole number, not " + printable(value.dump(), 20));
  }
  return static_cast<int>(number);
}

int number_field(const Json& object, const std::string& name) {
  return whole_number(field(object, name), "\"" + name + "\"");
}

std::string player_name(const Json& players, const std::string& side) {
  const Json& value = field(players, side);
  std::string name = value.is_string() ? lower_case(trimmed(value.get_ref<const std::string&>())) : "";
  if (name.empty() || name.size() > 20 ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos) {
    throw damaged("player " + side + " should be \"human\" or a level, not " + printable(value.dump(), 20));
  }
  return name;
}

Game read_game(const Json& json) {
  const Json& rules = field(json, "rules");
  const int width = number_field(rules, "columns");
  const int height = number_field(rules, "rows");
  const int connect = number_field(rules, "connect");
  const Json& moves = field(json, "moves");
  if (!moves.is_array()) throw damaged("\"moves\" should be a list of columns");
  try {
    Game game(Rules(width, height, connect));
    for (const Json& move : moves) {
      const std::string what = "move " + std::to_string(game.history().size() + 1);
      try {
        game.play(whole_number(move, what) - 1);
      } catch (const IllegalMove& error) {
        throw damaged(what + ": " + error.what());
      }
    }
    return game;
  } catch (const InvalidRules& error) {
    throw damaged(error.what());
  }
}

}  // namespace

std::string format_saved_game(const SavedGame& saved) {
  const Rules& rules = saved.game.rules();
  std::string moves;
  for (const int column : saved.game.moves())
    moves += (moves.empty() ? "" : ", ") + std::to_string(column + 1);

  std::string json = "{\n  \"format\": " + json_string(kFormatName);
  const auto add = [&json](const std::string& name, const std::string& value) {
    json += ",\n  \"" + name + "\": " + value;
  };
  add("version", std::to_string(SavedGame::kVersion));
  if (!saved.started.empty()) add("started", json_string(saved.started));
  add("rules", "{\"columns\": " + std::to_string(rules.width()) +
                   ", \"rows\": " + std::to_string(rules.height()) +
                   ", \"connect\": " + std::to_string(rules.connect()) + "}");
  add("players",
      "{\"x\": " + json_string(saved.players.x) + ", \"o\": " + json_string(saved.players.o) + "}");
  if (saved.preset_moves > 0) add("preset_moves", std::to_string(saved.preset_moves));
  add("moves", "[" + moves + "]");
  return json + "\n}\n";
}

SavedGame parse_saved_game(std::string_view json) {
  const Json root = parse_json(json);
  if (!root.is_object() || !root.contains("format") || root["format"] != std::string(kFormatName)) {
    throw InvalidInput("not a saved game: it lacks \"format\": " + json_string(kFormatName));
  }
  const int version = number_field(root, "version");
  if (version > SavedGame::kVersion) {
    throw InvalidInput("the game was saved by a newer version of connect4 (format " +
                       std::to_string(version) + "; this version reads format " +
                       std::to_string(SavedGame::kVersion) + ")");
  }
  if (version < 1) throw damaged("there is no version 0");

  SavedGame saved;
  saved.game = read_game(root);
  const Json& players = field(root, "players");
  saved.players.x = player_name(players, "x");
  saved.players.o = player_name(players, "o");
  if (root.contains("started") && root["started"].is_string()) {
    saved.started = printable(root["started"].get<std::string>(), 40);
  }
  if (root.contains("preset_moves")) {
    saved.preset_moves =
        std::min(static_cast<std::size_t>(number_field(root, "preset_moves")), saved.game.history().size());
  }
  return saved;
}

}  // namespace connect4
