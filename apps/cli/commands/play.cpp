#include <filesystem>

#include "cli/commands/table.hpp"
#include "cli/io/console.hpp"
#include "cli/options/position_input.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/play/plain_game.hpp"
#include "connect4/position_reader.hpp"
#include "formats/text.hpp"
#include "tui/app.hpp"

namespace connect4::cli {
namespace {

class PlayCommand final : public Command {
 public:
  void declare(Options& options) override {
    std::vector<std::string> players = level_names();
    players.emplace(players.begin(), to_string(Seat()));
    options.choice("--first", "PLAYER", seats_.first, players, "Who plays x");
    options.choice("--second", "PLAYER", seats_.second, players, "Who plays o");
    const auto set_moves = [this](const std::string& moves) { moves_ = moves; };
    options.custom("--moves", "POSITION", set_moves, "Start after these moves, such as 4453");
    declare_to_move(options, to_move_);
    options.text("--save", "FILE", save_, "Keep the game in this file after every move");
    options.optional_text("--resume", "FILE", resume_,
                          "Go on with a saved game; by default the last unfinished one");
    options.flag("--plain", plain_, "Play line by line, for scripts and screen readers");
    options.flag("--menu", menu_, "On a terminal, open the start menu rather than a game");
    rules_.declare(options);
    opening_.declare(options);
    seed_.declare(options);
    solver_flags_.declare(options);
  }

  ExitStatus run() override {
    if (resume_ && (moves_ || rules_.chose_rules() || opening_.was_given())) {
      throw UsageError(
          "--resume takes the rules and the moves from the saved game; leave out --size, --connect, "
          "--variant, --opening and --moves");
    }
    if (menu_ && (resume_ || moves_ || !save_.empty() || !seats_.first.empty() || !seats_.second.empty())) {
      throw UsageError("--menu starts no game; leave out --first, --second, --moves, --save and --resume");
    }
    Solver solver(solver_flags_.solver_options(resume_ ? std::nullopt : std::optional(rules_.rules())));
    const PlayContext context{solver, seed_.seed(), rules_.notation().first_column};
    const bool on_terminal = is_on_terminal();
    const bool full_screen = !plain_ && screen::can_run_app();
    if (full_screen && menu_) {
      screen::run_app(context, rules_.rules(), opening_.rule());
      return ExitStatus::success;
    }

    OpeningRule rule = opening_.rule();
    const Game preset = preset_game(rule);
    KeptGame kept = resume_ ? resumed_game() : KeptGame::start(preset, seats_.applied_to({}), rule);
    if (is_made_up_) kept.mark_order_made_up();
    if (!save_.empty() && !saves_where_it_resumes()) {
      notes_.push_back(kept.keep_in(save_));
    } else if (on_terminal && !resume_) {
      kept.keep_automatically();
    }
    std::erase(notes_, "");
    for (const std::string& note : notes_) print_note(note);

    if (full_screen) {
      const Rules rules = kept.game().rules();
      const OpeningRule opening = kept.session().opening().rule;
      screen::run_app(context, rules, opening, std::move(kept), notes_.empty() ? "" : notes_.back());
    } else {
      play_plain_game(kept, context, /*show_start=*/resume_ || kept.board().discs() > 0);
    }
    return ExitStatus::success;
  }

 private:
  /// A link may be of a game whose opening is not over.
  Game preset_game(OpeningRule& rule) {
    try {
      if (trimmed(moves_.value_or("")).empty()) return Game(rules_.rules());
      const PositionRecord record =
          read_game(*moves_, {.notation = rules_.notation(), .skip_headings = false, .to_move = to_move_});
      if (!record.note.empty()) notes_.push_back("--moves: " + render(record.note));
      if (record.opening.is_pending() && !opening_.was_given()) rule = record.opening.rule;
      is_made_up_ = !record.order_known();
      if (is_made_up_) notes_.emplace_back("--moves: a board has no moves, so their order is made up");
      return {record.position->board.rules(), record.position->moves};
    } catch (const InvalidInput& error) {
      throw InvalidInput(std::string("--moves: ") + error.what());
    }
  }

  bool saves_where_it_resumes() const {
    std::error_code missing;
    return resume_ && std::filesystem::equivalent(*resume_, save_, missing);
  }

  KeptGame resumed_game() {
    if (!resume_->empty()) {
      const bool stays = save_.empty() || saves_where_it_resumes();
      return stays ? KeptGame::resume(*resume_, seats_) : KeptGame::copy_of(*resume_, seats_);
    }
    StoredGames stored = stored_games();
    std::optional<KeptGame> kept = resume_last_game(stored.games, seats_, stored.problems);
    if (!kept) {
      for (const std::string& problem : stored.problems) print_error(problem);
      throw Error("there is no unfinished game to resume, or another connect4 has it open");
    }
    for (const std::string& problem : stored.problems) notes_.push_back("Skipped " + problem);
    resume_ = kept->file_name();
    return std::move(*kept);
  }

  SeatChanges seats_;
  std::optional<std::string> moves_;
  std::string to_move_;
  std::string save_;
  std::optional<std::string> resume_;
  bool is_made_up_ = false;
  bool plain_ = false;
  bool menu_ = false;
  RulesOptions rules_;
  OpeningOption opening_;
  SeedOption seed_;
  SolverFlags solver_flags_;
  /// What the user should hear before the game starts.
  std::vector<std::string> notes_;
};

}  // namespace

std::unique_ptr<Command> make_play_command() { return std::make_unique<PlayCommand>(); }

}  // namespace connect4::cli
