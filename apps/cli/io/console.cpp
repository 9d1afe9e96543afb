#include "cli/io/console.hpp"

#include <chrono>
#include <cstdlib>
#include <mutex>
#include <system_error>

#include "connect4/error.hpp"
#include "formats/text.hpp"
#include "platform/streams.hpp"

namespace connect4::cli {
namespace {

using platform::kStandardError;
using platform::kStandardOutput;
using platform::write_all;
using Clock = std::chrono::steady_clock;

constexpr std::size_t kBufferBytes = std::size_t{32} * 1024;
constexpr auto kLongestHold = std::chrono::milliseconds(5);
constexpr auto kProgressInterval = std::chrono::milliseconds(100);

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

struct Console {
  void erase_progress() {
    if (progress_shown) write_all(kStandardError, "\r\x1b[K");
    progress_shown = false;
  }

  void flush() {
    if (pending.empty()) return;
    if (output_is_terminal()) erase_progress();
    if (!write_error) write_error = write_all(kStandardOutput, pending);
    pending.clear();
    last_flush = Clock::now();
  }

  /// A command that has printed nothing may have no use for a reader.
  void check_reader() {
    if (last_flush != Clock::time_point() && !write_error && platform::reader_has_gone(kStandardOutput))
      write_error = make_error_code(std::errc::broken_pipe);
  }

  void throw_if_failed() const {
    if (!write_error) return;
    if (write_error == std::errc::broken_pipe || write_error == std::errc::interrupted) throw OutputClosed();
    throw Error("cannot write the output: " + write_error.message());
  }

  void add(std::string_view text, std::string_view ending) {
    const std::lock_guard lock(mutex);
    pending.append(text).append(ending);
    if (output_is_terminal() || pending.size() >= kBufferBytes || Clock::now() - last_flush >= kLongestHold)
      flush();
    throw_if_failed();
  }

  std::mutex mutex;
  std::string pending;
  std::error_code write_error;
  bool progress_shown = false;
  Clock::time_point last_flush;
  Clock::time_point last_progress;
};

Console console;

}  // namespace

bool input_is_terminal() { return platform::is_terminal(platform::kStandardInput); }

bool output_is_terminal() {
  static const bool known = platform::is_terminal(kStandardOutput);
  return known;
}

bool output_has_colour() {
  return output_is_terminal() && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

bool terminal_has_utf8() {
  for (const char* const name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string locale = lower_case(environment(name));
    if (!locale.empty())
      return locale.find("utf-8") != std::string::npos || locale.find("utf8") != std::string::npos;
  }
  return false;
}

void print(std::string_view text) { console.add(text, ""); }

void print_line(std::string_view text) { console.add(text, "\n"); }

void flush_output() {
  const std::lock_guard lock(console.mutex);
  console.flush();
  console.throw_if_failed();
}

void print_error(std::string_view message) { print_note("connect4: " + printable(message, 1000)); }

void print_note(std::string_view message) {
  const std::lock_guard lock(console.mutex);
  console.flush();
  console.erase_progress();
  write_all(kStandardError, std::string(message) + '\n');
}

bool shows_progress() {
  static const bool is_wanted = platform::is_terminal(kStandardError) && environment("TERM") != "dumb";
  return is_wanted;
}

void show_progress(std::string_view text) {
  const std::lock_guard lock(console.mutex);
  console.flush();
  console.check_reader();
  console.throw_if_failed();
  if (!shows_progress() ||
      (console.progress_shown && Clock::now() - console.last_progress < kProgressInterval))
    return;
  // A line that wrapped could not be erased.
  const std::size_t width = platform::terminal_columns(kStandardError);
  write_all(kStandardError, "\r" + std::string(text.substr(0, width - 1)) + "\x1b[K");
  console.progress_shown = true;
  console.last_progress = Clock::now();
}

void clear_progress() noexcept {
  const std::lock_guard lock(console.mutex);
  console.erase_progress();
}

void close_console() noexcept {
  const std::lock_guard lock(console.mutex);
  console.flush();
  console.erase_progress();
}

std::string with_separators(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

}  // namespace connect4::cli
