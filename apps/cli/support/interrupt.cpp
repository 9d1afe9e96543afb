#include "support/interrupt.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "support/command.hpp"

namespace connect4::cli {
namespace {

std::atomic<bool> flag{false};
/// Any thread may get the signal; this pipe wakes the one that waits for input.
std::array<int, 2> wake_pipe{-1, -1};

void on_interrupt(int /*signal*/) {
  if (flag) _exit(static_cast<int>(ExitStatus::interrupted));
  interrupt();
}

/// Keeps the pipe off a standard descriptor that was closed, where it would be taken for input or output.
int moved_above_standard(int descriptor) {
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close(descriptor);
  return moved;
}

}  // namespace

void catch_interrupts() {
  if (pipe(wake_pipe.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  for (int& end : wake_pipe) end = moved_above_standard(end);
  struct sigaction action{};
  action.sa_handler = on_interrupt;
  sigaction(SIGINT, &action, nullptr);
  action.sa_handler = SIG_IGN;
  sigaction(SIGPIPE, &action, nullptr);
  sigaction(SIGXFSZ, &action, nullptr);
}

const std::atomic<bool>& interrupt_flag() { return flag; }

bool interrupted() { return flag; }

void throw_if_interrupted() {
  if (flag) throw Interrupted();
}

void interrupt() {
  if (flag.exchange(true)) return;
  const int saved_errno = errno;
  [[maybe_unused]] const ssize_t written = write(wake_pipe[1], "", 1);
  errno = saved_errno;
}

bool wait_for_input(int descriptor, int timeout_ms) {
  std::array<pollfd, 2> watched{{{descriptor, POLLIN, 0}, {wake_pipe[0], POLLIN, 0}}};
  const int ready = poll(watched.data(), watched.size(), timeout_ms);
  throw_if_interrupted();
  return ready > 0;
}

}  // namespace connect4::cli
