#include "tui/app.hpp"

#include <utility>

#include "cli/io/console.hpp"
#include "cli/io/interrupt.hpp"
#include "tui/screen.hpp"

namespace connect4::cli::screen {
namespace {

constexpr int kBusyFrameMs = 20;
constexpr int kListeningFrameMs = 50;
/// A signal that another thread takes does not end the wait for a key, so the wait is never long.
constexpr int kIdleFrameMs = 250;

/// A stack of pages, with the start menu at the bottom.
class App final : public Navigator {
 public:
  explicit App(const PlayContext& context) : context_(context) {}

  void open(std::unique_ptr<Screen> screen) override {
    screens_.push_back(std::move(screen));
    has_new_top_ = true;
  }

  void quit() override { is_running_ = false; }

  PlayContext new_context() override {
    const PlayContext context = context_;
    context_.seed = Random(context_.seed).next();
    return context;
  }

  void run() {
    Terminal terminal;
    while (is_running_) {
      Screen& top = *screens_.back();
      if (std::exchange(has_new_top_, false)) top.on_shown();
      int wait_ms = kIdleFrameMs;
      for (const std::unique_ptr<Screen>& screen : screens_) {
        if (screen->keep_up()) wait_ms = kListeningFrameMs;
      }
      const bool is_busy = !shows_help_ && top.update();
      Canvas canvas(terminal);
      terminal.begin_frame();
      shows_help_ ? draw_help(canvas) : top.draw(canvas);
      terminal.end_frame();

      const std::optional<Input> input = terminal.read(is_busy ? kBusyFrameMs : wait_ms);
      if (!input) continue;
      press(input->key == kClick ? canvas.key_at(input->x, input->y).value_or(kClick) : input->key);
    }
  }

  void say_farewell() const {
    for (const std::unique_ptr<Screen>& screen : screens_) print(screen->farewell());
  }

 private:
  void press(Key key) {
    if (key == 'q') {
      quit();
    } else if (shows_help_ || key == '?') {
      shows_help_ = !shows_help_;
    } else if (key != 'm' && (key != kEscape || screens_.back()->takes_escape())) {
      screens_.back()->press(key);
    } else if (screens_.size() > 1) {
      screens_.pop_back();
      has_new_top_ = true;
    }
  }

  void draw_help(Canvas& canvas) const {
    constexpr int kKeysWidth = 17;
    std::vector<KeyHelp> actions = screens_.back()->help(canvas);
    if (screens_.size() > 1) actions.push_back({"m or Esc", "Go back"});
    actions.push_back({"q", "Quit"});
    const std::string rules = screens_.back()->rules_text();
    const int rules_rows = rules.empty() ? 0 : (static_cast<int>(rules.size()) / 66) + 2;
    TextFlow page(canvas, canvas.centred(72, rules_rows + static_cast<int>(actions.size()) + 4));
    page.paragraph(rules);
    if (!rules.empty()) page.take(1);
    page.line("Keys", kBold);
    page.take(1);
    for (const KeyHelp& action : actions) {
      const Area row = page.take(1);
      if (row.height == 0) break;
      canvas.put(row.x, row.y, action.keys, kAccent);
      canvas.put(row.x + kKeysWidth, row.y, action.words);
    }
    page.take(1);
    page.line("Press any key to close this page.", kFaint);
  }

  PlayContext context_;
  std::vector<std::unique_ptr<Screen>> screens_;
  bool has_new_top_ = false;
  bool shows_help_ = false;
  bool is_running_ = true;
};

}  // namespace

bool can_run_app() { return is_on_terminal() && terminal_is_capable(); }

void run_app(const PlayContext& context, const Rules& rules, OpeningRule opening,
             std::optional<KeptGame> game, const std::string& message) {
  run_app(context, [&](Navigator& app) {
    app.open(make_menu_screen(app, rules, opening));
    if (game) app.open(make_game_screen(app, std::move(*game), message));
  });
}

void run_app(const PlayContext& context, const std::function<void(Navigator&)>& open_pages) {
  App app(context);
  open_pages(app);
  try {
    app.run();
  } catch (const Interrupted&) {
    app.say_farewell();
    throw;
  }
  app.say_farewell();
}

}  // namespace connect4::cli::screen
