#include "platform/streams.hpp"

#include <fcntl.h>
#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "platform/signals.hpp"

namespace connect4::platform {
namespace {

short poll_one(int stream, short events, int timeout_ms) {
  pollfd watched{stream, events, 0};
  poll(&watched, 1, timeout_ms);
  return watched.revents;
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

void reserve_standard_streams() {
  // Each is opened the wrong way round, so that using it still fails.
  for (const int stream : {kStandardInput, kStandardOutput, kStandardError}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == kStandardInput ? O_WRONLY : O_RDONLY);
  }
}

bool is_terminal(int stream) { return isatty(stream) != 0; }

std::size_t terminal_columns(int stream) {
  winsize size{};
  return ioctl(stream, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

bool locale_is_utf8() { return std::string_view(nl_langinfo(CODESET)) == "UTF-8"; }

bool wait_for_input(int stream, int timeout_ms) {
  std::array<pollfd, 2> watched{{{stream, POLLIN, 0}, {interrupt_stream(), POLLIN, 0}}};
  const int ready = poll(watched.data(), watched.size(), timeout_ms);
  throw_if_interrupted();
  return ready > 0;
}

std::optional<std::size_t> read_some(int stream, std::span<char> bytes) {
  const ssize_t count = read(stream, bytes.data(), bytes.size());
  if (count >= 0) return static_cast<std::size_t>(count);
  if (errno == EINTR || errno == EAGAIN) return std::nullopt;
  throw std::system_error(errno, std::generic_category());
}

std::error_code write_all(int stream, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(stream, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      poll_one(stream, POLLOUT, -1);
    } else if (errno != EINTR || interrupted()) {
      return {errno, std::generic_category()};
    }
  }
  return {};
}

bool can_write_now(int stream) { return poll_one(stream, POLLOUT, 0) != 0; }

bool reader_has_gone(int stream) { return (poll_one(stream, 0, 0) & POLLERR) != 0; }

}  // namespace connect4::platform
