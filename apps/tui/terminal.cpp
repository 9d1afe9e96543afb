#include "tui/terminal.hpp"

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <string>

#include "cli/io/console.hpp"
#include "cli/io/interrupt.hpp"
#include "connect4/error.hpp"

// Last, because of their many macros.
#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

namespace connect4::cli::screen {
namespace {

/// A locale that is named but not installed, as is common over ssh, still means a UTF-8 terminal.
bool choose_locale() {
  if (std::setlocale(LC_CTYPE, "") == nullptr && terminal_has_utf8()) std::setlocale(LC_CTYPE, "C.UTF-8");
  // The fonts of the Linux console lack most of the shapes.
  const char* const name = std::getenv("TERM");
  return platform::locale_is_utf8() && (name == nullptr || std::string_view(name) != "linux");
}

short shade(Colour colour) {
  struct Shade {
    short of_256;
    short of_8;
  };
  constexpr std::array<Shade, 12> kShades{{
      {-1, -1},             // normal
      {203, COLOR_RED},     // x
      {220, COLOR_YELLOW},  // o
      {131, COLOR_RED},     // faded_x
      {136, COLOR_YELLOW},  // faded_o
      {25, COLOR_BLUE},     // board
      {17, COLOR_BLACK},    // hole
      {43, COLOR_CYAN},     // mark
      {231, COLOR_WHITE},   // bright
      {38, COLOR_CYAN},     // accent
      {35, COLOR_GREEN},    // good
      {167, COLOR_RED},     // bad
  }};
  const Shade& found = kShades.at(static_cast<std::size_t>(colour));
  return COLORS >= 256 && COLORS < 1 << 24 ? found.of_256 : found.of_8;
}

bool starts_character(char byte) { return (byte & 0xc0) != 0x80; }

/// Removes the first character of UTF-8 text, and returns the columns that it fills.
int take_columns(std::string_view& text) {
  const auto length =
      static_cast<std::size_t>(std::find_if(text.begin() + 1, text.end(), starts_character) - text.begin());
  wchar_t character = 0;
  std::mbstate_t state{};
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length is given
  const bool is_known = std::mbrtowc(&character, text.data(), length, &state) == length;
  text.remove_prefix(length);
  // What the locale does not know is shown as a question mark.
  const int width = is_known ? wcwidth(character) : -1;
  return width < 0 ? 1 : width;
}

std::optional<Input> mouse_input() {
  MEVENT event{};
  std::optional<Input> input;
  // A press and its release may arrive together.
  while (getmouse(&event) == OK) {
    if ((event.bstate & BUTTON1_PRESSED) != 0) input = Input{kClick, event.x, event.y};
    if ((event.bstate & BUTTON4_PRESSED) != 0) input = Input{kUp};
    if ((event.bstate & BUTTON5_PRESSED) != 0) input = Input{kDown};
  }
  return input;
}

/// A lone Escape is the key. Anything right behind it is Alt or a key that terminfo does not know, whose
/// letters and digits must not be taken for moves.
std::optional<Input> escape_input() {
  int next = wgetch(stdscr);
  if (next == ERR || next == kEscape) return Input{kEscape};
  if (next != '[' && next != 'O') return std::nullopt;
  do {
    next = wgetch(stdscr);
  } while (next >= ' ' && next < '@');
  const std::size_t arrow = std::string_view("ABDCHF").find(static_cast<char>(next));
  if (arrow == std::string_view::npos) return std::nullopt;
  return Input{std::array{kUp, kDown, kLeft, kRight, kHome, kEnd}.at(arrow)};
}

std::optional<Input> input_for(int code) {
  constexpr int kCtrlL = 12;
  constexpr std::pair<int, Key> kNamed[] = {
      {KEY_UP, kUp},   {KEY_DOWN, kDown}, {KEY_LEFT, kLeft},  {KEY_RIGHT, kRight}, {KEY_HOME, kHome},
      {KEY_END, kEnd}, {KEY_PPAGE, kUp},  {KEY_NPAGE, kDown}, {KEY_ENTER, kEnter}, {'\r', kEnter},
      {'\n', kEnter},  {' ', kEnter},     {KEY_F(1), '?'}};
  for (const auto& [named, key] : kNamed) {
    if (code == named) return Input{key};
  }
  if (code == KEY_MOUSE) return mouse_input();
  if (code == kEscape) return escape_input();
  if (code == kCtrlL || code == KEY_RESIZE) clearok(curscr, TRUE);
  if (code >= 'A' && code <= 'Z') return Input{code - 'A' + 'a'};
  return code > ' ' && code <= '~' ? std::optional(Input{code}) : std::nullopt;
}

}  // namespace

bool terminal_is_capable() {
  int ignored = 0;
  if (setupterm(nullptr, platform::kStandardOutput, &ignored) != OK) return false;
  const bool can_move = tigetstr("cup") != nullptr;
  del_curterm(cur_term);
  return can_move;
}

int text_width(std::string_view text) {
  int width = 0;
  while (!text.empty()) width += take_columns(text);
  return width;
}

std::string_view cut_to_width(std::string_view text, int width) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t length = text.size() - rest.size();
    width -= take_columns(rest);
    if (width < 0) return text.substr(0, length);
  }
  return text;
}

Terminal::Terminal() : has_unicode_(choose_locale()) {
  flush_output();
  screen_ = newterm(nullptr, stdout, stdin);
  if (screen_ == nullptr) throw Error("cannot use this terminal; try --plain");
  cbreak();
  noecho();
  keypad(stdscr, TRUE);
  nodelay(stdscr, TRUE);
  set_escdelay(50);
  curs_set(0);
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED, nullptr);
  mouseinterval(0);
  has_colour_ = output_has_colour() && has_colors() && start_color() == OK && use_default_colors() == OK;
}

Terminal::~Terminal() {
  flushinp();
  endwin();
  delscreen(static_cast<SCREEN*>(screen_));
}

int Terminal::width() const { return COLS; }

int Terminal::height() const { return LINES; }

void Terminal::begin_frame() { werase(stdscr); }

void Terminal::end_frame() { wrefresh(stdscr); }

short Terminal::colour_pair(const Style& style) {
  if (!has_colour_ || (style.ink == Colour::normal && style.paper == Colour::normal)) return 0;
  const auto [entry, is_new] =
      pairs_.try_emplace({style.ink, style.paper}, static_cast<short>(pairs_.size() + 1));
  if (is_new) init_pair(entry->second, shade(style.ink), shade(style.paper));
  return entry->second;
}

void Terminal::put(int x, int y, std::string_view text, const Style& style) {
  if (x < 0 || y < 0 || y >= height()) return;
  std::string shown;
  for (const char byte : cut_to_width(text, width() - x)) {
    if (has_unicode_ || (byte & 0x80) == 0) {
      shown += byte;
    } else if (starts_character(byte)) {
      shown += '?';
    }
  }
  const attr_t attributes =
      (style.bold ? A_BOLD : 0) | (style.faint ? A_DIM : 0) | (style.reverse ? A_REVERSE : 0);
  wattr_set(stdscr, attributes, colour_pair(style), nullptr);
  mvwaddstr(stdscr, y, x, shown.c_str());
}

std::optional<Input> Terminal::read(int timeout_ms) {
  throw_if_interrupted();
  if (signals_.wants_suspend()) {
    endwin();
    signals_.suspend();
    return std::nullopt;
  }
  if (signals_.was_continued()) {
    // After SIGSTOP a shell may have changed the terminal's modes and written on it.
    if (!isendwin()) reset_prog_mode();
    clearok(curscr, TRUE);
    return std::nullopt;
  }
  int code = wgetch(stdscr);
  if (code == ERR && wait_for_input(platform::kStandardInput, timeout_ms)) {
    if (!input_is_terminal()) throw Error("the terminal has gone");
    code = wgetch(stdscr);
  }
  return code == ERR ? std::nullopt : input_for(code);
}

}  // namespace connect4::cli::screen
