#include "connect4/describe.hpp"
#include "json/result_json.hpp"

namespace connect4 {
namespace {

Json json_of_position(const Position& position, const JsonStyle& style) {
  return {{"moves", style.moves(position.moves, position.board.rules())},
          {"to_move", position.board.to_move()}};
}

Json json_of_bounds(const Score& score) { return {{"lower", score.lower()}, {"upper", score.upper()}}; }

Json json_of_interval(const Measured& figure, int decimals) {
  return {rounded(figure.lower, decimals), rounded(figure.upper, decimals)};
}

}  // namespace

Json json_of(const Position& position, const Query& query, const Answer& answer, const JsonStyle& style) {
  const bool is_weak = query.precision == Precision::outcome;
  const auto reported = [&](const Score& score) { return is_weak ? signs_of(position.board, score) : score; };
  const Score score = reported(answer.score);
  const std::optional<Outcome> outcome = score.outcome();

  Json json = json_of_position(position, style);
  json["score"] = score.value();
  json["outcome"] = outcome ? Json(to_string(*outcome)) : Json();
  json["plies"] = is_weak ? std::nullopt : score.plies();
  if (!score.is_exact()) json.update(json_of_bounds(score));
  if (query.all_columns) {
    const auto json_of_move = [&](const std::optional<Score>& column) -> Json {
      if (!column) return {};
      const Score value = reported(*column);
      if (value.is_exact()) return value.lower();
      return json_of_bounds(value);
    };
    const Rules& rules = position.board.rules();
    for (const Action move : all_moves(rules)) {
      if (move == Action::draw()) {
        json["draw"] = json_of_move(answer.columns[move]);
      } else {
        json[move.is_drop() ? "columns" : "pops"].push_back(json_of_move(answer.columns[move]));
      }
    }
    json["best"] = style.columns(answer.best);
  }
  if (query.best_line) json["line"] = style.columns(answer.line);
  if (!answer.complete) json["complete"] = false;
  return json;
}

Json json_of(const Position& position, Level level, const Choice& choice, const JsonStyle& style) {
  return merged(json_of_position(position, style),
                {{"level", to_string(level)}, {"column", style.move(choice.move)}, {"exact", choice.exact}});
}

Json json_of(const BenchResult& result) {
  return {{"positions", result.positions},
          {"nodes", result.nodes},
          {"seconds", rounded(result.time.count(), 3)},
          {"nodes_per_second", result.nodes_per_second()},
          {"simd", to_string(result.simd)}};
}

Json json_of(const Book& book) {
  Json json = merged({{"version", Book::kVersion}}, json_of_size(book.rules()));
  json["bytes"] = book.byte_size();
  json["depth"] = book.depth();
  for (int discs = 0; discs <= book.deepest(); ++discs) json["stored"].push_back(book.size(discs));
  return json;
}

Json json_of(const MatchGame& played, const JsonStyle& style) {
  return {{"game", played.index + 1},
          {"moves", style.moves(played.game.moves(), played.game.rules())},
          {"a_plays", played.side},
          {"outcome", to_string(played.outcome)},
          {"forfeited", played.forfeited}};
}

Json json_of(const Tally& tally) {
  return {{"wins", tally.wins}, {"draws", tally.draws}, {"losses", tally.losses}};
}

Json json_of_strength(const Tally& tally, int different_games) {
  const Measured score = tally.score(different_games);
  const Measured elo = tally.elo(different_games);
  return {{"score", rounded(score.value, 4)},
          {"score_interval", json_of_interval(score, 4)},
          {"elo", rounded(elo.value, 1)},
          {"elo_error", rounded(elo.error(), 1)},
          {"elo_interval", json_of_interval(elo, 1)}};
}

Json json_of(const RatedGame& rated, const JsonStyle& style) {
  return merged(json_of(rated.played, style), {{"opponent", to_string(rated.opponent)}});
}

Json json_of(const Rating& rating) {
  Json levels = Json::object();
  for (const Level level : kLevels) {
    const Tally& tally = rating.by_level.at(static_cast<std::size_t>(level));
    levels[to_string(level)] = merged(Json{{"elo", elo_of(level)}}, json_of(tally));
  }
  return {{"elo", rounded(rating.elo.value, 1)},
          {"elo_interval", json_of_interval(rating.elo, 1)},
          {"games", rating.games.size()},
          {"levels", levels},
          {"summary", rating.summary()}};
}

Json json_of(std::span<const LevelResults> results) {
  Json json = Json::object();
  for (const LevelResults& against : results) json[to_string(against.level)] = json_of(against.tally);
  return json;
}

}  // namespace connect4
