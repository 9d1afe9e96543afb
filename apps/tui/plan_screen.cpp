#include <fmt/core.h>

#include <utility>

#include "cli/output/plan_text.hpp"
#include "formats/text.hpp"
#include "tui/screen.hpp"
#include "tui/task.hpp"
#include "tui/widgets.hpp"

namespace connect4::cli::screen {
namespace {

/// A position on the way through a plan.
struct Stop {
  Board board;
  /// The discs played since the stop before.
  std::vector<Cell> played;
  /// Empty once the game is won.
  std::optional<Plan> plan;
  Message answer;
};

/// Shows a plan, steps through its lead-up, and answers any defence.
class PlanScreen final : public Screen {
 public:
  PlanScreen(const PlayContext& context, const Plan& plan)
      : context_(context),
        winner_(plan.winner),
        picker_({plan.board.rules(), context.first_column}),
        stops_{{plan.board, {}, plan, {}}} {}

  bool update() override {
    if (const auto found = answering_.take()) {
      if (*found) arrive(tried_, **found);
      if (!*found) problem_ = "That defence is too costly to solve.";
    }
    return answering_.is_pending();
  }

  void draw(Canvas& canvas) override {
    const Stop& stop = stops_.back();
    const std::optional<Layout> layout = lay_out(canvas, stop.board.rules());
    if (!layout) return;
    draw_picture(canvas, *layout, picture(), context_.first_column);

    TextFlow panel(canvas, layout->panel);
    draw_title(panel, fmt::format("Why {} wins", symbol(winner_)), stop.board.rules());
    panel.paragraph(problem_, kBad);
    panel.paragraph(context_.words(stop.answer), kBold);
    if (stop.plan) {
      panel.paragraph(context_.words(stop.plan->message));
      if (stop.plan->lead_up.empty()) panel.paragraph(pairing_key(*stop.plan), kAccent);
      draw_definitions(panel, stop.plan->message);
    }
    canvas.put(layout->board.x, layout->status_y, status(), kBold);
    std::vector<KeyHelp> actions{
        {canvas.glyph("↑↓", "Up/Down"), "step"}, {"End", "the rule", kEnd}, {"m", "back", 'm'}};
    if (is_losers_turn())
      actions.insert(actions.begin() + 2, {picker_.help_line_entry(canvas).keys, "defend"});
    canvas.help_line(layout->board.x, layout->help_y(), actions);
  }

  void press(Key key) override {
    answering_.cancel();
    problem_.clear();
    if (key == kUp || key == 'u' || key == kHome) {
      stops_.resize(key == kHome ? 1 : std::max<std::size_t>(1, stops_.size() - 1));
    } else if (key == kDown || key == kEnd || (key == kEnter && !is_losers_turn())) {
      while (follow_lead_up() && key == kEnd) {
      }
    } else if (const std::optional<int> column = picker_.press(key); column && is_losers_turn()) {
      defend(*column);
    }
  }

  std::vector<KeyHelp> help(const Canvas& canvas) const override {
    std::vector<KeyHelp> keys{{canvas.glyph("↑ ↓", "Up, Down"), "Take a turn back, or follow the lead-up"},
                              {"Home, End", "The start, and the rule with its paired cells"}};
    for (KeyHelp& key : picker_.help(canvas)) keys.push_back(std::move(key));
    return keys;
  }

 private:
  bool is_losers_turn() const { return stops_.back().plan && stops_.back().board.to_move() != winner_; }

  /// Returns false at its end.
  bool follow_lead_up() {
    const std::optional<Plan> plan = stops_.back().plan;
    if (!plan || plan->lead_up.empty()) return false;
    const int column = plan->lead_up.front();
    if (is_losers_turn()) {
      arrive(column, rebut(context_.solver, *plan, column).value());
    } else {
      Stop next{plan->board, {}, from_losers_turn(*plan), {}};
      next.played = {next.board.drop(column)};
      stops_.push_back(std::move(next));
    }
    return true;
  }

  void defend(int column) {
    if (!stops_.back().board.can_drop(column)) {
      problem_ = fmt::format("Column {} is full.", context_.column_name(column));
      return;
    }
    tried_ = column;
    answering_.start([this, column, plan = *stops_.back().plan](const Limits& limits) {
      return rebut(context_.solver, plan, column, limits);
    });
  }

  void arrive(int column, const Rebuttal& rebuttal) {
    Stop next{stops_.back().board, {}, rebuttal.plan, rebuttal.message};
    for (const int played : {column, rebuttal.answer.column}) next.played.push_back(next.board.drop(played));
    stops_.push_back(std::move(next));
  }

  BoardPicture picture() const {
    const Stop& stop = stops_.back();
    BoardPicture picture(stop.board);
    picture.has_letters = true;
    if (stop.played.size() == 1) picture.last_move = stop.played.front();
    if (stop.played.size() > 1) picture.numbered = stop.played;
    if (!stop.plan) return picture;
    if (is_losers_turn()) picture.cursor = picker_.cursor();
    picture.threats = stop.plan->threats;
    picture.supporting = stop.plan->supporting_cells;
    if (!stop.plan->lead_up.empty()) return picture;
    for (const PlanReply& reply : stop.plan->replies) {
      for (const Cell cell : {reply.played, reply.answer}) {
        if (const char mark = pairing_mark(*stop.plan, cell); mark != ' ')
          picture.notes[cell] = {' ', mark, ' '};
      }
    }
    return picture;
  }

  std::string status() const {
    const std::optional<Plan>& plan = stops_.back().plan;
    if (answering_.is_pending()) return "Finding the answer" + working_dots();
    if (!plan) return fmt::format("{} has won. Up takes your move back.", symbol(winner_));
    const std::string left = counted(std::ssize(plan->lead_up), "disc") + " of the lead-up to go.";
    if (!is_losers_turn()) return left + " Down plays the first.";
    return (plan->lead_up.empty() ? "The rule holds from here." : left) +
           fmt::format(" Prove it: try any move for {}.", symbol(opponent(winner_)));
  }

  PlayContext context_;
  Player winner_;
  ColumnPicker picker_;
  /// Never empty; the last is on the screen.
  std::vector<Stop> stops_;
  int tried_ = 0;
  std::string problem_;
  Task<std::optional<Rebuttal>> answering_;
};

}  // namespace

std::unique_ptr<Screen> make_plan_screen(const PlayContext& context, const Plan& plan) {
  return std::make_unique<PlanScreen>(context, plan);
}

}  // namespace connect4::cli::screen
