#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "connect4/grade.hpp"
#include "ugi/words.hpp"

namespace connect4::cli {

class ChildProcess;

struct OutsideEngineOptions {
  Rules rules;
  /// The limits of each `go`.
  std::optional<std::chrono::milliseconds> move_time{100};
  std::optional<std::uint64_t> nodes;
  std::optional<int> depth;
  /// An engine hangs if an answer takes this much longer than the time it was given.
  std::chrono::milliseconds timeout{10'000};
  /// Once set, a wait for the engine ends as a hang, which the caller should not hold against it.
  const std::atomic<bool>* stop = nullptr;
};

/// Another program that speaks UGI. It is told the rules if it offers the options `size` and `connect`.
class OutsideEngine {
 public:
  /// Starts a shell command. Throws Error if that does not answer as a UGI engine.
  OutsideEngine(std::string command, const OutsideEngineOptions& options);
  OutsideEngine(const OutsideEngine&) = delete;
  OutsideEngine& operator=(const OutsideEngine&) = delete;
  ~OutsideEngine();

  /// What the engine calls itself, or else its command. Safe to print.
  const std::string& name() const { return name_; }
  /// The engine's move in an unfinished game, which is always legal. `uginewgame` is sent first unless the
  /// game continues the one last asked about. Throws AgentFault, with a message such as "it exited with
  /// status 3". After a crash or a hang, or for a game under other rules, the engine is started afresh.
  int best_move(const Game& game);

 private:
  void start();
  void quit();
  /// Sends a line and returns the words of the first line that starts with `answer`.
  ugi::Words ask(const std::string& line, std::string_view answer, std::chrono::milliseconds allowed = {});
  void hear(const ugi::Words& words);

  std::string command_;
  std::string name_;
  OutsideEngineOptions options_;
  std::unique_ptr<ChildProcess> process_;
  /// The `setoption` lines for the size and the line length; empty for an option that the engine lacks.
  std::array<std::string, 2> settings_;
  /// How the `position` line starts if the last game goes on.
  std::string last_position_;
};

}  // namespace connect4::cli
