#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/streams.hpp"

/// This process, and those that it starts. Whatever fails throws Error.
namespace connect4::platform {

/// Where this program's file is.
std::filesystem::path program_folder();
/// Replaces this process, so that signals and the exit status need no passing on.
[[noreturn]] void become(const std::filesystem::path& program, char** argv);
/// Asks to be allowed this many open files and sockets, and returns how many are.
std::size_t raise_open_file_limit(std::size_t wanted);

struct NetworkAddress {
  std::string interface;
  std::string address;
};
/// The IPv4 addresses at which other machines may reach this one.
std::vector<NetworkAddress> own_addresses();

/// A program that is spoken to in lines. Its standard error is ours.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  /// The first word is looked for on the PATH. Waiting ends early once `stop`, if given, is set.
  ChildProcess(std::vector<std::string> words, const std::atomic<bool>* stop);
  /// Kills the command and whatever it started.
  ~ChildProcess();

  /// Never blocks. What a child that has stopped reading has no room for is dropped.
  void write_line(std::string_view line) const;
  /// The next line, without its end; only the start of a very long one. Empty at the deadline, on a stop, or
  /// once the output has ended.
  std::optional<std::string> read_line(Deadline deadline);
  bool output_ended() const { return output_ended_; }
  /// How the child ended, such as "exited with status 3". The last call, once its output has ended.
  std::string fate();

 private:
  struct Handle;

  const std::atomic<bool>* stop_;
  /// Our copy of the end that the child reads, so that writing to a dead child raises no SIGPIPE.
  Descriptor its_input_;
  Descriptor input_;
  Descriptor output_;
  std::unique_ptr<Handle> handle_;
  std::string unread_;
  bool output_ended_ = false;
};

}  // namespace connect4::platform
