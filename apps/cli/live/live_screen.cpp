#include <fmt/core.h>

#include <utility>

#include "cli/io/console.hpp"
#include "cli/live/front_ends.hpp"
#include "cli/live/invitation_page.hpp"
#include "cli/live/words.hpp"
#include "cli/output/move_text.hpp"
#include "connect4/describe.hpp"
#include "formats/text.hpp"
#include "tui/app.hpp"
#include "tui/move_picker.hpp"
#include "tui/screen.hpp"
#include "tui/widgets.hpp"

namespace connect4::cli {
namespace screen {
namespace {

using Kind = LiveCommand::Kind;

/// A message takes several turns of the network's loop, and a frame should not wait for the next.
constexpr int kTurnsPerFrame = 4;
constexpr int kTallPanel = 12;

class LiveScreen final : public Screen {
 public:
  LiveScreen(Navigator& navigator, LiveClient& client)
      : navigator_(navigator),
        client_(client),
        context_(navigator.new_context()),
        picker_({game().rules(), context_.first_column}) {}

  bool keep_up() override {
    const bool was_mine = client_.is_my_turn();
    const int known = live().last_number();
    for (int turn = 0; turn < kTurnsPerFrame; ++turn) client_.run({});
    for (const LiveClient::News& news : client_.take_news()) {
      message_ = news.words;
      if (!news.game) continue;
      drops_.start(*news.game, news.is_move ? 1 : 0);
      asks_to_resign_ = false;
    }
    picker_.follow(game().board(), live().opening(), client_.is_my_turn());
    const LiveEvent* const offer = client_.offer_to_answer();
    if ((client_.is_my_turn() && !was_mine) || (offer != nullptr && offer->number > known)) {
      print("\a");
      flush_output();
    }
    return true;
  }

  bool update() override { return drops_.is_running() || (client_.is_online() && client_.awaits_answer()); }

  void draw(Canvas& canvas) override {
    is_visible_ = false;
    if (live().has_free_seat())
      return draw_invitation(canvas, client_.link().text(), message_.empty() ? status() : message_);
    const std::optional<Layout> layout = lay_out(canvas, game().rules());
    if (!layout) return;
    is_visible_ = true;
    BoardPicture picture = drops_.is_running() ? drops_.picture(game()) : BoardPicture(game());
    if (!drops_.is_running()) picker_.mark(picture);
    draw_picture(canvas, *layout, picture, context_.first_column);

    TextFlow panel(canvas, layout->panel);
    const bool is_tall = layout->panel.height >= kTallPanel;
    if (is_tall) draw_title(panel, "Live game", game().rules());
    for (const Player side : {Player::x, Player::o}) draw_player(panel, side, is_tall);
    if (is_tall) {
      if (live().draws() > 0) panel.line(counted(live().draws(), "draw"), kFaint);
      if (client_.presence().watchers > 0)
        panel.line(counted(client_.presence().watchers, "watcher"), kFaint);
      panel.take(1);
    }
    panel.paragraph(live().open_offer() != nullptr && message_.empty()
                        ? event_words(live(), *live().open_offer())
                        : message_);
    panel.paragraph(std::string(describe_ending(game().board())));
    if (game().ply() == 0 || live().opening().is_pending()) panel.paragraph(rules_text(), kFaint);
    panel.take(1);
    if (panel.rest().height > 0) draw_move_list(panel, game(), game().ply(), context_.first_column);
    canvas.put(layout->board.x, layout->status_y, status(), game().is_over() ? kAccent : kBold);
    canvas.help_line(layout->board.x, layout->help_y(), help_line(canvas));
  }

  void press(Key key) override {
    if (key == 'c' && game().is_over())
      navigator_.open(make_review_screen(navigator_, context_, game(), live().players(), live().opening()));
    if (!is_visible_ || !client_.side()) return;
    if (std::exchange(asks_to_resign_, false)) {
      if (key == 'y') client_.send({Kind::resign});
    } else if (client_.offer_to_answer() != nullptr && (key == 'y' || key == 'n')) {
      client_.send({key == 'y' ? Kind::accept : Kind::decline});
    } else if (game().is_over()) {
      if (key == 'a') client_.send({.kind = Kind::offer, .offer = Offer::rematch});
    } else if ((key == 'd' || key == 'u') && !picker_.claims(key)) {
      client_.send({.kind = Kind::offer, .offer = key == 'd' ? Offer::draw : Offer::takeback});
    } else if (key == 'r') {
      asks_to_resign_ = true;
    } else if (key == 'h' || key == 'v') {
      message_ = "Hints and values are off in a live game.";
    } else if (const std::optional<int> column = picker_.press(key); column && client_.is_my_turn()) {
      message_ = why_not(game(), live().opening(), *column, context_.first_column);
      if (message_.empty()) client_.send({.action = Action::of(*column)});
    }
  }

  std::vector<KeyHelp> help(const Canvas& canvas) const override {
    std::vector<KeyHelp> keys = picker_.help(canvas);
    keys.insert(keys.end(), {{"d", "Offer a draw"},
                             {"u", "Ask to take back your last move"},
                             {"y, n", "Accept or decline an offer"},
                             {"r", "Resign"},
                             {"a", "After the game: play again, taking turns to begin"},
                             {"c", "After the game: the coach's review"}});
    return keys;
  }

  std::string rules_text() const override {
    return describe_rules(game().rules().variant(), live().opening().rule);
  }
  bool takes_escape() const override { return picker_.claims(kEscape); }

  std::string farewell() const override {
    const std::string board = game().ply() > 0 ? draw_board(game().board()) : "";
    if (!game().is_over())
      return board + "To go on with this game: connect4 join '" + client_.link().text() + "'\n";
    return board + result() + " To review the game: " + context_.review_command(game()) + "\n";
  }

 private:
  const LiveGame& live() const { return client_.live(); }
  const Game& game() const { return live().game(); }

  void draw_player(TextFlow& panel, Player side, bool is_tall) const {
    Canvas& canvas = panel.canvas();
    const bool is_to_move = !game().is_over() && live().actor() == side;
    const bool is_there = client_.is_online() && client_.presence().connected[static_cast<std::size_t>(side)];
    std::string name = live().players().seat(side).name;
    if (name.empty()) name = side == client_.side() ? "You" : "Player";
    std::string detail = is_there ? "connected" : "away";
    if (live().clock()) detail = clock_words(client_.time_left(side)) + "  " + detail;

    if (is_tall) panel.take(1);
    const Area row = panel.take(1);
    if (row.height == 0) return;
    const int x = draw_side(canvas, row.x, row.y, side) + 1;
    const std::string text = is_tall ? name : printable(name, 8) + "  " + detail;
    canvas.put(x, row.y, cut_to_width(text, row.x + row.width - x - 3), is_to_move ? kBold : Style{});
    canvas.put(row.x + row.width - 2, row.y, fmt::format("{:>2}", live().wins(side)), kBold);
    if (is_tall) canvas.put(x, panel.take(1).y, detail, is_there ? Style{} : kBad);
  }

  std::string result() const {
    const std::optional<Player> winner = game().result()->winner;
    if (!winner) return "The game is a draw.";
    return winner == client_.side() ? "You win!" : live_name(live(), *winner) + " wins!";
  }

  std::string status() const {
    if (!client_.is_online()) return "Connecting to the server" + working_dots();
    if (live().has_free_seat()) return waiting_words(client_.link());
    if (asks_to_resign_) return "Resign this game?";
    if (game().is_over()) return result();
    if (std::string prompt = picker_.prompt(); !prompt.empty()) return prompt;
    if (live().awaits_side()) return "The second player is choosing a side.";
    return client_.is_my_turn() ? "Your move." : live_name(live(), live().actor()) + " to move.";
  }

  std::vector<KeyHelp> help_line(const Canvas& canvas) const {
    if (asks_to_resign_) return {{"y", "resign", 'y'}, {"n", "play on", 'n'}};
    std::vector<KeyHelp> actions;
    if (client_.offer_to_answer() != nullptr) {
      actions = {{"y", "accept", 'y'}, {"n", "decline", 'n'}};
    } else if (client_.side() && game().is_over()) {
      actions = {{"a", "play again", 'a'}};
    } else if (client_.side()) {
      actions = picker_.help_line_entries(canvas);
      if (!picker_.claims('d')) actions.push_back({"d", "draw", 'd'});
      actions.insert(actions.end(), {{"u", "take back", 'u'}, {"r", "resign", 'r'}});
    }
    if (game().is_over()) actions.push_back({"c", "review", 'c'});
    return actions;
  }

  Navigator& navigator_;
  LiveClient& client_;
  PlayContext context_;
  MovePicker picker_;
  Drops drops_;
  std::string message_;
  bool asks_to_resign_ = false;
  bool is_visible_ = true;
};

}  // namespace
}  // namespace screen

void play_live_game_on_screen(LiveClient& client, const PlayContext& context) {
  screen::run_app(context, [&](screen::Navigator& navigator) {
    navigator.open(std::make_unique<screen::LiveScreen>(navigator, client));
  });
}

}  // namespace connect4::cli
