#include "cli/ugi/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

#include "cli/io/interrupt.hpp"
#include "connect4/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every unistd.h has it

namespace connect4::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kLongestLine = 4096;
constexpr std::chrono::milliseconds kStopCheckInterval{50};

[[noreturn]] void fail_to_start(int error, const std::string& program = "the engine") {
  throw Error("cannot start " + program + ": " + std::generic_category().message(error));
}

}  // namespace

ChildProcess::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) fail_to_start(errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  reader_ = ends[0];
  writer_ = ends[1];
}

ChildProcess::Pipe::~Pipe() {
  close(reader_);
  close_writer();
}

void ChildProcess::Pipe::close_writer() {
  if (writer_ >= 0) close(writer_);
  writer_ = -1;
}

ChildProcess::ChildProcess(std::vector<std::string> words, const std::atomic<bool>* stop) : stop_(stop) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input_.reader(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output_.writer(), STDOUT_FILENO);
  // In a process group of its own, the shell and all its children can be ended together.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  // The signals that this program ignores would stay ignored in the child.
  sigset_t restored;
  sigemptyset(&restored);
  sigaddset(&restored, SIGPIPE);
  sigaddset(&restored, SIGXFSZ);
  posix_spawnattr_setsigdefault(&attributes, &restored);

  std::vector<char*> arguments(words.size() + 1);
  std::transform(words.begin(), words.end(), arguments.begin(),
                 [](std::string& word) { return word.data(); });
  const int error = posix_spawnp(&pid_, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) fail_to_start(error, words[0]);
  adopt_process_group(pid_);
  output_.close_writer();
  fcntl(input_.writer(), F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  // The child is reaped only here, so its number cannot have passed to another process.
  kill(-pid_, SIGKILL);
  release_process_group(pid_);
  while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void ChildProcess::write_line(std::string_view line) const {
  const std::string text = std::string(line) + '\n';
  while (write(input_.writer(), text.data(), text.size()) < 0 && errno == EINTR) {
  }
}

std::optional<std::string> ChildProcess::read_line(Deadline deadline) {
  while (Clock::now() < deadline && (stop_ == nullptr || !*stop_)) {
    const std::size_t end = unread_.find('\n');
    if (end != std::string::npos) {
      std::string line = unread_.substr(0, std::min(end, kLongestLine));
      unread_.erase(0, end + 1);
      return line;
    }
    if (output_ended_) break;
    unread_.resize(std::min(unread_.size(), kLongestLine));
    read_more(deadline);
  }
  return std::nullopt;
}

void ChildProcess::read_more(Deadline deadline) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
  const auto wait = std::clamp(left, std::chrono::milliseconds::zero(), kStopCheckInterval);
  pollfd watched{output_.reader(), POLLIN, 0};
  if (poll(&watched, 1, static_cast<int>(wait.count())) <= 0) return;
  std::array<char, kLongestLine> buffer{};
  const ssize_t count = read(output_.reader(), buffer.data(), buffer.size());
  if (count > 0) {
    unread_.append(buffer.data(), static_cast<std::size_t>(count));
  } else if (count == 0 || errno != EINTR) {
    output_ended_ = true;
    if (!unread_.empty()) unread_ += '\n';
  }
}

std::string ChildProcess::fate() const {
  // A process closes its output a moment before it has a status.
  for (int attempt = 0; attempt < 200; ++attempt) {
    siginfo_t status{};
    if (waitid(P_PID, static_cast<id_t>(pid_), &status, WEXITED | WNOHANG | WNOWAIT) == 0 &&
        status.si_pid != 0) {
      return (status.si_code == CLD_EXITED ? "exited with status " : "was killed by signal ") +
             std::to_string(status.si_status);
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return "closed its output";
}

}  // namespace connect4::cli
