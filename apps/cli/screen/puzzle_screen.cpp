#include <fmt/core.h>

#include <cstdint>

#include "connect4/puzzle.hpp"
#include "screen/screen.hpp"
#include "screen/task.hpp"
#include "screen/widgets.hpp"

namespace connect4::cli::screen {
namespace {

class PuzzleScreen final : public Screen {
 public:
  PuzzleScreen(const PlayContext& context, const Rules& rules, std::optional<Difficulty> difficulty)
      : context_(context),
        maker_({.rules = rules, .seed = context.seed, .difficulty = difficulty, .goal = {}}),
        game_(rules),
        picker_({rules, context.first_column}) {
    find_next();
  }

  bool update() override {
    is_falling_ = drops_.is_running();
    try {
      if (auto found = finding_.take(); found && *found) begin(std::move(**found));
    } catch (const Unsupported& error) {
      phase_ = Phase::exhausted;
      message_ = error.what();
    }
    if (!is_falling_) {
      if (const auto judged = judging_.take(); judged && *judged) apply(**judged);
    }
    return is_falling_ || finding_.is_pending() || judging_.is_pending();
  }

  void draw(Canvas& canvas) override {
    const std::optional<Layout> layout = lay_out(canvas, game_.rules());
    if (!layout) return;
    BoardPicture picture = variation_ ? variation_->picture() : drops_.picture(game_);
    if (phase_ == Phase::solving && !is_falling_) picture.cursor = picker_.cursor();
    draw_picture(canvas, *layout, picture, context_.first_column);

    TextFlow panel(canvas, layout->panel);
    draw_title(panel,
               puzzle_ ? fmt::format("Puzzle {} ({})", seen_, to_string(puzzle_->difficulty)) : "Puzzles",
               game_.rules());
    panel.line(fmt::format("Solved at the first try: {}", solved_at_once_), kFaint);
    panel.take(1);
    if (puzzle_) panel.paragraph(puzzle_->text, kBold);
    panel.take(1);
    panel.paragraph(message_);
    const Style style = phase_ == Phase::solved ? kGood : phase_ == Phase::wrong ? kBad : kBold;
    canvas.put(layout->board.x, layout->status_y, status(), style);
    canvas.help_line(layout->board.x, layout->help_y(), help_line(canvas));
  }

  void press(Key key) override {
    if (phase_ == Phase::finding || phase_ == Phase::exhausted || (variation_ && variation_->press(key)))
      return;
    const bool is_done = phase_ == Phase::solved || phase_ == Phase::revealed;
    if (key == 'n' || (key == kEnter && is_done)) {
      find_next();
    } else if (key == 's') {
      reveal();
    } else if (phase_ == Phase::wrong && (key == kEnter || key == 'u' || clicked_column(key))) {
      game_.undo();
      enter(Phase::solving);
    } else if (phase_ == Phase::solving) {
      if (const std::optional<int> column = picker_.press(key)) attempt(*column);
    }
  }

  std::vector<Action> help(const Canvas& canvas) const override {
    std::vector<Action> keys = picker_.help(canvas);
    keys.insert(keys.end(), {{"s", "Show the solution"}, {"n", "Go on to the next puzzle"}});
    return keys;
  }

 private:
  enum class Phase : std::uint8_t { finding, exhausted, solving, judging, wrong, solved, revealed };

  void enter(Phase phase) {
    phase_ = phase;
    judging_.cancel();
    drops_.stop();
    variation_.reset();
    message_.clear();
  }

  void find_next() {
    enter(Phase::finding);
    puzzle_.reset();
    game_ = Game(game_.rules());
    finding_.start([this](const Limits& limits) { return maker_.next(context_.solver, limits); });
  }

  void begin(Puzzle puzzle) {
    game_ = Game(puzzle.rules, puzzle.moves);
    puzzle_ = std::move(puzzle);
    has_slipped_ = false;
    ++seen_;
    enter(Phase::solving);
  }

  void attempt(int column) {
    if (!game_.board().can_drop(column)) {
      message_ = fmt::format("Column {} is full.", context_.column_name(column));
      return;
    }
    enter(Phase::judging);
    judging_.start([this, column, board = game_.board()](const Limits& limits) {
      return try_puzzle_move(context_.solver, *puzzle_, board, column, limits);
    });
    drop(column);
  }

  void drop(int column) {
    game_.play(column);
    drops_.start(game_, 1);
    is_falling_ = true;
  }

  void apply(const PuzzleFeedback& feedback) {
    message_ = context_.coach_text(feedback.text);
    if (feedback.status == PuzzleStatus::wrong) {
      phase_ = Phase::wrong;
      has_slipped_ = true;
      if (!feedback.refutation.empty()) variation_.emplace(game_, feedback.refutation);
    } else if (feedback.status == PuzzleStatus::solved) {
      phase_ = Phase::solved;
      if (!has_slipped_) ++solved_at_once_;
    } else {
      phase_ = Phase::solving;
      if (feedback.reply) drop(*feedback.reply);
    }
  }

  void reveal() {
    enter(Phase::revealed);
    game_ = Game(puzzle_->rules, puzzle_->moves);
    variation_.emplace(game_, puzzle_->solution);
    message_ =
        fmt::format("Only column {} reaches the goal.", context_.column_name(puzzle_->solution.front()));
  }

  std::string status() const {
    switch (phase_) {
      case Phase::finding:
        return "Finding a puzzle" + working_dots();
      case Phase::solving:
        return is_falling_ ? "" : "Your move.";
      case Phase::wrong:
        return "Not that one." + (variation_ ? " The answer to it: " + variation_->status() : "");
      case Phase::solved:
        return "Solved!";
      case Phase::revealed:
        return "The solution: " + variation_->status();
      case Phase::judging:
        return is_falling_ ? "" : "Checking" + working_dots();
      case Phase::exhausted:
        break;
    }
    return "There are no more puzzles of this kind.";
  }

  std::vector<Action> help_line(const Canvas& canvas) const {
    std::vector<Action> actions;
    if (phase_ == Phase::solving || phase_ == Phase::judging)
      actions.push_back(picker_.help_line_entry(canvas));
    if (phase_ == Phase::wrong) actions.push_back({"Enter", "try again", kEnter});
    if (variation_) actions.push_back({canvas.glyph("←→", "Arrows"), "step"});
    if (puzzle_ && phase_ != Phase::revealed) actions.push_back({"s", "solution", 's'});
    if (puzzle_) actions.push_back({"n", "next", 'n'});
    actions.push_back({"m", "menu", 'm'});
    return actions;
  }

  PlayContext context_;
  PuzzleMaker maker_;
  std::optional<Puzzle> puzzle_;
  Game game_;
  Phase phase_ = Phase::finding;
  ColumnPicker picker_;
  Drops drops_;
  bool is_falling_ = false;
  std::optional<Variation> variation_;
  std::string message_;
  bool has_slipped_ = false;
  int seen_ = 0;
  int solved_at_once_ = 0;
  Task<std::optional<Puzzle>> finding_;
  Task<std::optional<PuzzleFeedback>> judging_;
};

}  // namespace

std::unique_ptr<Screen> make_puzzle_screen(const PlayContext& context, const Rules& rules,
                                           std::optional<Difficulty> difficulty) {
  return std::make_unique<PuzzleScreen>(context, rules, difficulty);
}

}  // namespace connect4::cli::screen
