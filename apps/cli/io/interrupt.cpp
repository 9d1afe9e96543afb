#include "io/interrupt.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "io/exit_status.hpp"

namespace connect4::cli {
namespace {

std::atomic<bool> flag{false};
/// Any thread may get the signal; this pipe wakes the one that waits for input.
std::array<int, 2> wake_pipe{-1, -1};

/// 0 for a free place. A match has two engines.
std::array<std::atomic<pid_t>, 8> process_groups{};

void kill_process_groups() {
  for (const pid_t group : process_groups) {
    if (group != 0) kill(-group, SIGKILL);
  }
}

void on_interrupt(int /*signal*/) {
  if (!flag) return interrupt();
  kill_process_groups();
  _exit(static_cast<int>(ExitStatus::interrupted));
}

void on_fatal_signal(int number) {
  kill_process_groups();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void handle(int number, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  sigaction(number, &action, nullptr);
}

}  // namespace

void catch_interrupts() {
  if (pipe(wake_pipe.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  for (const int end : wake_pipe) fcntl(end, F_SETFD, FD_CLOEXEC);
  handle(SIGINT, on_interrupt);
  handle(SIGPIPE, SIG_IGN);
  handle(SIGXFSZ, SIG_IGN);
  for (const int number : {SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction inherited{};
    sigaction(number, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) handle(number, on_fatal_signal);  // as it is under nohup
  }
}

void adopt_process_group(pid_t group) {
  for (std::atomic<pid_t>& place : process_groups) {
    if (pid_t vacant = 0; place.compare_exchange_strong(vacant, group)) return;
  }
}

void release_process_group(pid_t group) {
  for (std::atomic<pid_t>& place : process_groups) {
    if (place == group) place = 0;
  }
}

const std::atomic<bool>& interrupt_flag() { return flag; }

Limits interruptible() {
  Limits limits;
  limits.stop = &flag;
  return limits;
}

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
