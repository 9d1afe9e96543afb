#include "platform/signals.hpp"

#include <sys/time.h>
#include <unistd.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace connect4::platform {
namespace {

constexpr std::array kTerminations{SIGTERM, SIGHUP, SIGQUIT};
constexpr std::array kHeld{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT};

std::atomic<bool> flag{false};
std::atomic<int> ending_signal{0};
std::atomic<bool> got_suspend{false};
std::atomic<bool> got_continue{false};
std::array<uv_file, 2> wake_pipe{-1, -1};
std::array<struct sigaction, kHeld.size()> before_holding;
/// 0 for a free place. A match has two engines.
std::array<std::atomic<int>, 8> process_groups{};

/// Works in a handler too, where the signal is blocked.
void die_by(int number) {
  for (const int group : process_groups) {
    if (group != 0) kill(-group, SIGKILL);
  }
  std::signal(number, SIG_DFL);
  sigset_t just_it;
  sigemptyset(&just_it);
  sigaddset(&just_it, number);
  pthread_sigmask(SIG_UNBLOCK, &just_it, nullptr);
  std::raise(number);
  _exit(128 + number);  // the first process of a container does not die by its own signals
}

void take_note(int number) {
  if (number == SIGTSTP || number == SIGCONT) {
    (number == SIGTSTP ? got_suspend : got_continue) = true;
    return;
  }
  ending_signal = number;
  if (flag.exchange(true)) return;
  const int saved_errno = errno;
  [[maybe_unused]] const ssize_t written = write(wake_pipe[1], "", 1);
  errno = saved_errno;
}

struct sigaction catch_unless_ignored(int number, void (*handler)(int), int flags = 0) {
  struct sigaction earlier{};
  sigaction(number, nullptr, &earlier);
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = flags;
  if (earlier.sa_handler != SIG_IGN) sigaction(number, &action, nullptr);
  return earlier;
}

}  // namespace

void catch_interrupts() {
  if (const int error = uv_pipe(wake_pipe.data(), 0, 0))
    throw std::system_error(-error, std::generic_category(), "pipe");
  catch_unless_ignored(SIGINT, [](int number) { flag ? die_by(number) : take_note(number); });
  for (const int number : kTerminations) catch_unless_ignored(number, die_by);
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

void interrupt_on_termination() {
  for (const int number : kTerminations) catch_unless_ignored(number, take_note, SA_RESTART);
}

void interrupt_after(double seconds) {
  std::signal(SIGALRM, SIG_DFL);
  catch_unless_ignored(
      SIGALRM,
      [](int number) {
        if (!flag) take_note(number);
      },
      SA_RESTART);
  const auto microseconds = static_cast<long long>(std::clamp(seconds, 1e-3, 1e8) * 1e6);
  itimerval timer{};
  timer.it_value.tv_sec = static_cast<time_t>(microseconds / 1'000'000);
  timer.it_value.tv_usec = static_cast<suseconds_t>(microseconds % 1'000'000);
  setitimer(ITIMER_REAL, &timer, nullptr);
}

bool time_is_up() { return ending_signal == SIGALRM; }

void die_if_interrupted() {
  if (flag && !time_is_up()) die_by(ending_signal);
}

const std::atomic<bool>& interrupt_flag() { return flag; }

int interrupt_stream() { return wake_pipe[0]; }

void adopt_process_group(int group) {
  for (std::atomic<int>& place : process_groups) {
    if (int vacant = 0; place.compare_exchange_strong(vacant, group)) return;
  }
}

void release_process_group(int group) {
  for (std::atomic<int>& place : process_groups) {
    if (place == group) place = 0;
  }
}

HeldSignals::HeldSignals() {
  for (std::size_t index = 0; index < kHeld.size(); ++index)
    before_holding[index] = catch_unless_ignored(kHeld[index], take_note, SA_RESTART);
}

HeldSignals::~HeldSignals() {
  for (std::size_t index = 0; index < kHeld.size(); ++index)
    sigaction(kHeld[index], &before_holding[index], nullptr);
  if (flag && ending_signal != SIGINT) die_by(ending_signal);
}

bool HeldSignals::wants_suspend() { return got_suspend.exchange(false); }

bool HeldSignals::was_continued() { return got_continue.exchange(false); }

void HeldSignals::suspend() {
  std::signal(SIGTSTP, SIG_DFL);
  std::raise(SIGTSTP);
  catch_unless_ignored(SIGTSTP, take_note, SA_RESTART);
}

}  // namespace connect4::platform
