#include <atomic>

#include "cli/ugi/server.hpp"
#include "formats/text.hpp"
#include "fuzzing.hpp"

void connect4::fuzz::try_input(std::string_view input) {
  using namespace cli::ugi;
  std::atomic<int> best_moves = 0;
  Settings settings;
  settings.level = Level::easy;
  settings.solver.threads = 1;
  settings.solver.memory_mb = 1;
  Server server(settings, [&](const std::string& line) {
    require_fit_to_show(line);
    const Words words = split_words(line);
    if (words[0] == "bestmove" || words[0] == "response")
      require(words.size() == 2, "an answer has two words");
    if (words[0] == "bestmove") ++best_moves;
  });

  int searches = 0;
  for (const std::string_view line : lines_of(input)) {
    if (!server.handle(line)) break;
    const Words words = split_words(lower_case(line));
    if (words.empty() || words[0] != "go") continue;
    server.handle("stop");
    require(best_moves == ++searches, "each go gets one bestmove");
  }
  server.finish();
}
