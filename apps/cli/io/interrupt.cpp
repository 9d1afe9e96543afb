#include "cli/io/interrupt.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "cli/io/exit_status.hpp"

namespace connect4::cli {
namespace {

std::atomic<bool> flag{false};
std::atomic<bool> came_from_terminal{false};
/// Any thread may get the signal; this pipe wakes the one that waits for input.
std::array<int, 2> wake_pipe{-1, -1};

/// 0 for a free place. A match has two engines.
std::array<std::atomic<pid_t>, 8> process_groups{};

void kill_process_groups() {
  for (const pid_t group : process_groups) {
    if (group != 0) kill(-group, SIGKILL);
  }
}

/// In a signal handler too, where the signal is blocked.
void die_by(int number) {
  std::signal(number, SIG_DFL);
  sigset_t just_it;
  sigemptyset(&just_it);
  sigaddset(&just_it, number);
  pthread_sigmask(SIG_UNBLOCK, &just_it, nullptr);
  std::raise(number);
}

void on_interrupt(int /*number*/, siginfo_t* origin, void* /*context*/) {
  const bool is_second = flag;
  interrupt(*origin);
  if (!is_second) return;
  kill_process_groups();
  die_if_interrupted_by_key();
  _exit(static_cast<int>(ExitStatus::interrupted));
}

void on_fatal_signal(int number, siginfo_t* /*origin*/, void* /*context*/) {
  kill_process_groups();
  die_by(number);
}

}  // namespace

void catch_interrupts() {
  if (pipe(wake_pipe.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  for (const int end : wake_pipe) fcntl(end, F_SETFD, FD_CLOEXEC);
  catch_unless_ignored(SIGINT, on_interrupt);
  for (const int number : {SIGTERM, SIGHUP, SIGQUIT}) catch_unless_ignored(number, on_fatal_signal);
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

struct sigaction catch_unless_ignored(int number, SignalHandler handler, int flags) {
  struct sigaction earlier{};
  sigaction(number, nullptr, &earlier);
  struct sigaction action{};
  action.sa_sigaction = handler;
  action.sa_flags = flags | SA_SIGINFO;
  if (earlier.sa_handler != SIG_IGN) sigaction(number, &action, nullptr);
  return earlier;
}

void die_if_interrupted_by_key() {
  if (came_from_terminal) die_by(SIGINT);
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

void interrupt(const siginfo_t& origin) {
  // A sender outside our container has no number either, but is marked as a user.
  if (origin.si_signo == SIGINT && origin.si_pid == 0 && origin.si_code != SI_USER) came_from_terminal = true;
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
