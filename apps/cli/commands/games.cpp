#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/io/console.hpp"
#include "cli/play/game_store.hpp"
#include "formats/text.hpp"
#include "json/result_json.hpp"

namespace connect4::cli {
namespace {

Json game_json(const StoredGame& stored) {
  return merged(Json{{"file", stored.path}}, json_of(stored.saved, {}));
}

void print_json(const std::vector<StoredGame>& games) {
  print_line(
      json_text(Json{{"games", json_list(games, game_json)}, {"results", json_of(results_in(games))}}));
}

void print_words(const std::vector<StoredGame>& games) {
  if (games.empty())
    return print_line("No games have been kept yet. Games played on a terminal are kept by themselves.");
  for (std::size_t number = games.size(); number > 0; --number) {
    print_line(fmt::format("{:>3}  {}", number, summary_line(games[number - 1].saved)));
  }
  const std::vector<LevelResults> results = results_in(games);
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
      print_line(json_ ? json_text(game_json(stored.games[number - 1])) : stored.games[number - 1].path);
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
