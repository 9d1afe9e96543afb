#include <fmt/core.h>

#include "commands/table.hpp"
#include "connect4/notation.hpp"
#include "io/console.hpp"
#include "output/lists.hpp"
#include "play/game_summary.hpp"

namespace connect4::cli {
namespace {

std::string game_json(const StoredGame& stored) {
  const SavedGame& saved = stored.saved;
  const Board& board = saved.game.board();
  const Rules& rules = board.rules();
  const std::string result = board.winner()    ? fmt::format("\"{}\"", symbol(*board.winner()))
                             : board.is_draw() ? "\"draw\""
                                               : "null";
  return fmt::format(
      R"({{"file":{},"started":{},"size":"{}x{}","connect":{},"x":{},"o":{},"moves":"{}","result":{}}})",
      json_string(stored.path), json_string(saved.started), rules.width(), rules.height(), rules.connect(),
      json_string(saved.players.x), json_string(saved.players.o), format_moves(saved.game.moves(), {rules}),
      result);
}

void print_json(const std::vector<StoredGame>& games) {
  const std::string results = joined(results_by_level(games), ",", [](const LevelResults& against) {
    return fmt::format(R"("{}":{{"wins":{},"draws":{},"losses":{}}})", to_string(against.level),
                       against.tally.wins, against.tally.draws, against.tally.losses);
  });
  print_line(fmt::format(R"({{"games":{},"results":{{{}}}}})", json_list(games, game_json), results));
}

void print_words(const std::vector<StoredGame>& games) {
  if (games.empty())
    return print_line("No games have been kept yet. Games played on a terminal are kept by themselves.");
  for (std::size_t number = games.size(); number > 0; --number) {
    print_line(fmt::format("{:>3}  {}", number, summary_line(games[number - 1].saved)));
  }
  const std::vector<LevelResults> results = results_by_level(games);
  if (!results.empty()) print_line("\n" + std::string(kResultsHeading));
  for (const LevelResults& against : results) print_line(summary_line(against));
  print_line("\nThe files are in " + printable(games_folder(), 200) + ".");
  print_line("To review game 1: connect4 review \"$(connect4 games 1)\"");
}

class GamesCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.integer("NUMBER", "", number_, 1, 1'000'000, "Print only the file of this game; 1 is the latest");
    options.flag("--json", json_, "One JSON object, with the latest game first");
  }

  ExitStatus run() override {
    const StoredGames stored = stored_games();
    for (const std::string& problem : stored.problems) print_error(problem);
    const auto number = static_cast<std::size_t>(number_);
    if (number > stored.games.size()) {
      throw Error(fmt::format("there is no game {}; the list has {}", number, stored.games.size()));
    }
    if (number > 0) {
      print_line(json_ ? game_json(stored.games[number - 1]) : stored.games[number - 1].path);
      return ExitStatus::success;
    }
    json_ ? print_json(stored.games) : print_words(stored.games);
    return status_of(stored.problems.empty());
  }

 private:
  int number_ = 0;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_games_command() { return std::make_unique<GamesCommand>(); }

}  // namespace connect4::cli
