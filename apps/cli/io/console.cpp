#include "cli/io/console.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <mutex>
#include <system_error>

#include "cli/io/interrupt.hpp"
#include "formats/text.hpp"

namespace connect4::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kBufferBytes = std::size_t{32} * 1024;
constexpr auto kLongestHold = std::chrono::milliseconds(5);
constexpr auto kProgressInterval = std::chrono::milliseconds(100);

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// Returns 0 or the error number.
int write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(descriptor, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR || interrupted()) {
      return errno;
    }
  }
  return 0;
}

struct Console {
  void erase_progress() {
    if (progress_shown) write_all(STDERR_FILENO, "\r\x1b[K");
    progress_shown = false;
  }

  void flush() {
    if (pending.empty()) return;
    if (output_is_terminal()) erase_progress();
    if (write_error == 0) write_error = write_all(STDOUT_FILENO, pending);
    pending.clear();
    last_flush = Clock::now();
  }

  /// A command that has printed nothing may have no use for a reader.
  void check_reader() {
    if (last_flush == Clock::time_point() || write_error != 0) return;
    pollfd output{STDOUT_FILENO, 0, 0};
    if (poll(&output, 1, 0) > 0 && (output.revents & POLLERR) != 0) write_error = EPIPE;
  }

  void throw_if_failed() const {
    if (write_error == 0) return;
    if (write_error == EPIPE || write_error == EINTR) throw OutputClosed();
    throw Error("cannot write the output: " + std::generic_category().message(write_error));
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
  int write_error = 0;
  bool progress_shown = false;
  Clock::time_point last_flush;
  Clock::time_point last_progress;
};

Console console;

}  // namespace

void open_console() {
  // Each is opened the wrong way round, so that using it still fails.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

bool input_is_terminal() { return isatty(STDIN_FILENO) != 0; }

bool output_is_terminal() {
  static const bool is_terminal = isatty(STDOUT_FILENO) != 0;
  return is_terminal;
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
  write_all(STDERR_FILENO, std::string(message) + '\n');
}

void show_progress(std::string_view text) {
  static const bool is_wanted = isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb";
  const std::lock_guard lock(console.mutex);
  console.flush();
  console.check_reader();
  console.throw_if_failed();
  if (!is_wanted || (console.progress_shown && Clock::now() - console.last_progress < kProgressInterval))
    return;
  // A line that wrapped could not be erased.
  winsize size{};
  const std::size_t width =
      ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
  write_all(STDERR_FILENO, "\r" + std::string(text.substr(0, width - 1)) + "\x1b[K");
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
