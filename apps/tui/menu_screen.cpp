#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "formats/text.hpp"
#include "tui/screen.hpp"
#include "tui/widgets.hpp"

namespace connect4::cli::screen {
namespace {

/// A number that Left and Right turn, round and round.
struct Setting {
  int value;
  int least;
  int most;

  void turn(int step) { value = least + ((value - least + step + (most - least + 1)) % (most - least + 1)); }
  std::size_t index() const { return static_cast<std::size_t>(value); }
};

/// A line of the menu: something to do, a setting, or both.
struct Entry {
  std::string name;
  std::string note;
  std::function<void()> action = {};
  Setting* setting = nullptr;
  std::string value = {};
  bool starts_group = false;
};

class MenuScreen final : public Screen {
 public:
  MenuScreen(Navigator& navigator, const Rules& rules, OpeningRule opening)
      : navigator_(navigator),
        variant_{static_cast<int>(rules.variant()), 0, static_cast<int>(kVariants.size()) - 1},
        opening_{static_cast<int>(opening), 0, static_cast<int>(kOpeningRules.size()) - 1},
        width_{rules.width(), Rules::kMinSide, Rules::kMaxSide},
        height_{rules.height(), Rules::kMinSide, Rules::kMaxSide},
        connect_{rules.connect(), Rules::kMinConnect, Rules::kMaxConnect} {}

  void on_shown() override {
    const int before = unfinished_.empty() ? 0 : 1;
    unfinished_ = stored_games().games;
    std::erase_if(unfinished_, [](const StoredGame& stored) {
      return stored.saved.game.is_over() || !can_play(stored.saved.players);
    });
    selected_ = unfinished_.empty() ? std::max(0, selected_ - before) : 0;
  }

  void draw(Canvas& canvas) override {
    constexpr int kWidth = 48;
    constexpr int kValueX = 27;
    const std::vector<Entry> all = entries();
    const auto count = static_cast<int>(all.size());
    const bool is_roomy = canvas.height() >= count + 10;
    const Area area = canvas.centred(kWidth, count + (is_roomy ? 10 : 1));
    TextFlow page(canvas, {area.x, area.y, area.width, area.height - 1});
    if (is_roomy) draw_logo(page);

    for (int index = std::max(0, selected_ - page.rest().height + 1); index < count; ++index) {
      const Entry& entry = all[static_cast<std::size_t>(index)];
      if (entry.starts_group && is_roomy) page.take(1);
      const Area row = page.take(1);
      if (row.height == 0) break;
      const bool is_selected = index == selected_;
      canvas.put(row.x, row.y, is_selected ? canvas.glyph("▸", ">") : " ", kAccent);
      canvas.put(row.x + 1, row.y, fmt::format(" {:<24}", entry.name), is_selected ? kReverse : Style{});
      canvas.on_click(row, item_key(kParts * index));
      if (entry.setting == nullptr) {
        canvas.put(row.x + kValueX + 2, row.y, fmt::format("{:^13}", entry.value), kFaint);
        continue;
      }
      const Style arrows = is_selected ? kAccent : kFaint;
      int x = canvas.put(row.x + kValueX, row.y, canvas.glyph("◂ ", "< "), arrows);
      x = canvas.put(x, row.y, fmt::format("{:^13}", entry.value), is_selected ? kBold : Style{});
      canvas.put(x, row.y, canvas.glyph(" ▸", " >"), arrows);
      canvas.on_click({row.x + kValueX - 1, row.y, 3, 1}, item_key((kParts * index) + kLess));
      canvas.on_click({row.x + kValueX + 2, row.y, 16, 1}, item_key((kParts * index) + kMore));
    }
    page.take(1);
    page.paragraph(problem_.empty() ? all[static_cast<std::size_t>(selected_)].note : problem_,
                   problem_.empty() ? Style{} : kBad);
    canvas.help_line(area.x, area.y + area.height - 1,
                     {{canvas.glyph("↑↓", "Up/Down"), "choose"},
                      {canvas.glyph("←→", "Left/Right"), "change"},
                      {"Enter", "go", kEnter}});
  }

  void press(Key key) override {
    problem_.clear();
    const std::vector<Entry> all = entries();
    const auto count = static_cast<int>(all.size());
    if (const std::optional<int> item = clicked_item(key)) {
      selected_ = *item / kParts;
      key = *item % kParts == kLess ? kLeft : *item % kParts == kMore ? kRight : kEnter;
    }
    const Entry& entry = all[static_cast<std::size_t>(selected_)];
    if (key == kUp || key == kDown) {
      selected_ = (selected_ + count + (key == kUp ? -1 : 1)) % count;
    } else if (key == kEnter && entry.action) {
      try {
        entry.action();
      } catch (const Error& error) {
        problem_ = error.what();
      }
    } else if (entry.setting != nullptr && (key == kLeft || key == kRight || key == kEnter)) {
      entry.setting->turn(key == kLeft ? -1 : 1);
    }
  }

  std::vector<KeyHelp> help(const Canvas& canvas) const override {
    return {{canvas.glyph("↑ ↓", "Up, Down"), "Choose a line"},
            {canvas.glyph("← →", "Left, Right"), "Change the setting on it"},
            {"Enter or click", "Start"}};
  }

 private:
  /// Each line has three parts to click: its name and its two arrows.
  static constexpr int kParts = 3;
  static constexpr int kLess = 1;
  static constexpr int kMore = 2;

  static void draw_logo(TextFlow& page) {
    const Area row = page.take(2);
    Canvas& canvas = page.canvas();
    int x = canvas.put(row.x + 2, row.y, "C O N N E C T   F O U R", kBold) + 2;
    for (const Player side : {Player::x, Player::o, Player::x, Player::o}) {
      const bool is_x = side == Player::x;
      x = canvas.put(x, row.y, is_x ? canvas.glyph(" ● ", " X ") : canvas.glyph(" ○ ", " O "),
                     {.ink = is_x ? Colour::x : Colour::o, .paper = Colour::board, .bold = true});
    }
  }

  Variant variant() const { return kVariants.at(variant_.index()); }
  OpeningRule opening() const { return kOpeningRules.at(opening_.index()); }

  Rules rules() const {
    const Rules usual = Rules::of(variant());
    return usual.has_fixed_size() ? usual : Rules(width_.value, height_.value, connect_.value, variant());
  }

  std::optional<Difficulty> difficulty() const {
    if (difficulty_.value == 0) return std::nullopt;
    return kDifficulties.at(difficulty_.index() - 1);
  }

  std::vector<Entry> entries() {
    const Level level = kLevels.at(level_.index());
    const Seat computer = Seat::level(to_string(level));
    const Players against = side_.value == 0 ? Players{.o = computer} : Players{.x = computer};

    const auto size = [this](Setting& setting) { return rules().has_fixed_size() ? nullptr : &setting; };

    std::vector<Entry> all{
        {"Play the computer", std::string(describe(level)) + ".", [=, this] { start(against); }, &level_,
         computer.program},
        {"Two players", "Take turns at this keyboard.", [this] { start({}); }},
        {"Watch the computer", "The level " + computer.program + " plays itself.",
         [=, this] { start({computer, computer}); }},
        {"Puzzles", "Find the one move that wins, or that holds the draw.",
         [this] {
           require_no_variant(rules(), "Puzzles");
           navigator_.open(make_puzzle_screen(navigator_, rules(), difficulty()));
         },
         &difficulty_, std::string(difficulty() ? to_string(*difficulty()) : "mixed")},
        {"Saved games", "Go on with a game, review one, or see your results.",
         [this] { navigator_.open(make_games_screen(navigator_)); }},
        {"Learn", "Lessons, rated puzzles, openings and your progress.",
         [this] { navigator_.open(make_learn_screen(navigator_)); }},
        {"You play",
         "Your side against the computer.",
         {},
         &side_,
         side_.value == 0 ? "x, first" : "o, second",
         true},
        {"Columns", "The standard board has 7.", {}, size(width_), std::to_string(rules().width())},
        {"Rows", "The standard board has 6.", {}, size(height_), std::to_string(rules().height())},
        {"Discs to connect",
         "The standard game needs 4 in a row.",
         {},
         size(connect_),
         std::to_string(rules().connect())},
        {"Variant", std::string(describe(variant())), {}, &variant_, std::string(title_of(variant()))},
        {"Opening", std::string(describe(opening())), {}, &opening_, std::string(title_of(opening()))},
        {"Quit", "", [this] { navigator_.quit(); }, nullptr, "", true},
    };
    if (!unfinished_.empty()) {
      const SavedGame& last = unfinished_.front().saved;
      const std::string second = name_of(last.players, Player::o);
      const std::string note = fmt::format("{} against {}, after {}.", name_of(last.players, Player::x),
                                           second == last.players.o.name ? second : lower_case(second),
                                           counted(last.game.ply(), "move"));
      all.insert(all.begin(), {"Continue the last game", note, [this] { resume(); }});
    }
    return all;
  }

  void start(const Players& players) {
    KeptGame kept = KeptGame::start(Game(rules()), players, opening());
    kept.keep_automatically();
    navigator_.open(make_game_screen(navigator_, std::move(kept)));
  }

  void resume() {
    std::vector<std::string> skipped;
    std::optional<KeptGame> kept = resume_last_game(unfinished_, {}, skipped);
    if (!kept) throw Error("Another connect4 has that game open.");
    navigator_.open(make_game_screen(navigator_, std::move(*kept)));
  }

  Navigator& navigator_;
  Setting level_{static_cast<int>(Level::medium), 0, static_cast<int>(kLevels.size()) - 1};
  /// 0 for each in turn.
  Setting difficulty_{0, 0, static_cast<int>(kDifficulties.size())};
  Setting side_{0, 0, 1};
  Setting variant_;
  Setting opening_;
  Setting width_;
  Setting height_;
  Setting connect_;
  std::vector<StoredGame> unfinished_;
  int selected_ = 0;
  std::string problem_;
};

}  // namespace

std::unique_ptr<Screen> make_menu_screen(Navigator& navigator, const Rules& rules, OpeningRule opening) {
  return std::make_unique<MenuScreen>(navigator, rules, opening);
}

}  // namespace connect4::cli::screen
