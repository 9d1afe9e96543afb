#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <utility>

#include "cli/play/game_store.hpp"
#include "cli/play/kept_progress.hpp"
#include "connect4/review.hpp"
#include "formats/text.hpp"
#include "report/lists.hpp"
#include "tui/screen.hpp"
#include "tui/task.hpp"
#include "tui/widgets.hpp"

namespace connect4::cli::screen {
namespace {

/// A panel with fewer rows has room only for the words.
constexpr int kTallReviewPanel = 16;
/// The accuracy, the graph, the verdict and the values, and a row for ragged lines.
constexpr int kRowsBesideReason = 14;

/// One character of a bar that is `halves` half rows long, `row` rows out from the middle of the graph.
std::string bar_piece(const Canvas& canvas, int halves, int row, bool upwards) {
  if (halves >= 2 * (row + 1)) return canvas.glyph("█", "#");
  if (halves == (2 * row) + 1) return upwards ? canvas.glyph("▄", ".") : canvas.glyph("▀", "'");
  return "";
}

/// Bars go up where x is winning and down where o is. A long game is thinned out to fit.
void draw_graph(TextFlow& panel, const Review& review, int selected_ply) {
  constexpr int kRows = 2;
  Canvas& canvas = panel.canvas();
  const Area area = panel.take((2 * kRows) + 1);
  const int middle = area.y + kRows;
  canvas.put(area.x, area.y, "x", kFaint);
  canvas.put(area.x, middle + kRows, "o", kFaint);

  const auto plies = static_cast<int>(review.moves.size());
  const int width = std::min(plies, area.width - 2);
  const auto place_of = [&](int ply) { return (ply - 1) * width / plies; };
  for (int ply = 1; ply <= plies; ++ply) {
    const int x = area.x + 2 + place_of(ply);
    const MoveReview& move = review.moves[static_cast<std::size_t>(ply - 1)];
    const bool is_first_here = ply == 1 || place_of(ply - 1) != place_of(ply);
    if (is_first_here) canvas.put(x, middle, canvas.glyph("─", "-"), kFaint);
    if (is_error(move.verdict)) canvas.put(x, middle, "?", kBad);
    canvas.on_click({x, area.y, 1, area.height}, item_key(ply));
    if (ply < plies && place_of(ply + 1) == place_of(ply)) continue;

    const int advantage = review.graph[static_cast<std::size_t>(ply)];
    const int halves = ((std::abs(advantage) * 2 * kRows) + 25) / 100;
    for (int row = 0; row < kRows; ++row) {
      canvas.put(x, advantage > 0 ? middle - 1 - row : middle + 1 + row,
                 bar_piece(canvas, halves, row, advantage > 0),
                 {.ink = advantage > 0 ? Colour::x : Colour::o});
    }
  }
  if (selected_ply > 0)
    canvas.put(area.x + 2 + place_of(selected_ply), middle, canvas.glyph("◆", "*"), kAccent);
}

class ReviewScreen final : public Screen {
 public:
  ReviewScreen(Navigator& navigator, const PlayContext& context, const Game& game, Players players,
               const Opening& opening, bool order_known)
      : navigator_(navigator),
        context_(context),
        game_(game),
        players_(std::move(players)),
        opening_(opening),
        order_known_(order_known) {
    task_.start([this](const Limits& limits) {
      const auto on_draft = [this](const Review& draft) {
        const std::lock_guard lock(found_mutex_);
        draft_ = draft;
      };
      return review_verdicts(
          context_.solver, game_, limits, [this](const MoveReview&) { ++reviewed_; }, on_draft);
    });
  }

  bool update() override {
    auto done = task_.take();
    planning_.take();
    const std::lock_guard lock(found_mutex_);
    if (draft_) review_ = std::exchange(draft_, {});
    if (done && *done) {
      review_ = std::move(*done);
      keep_accuracy();
      start_planning();
    }
    for (MoveReview& move : std::exchange(planned_, {}))
      review_->moves[static_cast<std::size_t>(move.ply - 1)] = std::move(move);
    return task_.is_pending() || planning_.is_pending();
  }

  void draw(Canvas& canvas) override {
    const std::optional<Layout> layout = lay_out(canvas, game_.rules());
    if (!layout) return;
    BoardPicture shown = picture();
    if (shows_threats_) shown.note_threats();
    draw_picture(canvas, *layout, shown, context_.first_column);
    TextFlow panel(canvas, layout->panel);
    const bool is_tall = layout->panel.height >= kTallReviewPanel;
    if (is_tall) draw_title(panel, "Review", game_.rules());
    panel.paragraph(progress_.warning(), kBad);
    if (!order_known_) panel.paragraph("The first moves are in a made-up order.", kFaint);
    if (review_) {
      // A long reason takes the graph's place.
      if (is_tall && (ply_ == 0 || std::ssize(selected().reason.text) <
                                       (panel.rest().height - kRowsBesideReason) * panel.rest().width)) {
        draw_accuracy(panel);
        draw_graph(panel, *review_, ply_);
        panel.take(1);
      }
      ply_ == 0 ? draw_summary(panel) : draw_move(panel, *layout);
    }
    canvas.put(layout->board.x, layout->status_y, status(), kBold);
    std::vector<KeyHelp> actions{
        {canvas.glyph("←→", "Arrows"), "step"}, {"n", "next error", 'n'}, {"t", "turning point", 't'}};
    if (has_punishment())
      actions.insert(actions.begin() + 1, {"p", variation_ ? "hide line" : "punish", 'p'});
    if (has_plan()) actions.insert(actions.begin() + 1, {"w", "why", 'w'});
    if (has_errors_to_learn()) actions.push_back({"l", "learn", 'l'});
    actions.push_back({"m", "back", 'm'});
    actions.push_back({"o", "threats", 'o'});
    canvas.help_line(layout->board.x, layout->help_y(), actions);
  }

  void press(Key key) override {
    if (!review_ || (variation_ && !clicked_item(key) && variation_->press(key))) return;
    const auto plies = static_cast<int>(review_->moves.size());
    if (key == 'p' || key == kEnter) {
      toggle_variation();
    } else if (key == 'w' && has_plan()) {
      navigator_.open(make_plan_screen(context_, *selected().plan));
    } else if (key == 'l' && has_errors_to_learn()) {
      learn_from_errors();
    } else if (key == 'o') {
      shows_threats_ = !shows_threats_;
    } else if (key == 't') {
      go_to(review_->turning_point.value_or(ply_));
    } else if (key == 'n') {
      go_to(next_error());
    } else if (ply_ == 0 && (key == kLeft || key == kUp)) {
      go_to(plies);
    } else if (const auto place = place_after(key == kLeft    ? kUp
                                              : key == kRight ? kDown
                                                              : key,
                                              ply_, plies)) {
      go_to(*place);
    }
  }

  std::vector<KeyHelp> help(const Canvas& canvas) const override {
    return {{canvas.glyph("← →", "Left, Right"), "Step through the moves, or click the graph"},
            {"Home, End", "The summary, and the last move"},
            {"n", "The next error; each is a ? in the graph"},
            {"t", "The turning point: the last move to change the outcome"},
            {"w", "Why an error loses, to step through and test"},
            {"l", "Learn from your errors: play them again as puzzles"},
            {"o", "Overlay of threats: x3 is one of x's in row 3"},
            {"p or Enter", "Show the line that punishes an error"}};
  }

 private:
  const MoveReview& selected() const { return review_->moves[static_cast<std::size_t>(ply_ - 1)]; }
  bool has_punishment() const { return ply_ > 0 && !selected().punishment.empty(); }

  bool has_plan() const { return ply_ > 0 && selected().plan; }

  /// The person's side against the computer. Between two people, either may be the learner.
  std::optional<Player> learners_side() const {
    if (players_.humans() != 1) return std::nullopt;
    return players_.is_human(Player::x) ? Player::x : Player::o;
  }

  bool has_errors_to_learn() const {
    return review_ && order_known_ && game_.rules() == Rules() &&
           !positions_before_errors(*review_, learners_side(), opening_).empty();
  }

  void keep_accuracy() {
    const std::optional<Player> side = learners_side();
    if (side && order_known_ && !progress_.learner().has_game(format_moves(game_.moves())))
      progress_.add(events_of_game(*review_, game_, *side, time_now(), opening_));
  }

  void learn_from_errors() {
    progress_.add(events_of_errors(*review_, game_, learners_side(), time_now(), opening_));
    if (progress_.warning().empty())
      navigator_.open(make_card_screen(navigator_, {.kind = Activity::Kind::repeats}));
  }

  void start_planning() {
    planning_.start([this, verdicts = *review_](const Limits& limits) {
      Review review = verdicts;
      return add_plans(context_.solver, game_, review, limits, [this](const MoveReview& move) {
        const std::lock_guard lock(found_mutex_);
        planned_.push_back(move);
      });
    });
  }

  void go_to(int ply) {
    ply_ = ply;
    variation_.reset();
  }

  /// After the last error, the summary.
  int next_error() const {
    for (const MoveReview& move : review_->moves) {
      if (move.ply > ply_ && is_error(move.verdict)) return move.ply;
    }
    return 0;
  }

  void toggle_variation() {
    if (variation_ || !has_punishment()) return variation_.reset();
    variation_.emplace(game_.beginning(static_cast<std::size_t>(ply_)), selected().punishment);
  }

  BoardPicture picture() const {
    if (variation_) return variation_->picture();
    if (ply_ == 0) return BoardPicture(game_);
    BoardPicture picture(game_, static_cast<std::size_t>(ply_));
    picture.has_letters = !definitions_for(selected().reason.message).empty();
    picture.threats = selected().reason.cells;
    picture.supporting = selected().reason.supporting_cells;
    return picture;
  }

  void draw_accuracy(TextFlow& panel) const {
    for (const Player side : {Player::x, Player::o}) {
      const Area row = panel.take(1);
      Canvas& canvas = panel.canvas();
      const std::optional<int> accuracy = review_->side(side).accuracy;
      const std::string figure = accuracy ? fmt::format("{}% accurate", *accuracy) : "no choices";
      const std::string name = players_.is_human(side)
                                   ? name_of(players_, side)
                                   : printable(to_string(players_[side]), kLongestNameShown);
      canvas.put(draw_side(canvas, row.x, row.y, side) + 1, row.y, name);
      canvas.put(row.x + row.width - text_width(figure), row.y, figure, kBold);
    }
  }

  void draw_summary(TextFlow& panel) const {
    panel.paragraph(context_.words(summary_of(*review_, game_)));
    panel.take(1);
    const auto draw_row = [&](std::string_view name, const auto& for_x, const auto& for_o) {
      panel.line(fmt::format("{:<12} {:>3} {:>3}", name, for_x, for_o));
    };
    draw_row("", 'x', 'o');
    draw_row("Blunders", review_->x.blunders, review_->o.blunders);
    draw_row("Mistakes", review_->x.mistakes, review_->o.mistakes);
    draw_row("Inaccuracies", review_->x.inaccuracies, review_->o.inaccuracies);
  }

  void draw_move(TextFlow& panel, const Layout& layout) const {
    const MoveReview& move = selected();
    panel.paragraph(fmt::format("{} {}: {}{}", symbol(move.player), context_.deed(move.action()),
                                to_string(move.verdict), move.estimated ? " (estimate)" : ""),
                    is_error(move.verdict)          ? kBad
                    : move.verdict == Verdict::best ? kGood
                                                    : kBold);
    panel.paragraph("Before: " + move.before.text);
    panel.paragraph("After:  " + move.after.text);
    if (is_error(move.verdict)) {
      const std::string better = column_list(move.better(), context_.first_column, ", ");
      panel.paragraph((move.better().size() == 1 ? "Better: column " : "Better: columns ") + better);
    }
    if (move.depth) panel.paragraph(fmt::format("Seen {} ahead", counted(*move.depth, "disc")));
    panel.paragraph(context_.words(move.reason.message));
    if (move.awaits_plan) panel.line("Finding out why" + working_dots(), kFaint);
    if (!variation_) {
      draw_values(panel, layout, game_.board_at(static_cast<std::size_t>(ply_ - 1)), move.columns,
                  context_.first_column);
    }
    const Message threats = shows_threats_ ? describe_threats(picture().board) : Message();
    panel.paragraph(context_.words(threats));
    draw_definitions(panel, sentences({move.reason.message, threats}));
  }

  std::string status() const {
    const int plies = game_.ply();
    if (!review_) return fmt::format("Reviewing: {} of {} moves{}", reviewed_.load(), plies, working_dots());
    if (variation_) return "How it is punished: " + variation_->status();
    if (ply_ == 0) return task_.is_pending() ? "Summary. Looking deeper" + working_dots() : "Summary.";
    return fmt::format("Move {} of {}{}. The values are {}'s choices.", ply_, plies,
                       review_->turning_point == ply_ ? ", the turning point" : "",
                       symbol(selected().player));
  }

  Navigator& navigator_;
  PlayContext context_;
  Game game_;
  Players players_;
  Opening opening_;
  bool order_known_;
  std::optional<Review> review_;
  /// The move on the screen; 0 for the summary.
  int ply_ = 0;
  std::optional<Variation> variation_;
  std::atomic<int> reviewed_ = 0;
  bool shows_threats_ = false;
  KeptProgress progress_;
  /// What has been found since the last frame: a draft, and the moves that have got their plans.
  std::mutex found_mutex_;
  std::optional<Review> draft_;
  std::vector<MoveReview> planned_;
  Task<std::optional<Review>> task_;
  Task<bool> planning_;
};

}  // namespace

std::unique_ptr<Screen> make_review_screen(Navigator& navigator, const PlayContext& context, const Game& game,
                                           const Players& players, const Opening& opening, bool order_known) {
  return std::make_unique<ReviewScreen>(navigator, context, game, players, opening, order_known);
}

}  // namespace connect4::cli::screen
