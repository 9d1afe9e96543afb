#include <fmt/core.h>

#include <utility>

#include "cli/output/learning_text.hpp"
#include "tui/screen.hpp"
#include "tui/task.hpp"
#include "tui/widgets.hpp"

namespace connect4::cli::screen {
namespace {

/// The outcome of every column of the standard board, wherever the user leads.
class ExplorerScreen final : public Screen {
 public:
  ExplorerScreen(Navigator& navigator, Game game)
      : navigator_(navigator),
        context_(navigator.new_context()),
        game_(std::move(game)),
        picker_({Rules(), context_.first_column}) {
    find_values();
  }

  bool update() override {
    if (auto found = valuing_.take(); found && *found) values_ = std::move(**found);
    return valuing_.is_pending();
  }

  void draw(Canvas& canvas) override {
    const std::optional<Layout> layout = lay_out(canvas, game_.rules());
    if (!layout) return;
    const Board& board = game_.board();
    BoardPicture picture(game_);
    if (!board.is_over()) picture.cursor = picker_.cursor();
    draw_picture(canvas, *layout, picture, context_.first_column);

    TextFlow panel(canvas, layout->panel);
    draw_title(panel, std::string(opening_name(board).value_or("Openings")), game_.rules());
    panel.paragraph(format_moves(game_.moves(), {Rules(), context_.first_column}), kFaint);
    panel.take(1);
    if (layout->has_room_for_values()) draw_values(panel, *layout, board, values_, context_.first_column);
    for (const Branch& branch : branches_of(board))
      panel.paragraph(branch_line(branch, values_, context_.first_column));
    canvas.put(layout->board.x, layout->status_y,
               board.is_over() ? "The game is over." : fmt::format("{} to move.", symbol(board.to_move())),
               kBold);
    canvas.help_line(layout->board.x, layout->help_y(),
                     {{canvas.glyph("←→", "Arrows"), "aim"},
                      {"u", "undo", 'u'},
                      {"n", "named line", 'n'},
                      {"x", "train x", 'x'},
                      {"o", "train o", 'o'},
                      {"m", "back", 'm'}});
  }

  void press(Key key) override {
    if (key == 'x' || key == 'o') return train(key == 'x' ? Player::x : Player::o);
    const Board before = game_.board();
    if (key == 'u' || key == kUp) {
      game_.undo();
    } else if (key == 'r' || key == kDown) {
      game_.redo();
    } else if (key == 'n') {
      game_ = Game(Rules(), named_openings()[named_++ % named_openings().size()].moves);
    } else if (const std::optional<int> column = picker_.press(key); column && before.can_drop(*column)) {
      game_.play(*column);
    }
    if (game_.board() != before) find_values();
  }

  std::vector<KeyHelp> help(const Canvas& canvas) const override {
    std::vector<KeyHelp> keys = picker_.help(canvas);
    keys.insert(keys.end(), {{"u, r", "Undo and redo"},
                             {"n", "Go to the next opening that has a name"},
                             {"x, o", "Drill that side, along this line"}});
    return keys;
  }

 private:
  void find_values() {
    values_ = ColumnValues(game_.rules());
    valuing_.cancel();
    if (game_.is_over()) return;
    valuing_.start([this, board = game_.board()](const Limits& limits) {
      return value_columns(context_.solver, board, limits);
    });
  }

  void train(Player side) {
    if (game_.is_over()) return;
    navigator_.open(
        make_card_screen(navigator_, {.kind = Activity::Kind::opening, .line = game_.moves(), .side = side}));
  }

  Navigator& navigator_;
  PlayContext context_;
  Game game_;
  ColumnPicker picker_;
  ColumnValues values_;
  std::size_t named_ = 0;
  Task<std::optional<ColumnValues>> valuing_;
};

}  // namespace

std::unique_ptr<Screen> make_explorer_screen(Navigator& navigator, const Game& game) {
  return std::make_unique<ExplorerScreen>(navigator, game);
}

}  // namespace connect4::cli::screen
