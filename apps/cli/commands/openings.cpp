#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/io/console.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/options/game_argument.hpp"
#include "cli/options/position_input.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/output/learning_text.hpp"
#include "cli/play/puzzle_dialogue.hpp"
#include "json/learning_json.hpp"
#include "tui/app.hpp"

namespace connect4::cli {
namespace {

class OpeningsCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.text("POSITION", "", position_, "Columns played, such as 44444; by default, the empty board");
    options.choice("--train", "SIDE", side_, {"x", "o"}, "Drill this side, along that line");
    options.flag("--names", lists_names_, "List the named openings");
    output_.declare(options, "One JSON object");
    seed_.declare(options);
    declare_to_move(options, to_move_);
    rules_.declare_numbering(options);
    solver_flags_.declare(options);
  }

  ExitStatus run() override {
    if (lists_names_) {
      for (const NamedOpening& opening : named_openings())
        print_line(fmt::format("{:<12} {}", format_moves(opening.moves, rules_.notation()), opening.name));
      return ExitStatus::success;
    }
    const PositionRecord record = game_in(position_, rules_.notation(), to_move_);
    const Position& position = record.position.value();
    if (position.board.rules() != Rules()) throw Unsupported("the openings are those of the standard board");
    require_unfinished(position.board);
    Solver solver(solver_flags_.solver_options(Rules()));
    side_.empty() ? show(solver, position, record.order_known()) : train(solver, position);
    return ExitStatus::success;
  }

 private:
  void show(Solver& solver, const Position& position, bool order_known) const {
    const std::optional<ColumnValues> values = value_columns(solver, position.board, interruptible());
    if (!values) throw Interrupted();
    const int first_column = rules_.notation().first_column;
    if (output_.is_json())
      return print_line(
          json_text(merged(json_of_opening(position, *values, JsonStyle::of_command(first_column)),
                           json_of_order(order_known))));
    const std::optional<std::string_view> name = opening_name(position.board);
    print_line(fmt::format("{}{}{}: {} to move", format_moves(position.moves, rules_.notation()),
                           name ? ", " : "", name.value_or(""), symbol(position.board.to_move())));
    print(CoachStyle::of_output(first_column).board(position.board));
    for (const Branch& branch : branches_of(position.board))
      print_line(branch_line(branch, *values, first_column));
  }

  void train(Solver& solver, const Position& position) {
    if (output_.asks_for_json()) throw UsageError("--train asks for your moves; leave out --json");
    const Activity activity{.kind = Activity::Kind::opening,
                            .seed = seed_.seed(),
                            .line = position.moves,
                            .side = side_ == "x" ? Player::x : Player::o};
    const int first_column = rules_.notation().first_column;
    if (output_.asks_for_plain() || !screen::can_run_app())
      return PuzzleDialogue(solver, CoachStyle::of_output(first_column), /*keeps_progress=*/true)
          .run(activity);
    screen::run_app({solver, activity.seed, first_column}, [&](screen::Navigator& app) {
      app.open(screen::make_explorer_screen(app, Game(Rules(), position.moves)));
      app.open(screen::make_card_screen(app, activity));
    });
  }

  std::string to_move_;
  std::string position_ = "start";
  std::string side_;
  bool lists_names_ = false;
  JsonOrPlain output_;
  SeedOption seed_;
  RulesOptions rules_;
  SolverFlags solver_flags_;
};

}  // namespace

std::unique_ptr<Command> make_openings_command() { return std::make_unique<OpeningsCommand>(); }

}  // namespace connect4::cli
