#include <fmt/core.h>

#include <utility>

#include "cli/output/plan_text.hpp"
#include "coach/plan/walk.hpp"
#include "formats/text.hpp"
#include "tui/screen.hpp"
#include "tui/task.hpp"
#include "tui/widgets.hpp"

namespace connect4::cli::screen {
namespace {

/// Shows a plan, steps through its lead-up, and answers any defence.
class PlanScreen final : public Screen {
 public:
  PlanScreen(const PlayContext& context, const Plan& plan)
      : context_(context),
        winner_(plan.winner),
        picker_({plan.board.rules(), context.first_column}),
        walk_(plan) {}

  bool update() override {
    try {
      if (const auto found = answering_.take()) walk_.defend(tried_, *found);
    } catch (const Unsupported& error) {
      problem_ = error.what();
    }
    return answering_.is_pending();
  }

  void draw(Canvas& canvas) override {
    const PlanWalk::Stop& stop = walk_.stop();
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
    if (walk_.takes_defence())
      actions.insert(actions.begin() + 2, {picker_.help_line_entry(canvas).keys, "defend"});
    canvas.help_line(layout->board.x, layout->help_y(), actions);
  }

  void press(Key key) override {
    answering_.cancel();
    problem_.clear();
    if (key == kHome || key == kEnd) {
      walk_.go_to(key == kHome ? 0 : walk_.last_step());
    } else if (key == kUp || key == 'u') {
      if (walk_.step() > 0) walk_.go_to(walk_.step() - 1);
    } else if (key == kDown || (key == kEnter && !walk_.takes_defence())) {
      walk_.go_to(walk_.step() + 1);
    } else if (const std::optional<int> column = picker_.press(key); column && walk_.takes_defence()) {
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
  void defend(int column) {
    if (!walk_.stop().board.can_drop(column)) {
      problem_ = fmt::format("Column {} is full.", context_.column_name(column));
      return;
    }
    tried_ = column;
    answering_.start([this, column, plan = *walk_.stop().plan](const Limits& limits) {
      return rebut(context_.solver, plan, column, limits);
    });
  }

  BoardPicture picture() const {
    const PlanWalk::Stop& stop = walk_.stop();
    BoardPicture picture(stop.board);
    picture.has_letters = true;
    if (stop.played.size() == 1) picture.last_move = stop.played.front();
    if (stop.played.size() > 1) picture.numbered = stop.played;
    if (!stop.plan) return picture;
    if (walk_.takes_defence()) picture.cursor = picker_.cursor();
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
    const std::optional<Plan>& plan = walk_.stop().plan;
    if (answering_.is_pending()) return "Finding the answer" + working_dots();
    if (!plan) return fmt::format("{} has won. Up takes your move back.", symbol(winner_));
    const std::string left = counted(std::ssize(plan->lead_up), "disc") + " of the lead-up to go.";
    if (!walk_.takes_defence()) return left + " Down plays the first.";
    return (plan->lead_up.empty() ? "The rule holds from here." : left) +
           fmt::format(" Prove it: try any move for {}.", symbol(opponent(winner_)));
  }

  PlayContext context_;
  Player winner_;
  ColumnPicker picker_;
  PlanWalk walk_;
  int tried_ = 0;
  std::string problem_;
  Task<std::optional<Rebuttal>> answering_;
};

}  // namespace

std::unique_ptr<Screen> make_plan_screen(const PlayContext& context, const Plan& plan) {
  return std::make_unique<PlanScreen>(context, plan);
}

}  // namespace connect4::cli::screen
