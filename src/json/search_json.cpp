#include <numeric>
#include <vector>

#include "connect4/describe.hpp"
#include "json/result_json.hpp"

namespace connect4 {
namespace {

JsonObject json_of_position(const Position& position, const JsonStyle& style) {
  return {{"moves", style.moves(position.moves, position.board.rules())},
          {"to_move", position.board.to_move()}};
}

JsonObject json_of_bounds(const Score& score) { return {{"lower", score.lower()}, {"upper", score.upper()}}; }

JsonText json_of_interval(const Measured& figure, int decimals) {
  return JsonText::list(std::vector{figure.lower, figure.upper},
                        [=](double end) { return JsonText::fixed(end, decimals); });
}

}  // namespace

JsonObject json_of(const Position& position, const Query& query, const Answer& answer,
                   const JsonStyle& style) {
  const bool is_weak = query.precision == Precision::outcome;
  const auto reported = [&](const Score& score) { return is_weak ? signs_of(position.board, score) : score; };
  const Score score = reported(answer.score);
  const std::optional<Outcome> outcome = score.outcome();

  JsonObject json = json_of_position(position, style);
  json.add("score", score.value())
      .add("outcome", outcome ? JsonText(to_string(*outcome)) : JsonText())
      .add("plies", is_weak ? std::nullopt : score.plies());
  if (!score.is_exact()) json.add(json_of_bounds(score));
  if (query.all_columns) {
    const auto json_of_move = [&](const std::optional<Score>& column) -> JsonText {
      if (!column) return {};
      const Score value = reported(*column);
      if (value.is_exact()) return value.lower();
      return json_of_bounds(value);
    };
    const Rules& rules = position.board.rules();
    const std::span moves(answer.columns);
    const auto width = static_cast<std::size_t>(rules.width());
    json.add("columns", JsonText::list(moves.first(width), json_of_move));
    if (rules.has_pops()) {
      json.add("pops", JsonText::list(moves.subspan(Action::kFirstPop, width), json_of_move));
      json.add("draw", json_of_move(moves[Action::kDraw]));
    }
    json.add("best", style.columns(answer.best));
  }
  if (query.best_line) json.add("line", style.columns(answer.line));
  if (!answer.complete) json.add("complete", false);
  return json;
}

JsonObject json_of(const Position& position, Level level, const Choice& choice, const JsonStyle& style) {
  return json_of_position(position, style)
      .add({{"level", to_string(level)}, {"column", style.move(choice.column)}, {"exact", choice.exact}});
}

JsonObject json_of(const BenchResult& result) {
  return {{"positions", result.positions},
          {"nodes", result.nodes},
          {"seconds", JsonText::fixed(result.time.count(), 3)},
          {"nodes_per_second", result.nodes_per_second()},
          {"simd", to_string(result.simd)}};
}

JsonObject json_of(const Book& book) {
  std::vector<int> layers(static_cast<std::size_t>(book.deepest()) + 1);
  std::iota(layers.begin(), layers.end(), 0);
  return JsonObject{{"version", Book::kVersion}}
      .add(json_of_size(book.rules()))
      .add({{"bytes", book.byte_size()},
            {"depth", book.depth()},
            {"stored", JsonText::list(layers, [&](int discs) { return book.size(discs); })}});
}

JsonObject json_of(const MatchGame& played, const JsonStyle& style) {
  return {{"game", played.index + 1},
          {"moves", style.moves(played.game.moves(), played.game.rules())},
          {"a_plays", played.side},
          {"outcome", to_string(played.outcome)},
          {"forfeited", played.forfeited}};
}

JsonObject json_of(const Tally& tally) {
  return {{"wins", tally.wins}, {"draws", tally.draws}, {"losses", tally.losses}};
}

JsonObject json_of_strength(const Tally& tally) {
  const Measured score = tally.score();
  const Measured elo = tally.elo();
  return {{"score", JsonText::fixed(score.value, 4)},
          {"score_interval", json_of_interval(score, 4)},
          {"elo", JsonText::fixed(elo.value, 1)},
          {"elo_error", JsonText::fixed(elo.error(), 1)},
          {"elo_interval", json_of_interval(elo, 1)}};
}

JsonObject json_of(const RatedGame& rated, const JsonStyle& style) {
  return json_of(rated.played, style).add("opponent", to_string(rated.opponent));
}

JsonObject json_of(const Rating& rating) {
  JsonObject levels;
  for (const Level level : kLevels) {
    const Tally& tally = rating.by_level.at(static_cast<std::size_t>(level));
    levels.add(to_string(level), JsonObject{{"elo", elo_of(level)}}.add(json_of(tally)));
  }
  return {{"elo", JsonText::fixed(rating.elo.value, 1)},
          {"elo_interval", json_of_interval(rating.elo, 1)},
          {"games", rating.games.size()},
          {"levels", levels},
          {"summary", rating.summary()}};
}

JsonObject json_of(std::span<const LevelResults> results) {
  JsonObject json;
  for (const LevelResults& against : results) json.add(to_string(against.level), json_of(against.tally));
  return json;
}

}  // namespace connect4
