#include "platform/process.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>
#include <uv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <thread>

#include "connect4/error.hpp"
#include "formats/text.hpp"
#include "platform/signals.hpp"

namespace connect4::platform {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr std::size_t kLongestLine = 4096;
constexpr milliseconds kStopCheckInterval{50};

/// libuv's errors are negated error numbers.
Error cannot_start(const std::string& program, int error) {
  return Error{"cannot start " + printable(program, 200) + ": " + std::generic_category().message(-error)};
}

}  // namespace

std::filesystem::path program_folder() {
  std::array<char, 4096> path{};
  std::size_t size = path.size();
  if (const int error = uv_exepath(path.data(), &size))
    throw Error(std::string("cannot find this program's folder: ") + uv_strerror(error));
  return std::filesystem::path(path.data()).parent_path();
}

void become(const std::filesystem::path& program, char** argv) {
  execv(program.c_str(), argv);
  const int error = -errno;
  throw cannot_start(program, error);
}

std::size_t raise_open_file_limit(std::size_t wanted) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, wanted);
  setrlimit(RLIMIT_NOFILE, &limit);
  return limit.rlim_cur;
}

std::vector<NetworkAddress> own_addresses() {
  uv_interface_address_t* all = nullptr;
  int count = 0;
  if (uv_interface_addresses(&all, &count) != 0) return {};
  std::vector<NetworkAddress> found;
  for (const uv_interface_address_t& each : std::span(all, static_cast<std::size_t>(count))) {
    if (each.is_internal != 0 || each.address.address4.sin_family != AF_INET) continue;
    std::array<char, 16> text{};
    uv_ip4_name(&each.address.address4, text.data(), text.size());
    found.push_back({each.name, text.data()});
  }
  uv_free_interface_addresses(all, count);
  return found;
}

/// Running the loop reaps the child, whose number could then pass to another process. So it runs only at the
/// end.
struct ChildProcess::Handle {
  explicit Handle(uv_process_options_t options) {
    if (const int error = uv_loop_init(&loop)) throw cannot_start(options.file, error);
    // In a process group of its own, a shell and all its children can be ended together.
    options.flags = UV_PROCESS_DETACHED;
    options.exit_cb = [](uv_process_t* ended, std::int64_t status, int signal) {
      static_cast<Handle*>(ended->data)->fate = signal != 0 ? "was killed by signal " + std::to_string(signal)
                                                            : "exited with status " + std::to_string(status);
    };
    process.data = this;
    if (const int error = uv_spawn(&loop, &process, &options)) {
      close();
      throw cannot_start(options.file, error);
    }
    adopt_process_group(process.pid);
  }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;

  ~Handle() {
    uv_kill(-process.pid, SIGKILL);
    release_process_group(process.pid);
    uv_run(&loop, UV_RUN_DEFAULT);
    close();
  }

  void close() {
    uv_close(reinterpret_cast<uv_handle_t*>(&process), nullptr);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
  }

  uv_loop_t loop{};
  uv_process_t process{};
  std::string fate;
};

ChildProcess::ChildProcess(std::vector<std::string> words, const std::atomic<bool>* stop) : stop_(stop) {
  const auto make_pipe = [&](Descriptor& reader, Descriptor& writer, int writer_flags) {
    std::array<uv_file, 2> ends{};
    if (const int error = uv_pipe(ends.data(), 0, writer_flags)) throw cannot_start(words[0], error);
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  };
  Descriptor its_output;
  make_pipe(its_input_, input_, UV_NONBLOCK_PIPE);
  make_pipe(output_, its_output, 0);
  std::array<uv_stdio_container_t, 3> streams{{{UV_INHERIT_FD, {.fd = its_input_.number()}},
                                               {UV_INHERIT_FD, {.fd = its_output.number()}},
                                               {UV_INHERIT_FD, {.fd = kStandardError}}}};
  std::vector<char*> arguments(words.size() + 1);
  std::transform(words.begin(), words.end(), arguments.begin(),
                 [](std::string& word) { return word.data(); });
  uv_process_options_t options{};
  options.file = arguments[0];
  options.args = arguments.data();
  options.stdio_count = streams.size();
  options.stdio = streams.data();
  handle_ = std::make_unique<Handle>(options);
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::write_line(std::string_view line) const {
  const std::string text = std::string(line) + '\n';
  [[maybe_unused]] const ssize_t written = write(input_.number(), text.data(), text.size());
}

std::optional<std::string> ChildProcess::read_line(Deadline deadline) {
  while (Clock::now() < deadline && (stop_ == nullptr || !*stop_)) {
    if (const std::size_t end = unread_.find('\n'); end != std::string::npos) {
      std::string line = unread_.substr(0, std::min(end, kLongestLine));
      unread_.erase(0, end + 1);
      return line;
    }
    if (output_ended_) break;
    unread_.resize(std::min(unread_.size(), kLongestLine));
    const auto wait = std::clamp(std::chrono::ceil<milliseconds>(deadline - Clock::now()), milliseconds(0),
                                 kStopCheckInterval);
    pollfd watched{output_.number(), POLLIN, 0};
    if (poll(&watched, 1, static_cast<int>(wait.count())) <= 0) continue;
    std::array<char, kLongestLine> bytes{};
    const std::optional<std::size_t> count = read_some(output_.number(), bytes);
    unread_.append(bytes.data(), count.value_or(0));
    output_ended_ = count == 0U;
    if (output_ended_ && !unread_.empty()) unread_ += '\n';
  }
  return std::nullopt;
}

std::string ChildProcess::fate() {
  // A process closes its output a moment before it has a status.
  for (int tries = 0; tries < 200 && uv_run(&handle_->loop, UV_RUN_NOWAIT) != 0; ++tries)
    std::this_thread::sleep_for(milliseconds(5));
  return handle_->fate.empty() ? "closed its output" : handle_->fate;
}

}  // namespace connect4::platform
