#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options/options.hpp"
#include "cli/ugi/rule_options.hpp"
#include "connect4/grade.hpp"
#include "platform/process.hpp"

namespace connect4::cli {

struct OutsideEngineOptions {
  Rules rules;
  /// The limits of each `go`. An engine that is given both nodes and a time may heed either, so with `nodes`
  /// the time is not sent: the engine is told to `stop` when it is up.
  std::optional<std::chrono::milliseconds> move_time{100};
  std::optional<std::uint64_t> nodes;
  std::optional<int> depth;
  /// An engine hangs if an answer takes this much longer than the time it was given. By default 10 s.
  std::optional<std::chrono::milliseconds> timeout;
  /// Once set, a wait for the engine ends as a hang, which the caller should not hold against it.
  const std::atomic<bool>* stop = nullptr;
};

/// Another program that speaks UGI. It is told the rules if it offers the options `variant`, `size` and
/// `connect`.
class OutsideEngine {
 public:
  /// Starts a shell command. Throws Error if that does not answer as a UGI engine, or cannot play the rules.
  OutsideEngine(std::string command, const OutsideEngineOptions& options);
  OutsideEngine(const OutsideEngine&) = delete;
  OutsideEngine& operator=(const OutsideEngine&) = delete;
  ~OutsideEngine();

  /// What the engine calls itself, or else its command. Safe to print.
  const std::string& name() const { return name_; }
  /// Throws Unsupported if the engine's options do not allow `rules`.
  void require_support(const Rules& rules) const { settings_for(rules); }
  /// The engine's move in an unfinished game, which is always legal. `uginewgame` is sent first unless the
  /// game continues the one last asked about. Throws AgentFault, with a message such as "it exited with
  /// status 3". After a crash or a hang, or for a game under other rules, the engine is started afresh.
  Action best_move(const Game& game);

 private:
  void start();
  void quit();
  std::vector<std::string> settings_for(const Rules& rules) const;
  /// Sends a line and returns the words of its answer. After `allowed`, sends `reminder` if there is one.
  ugi::Words ask(const std::string& line, std::string_view answer, std::chrono::milliseconds allowed = {},
                 std::string_view reminder = {});
  /// The words of the next line that starts with `answer`, if it comes in time.
  std::optional<ugi::Words> await(std::string_view answer, std::chrono::milliseconds patience);
  void hear(const ugi::Words& words);

  std::string command_;
  std::string name_;
  OutsideEngineOptions options_;
  std::unique_ptr<platform::ChildProcess> process_;
  ugi::RuleOptions rule_options_;
  /// How the `position` line starts if the last game goes on.
  std::string last_position_;
};

/// --movetime, --nodes, --depth and --timeout-each: how a command asks an outside agent for its moves. And
/// --timeout, which ends the command as Ctrl-C would.
class OutsideEngineFlags {
 public:
  void declare(Options& options);
  /// Starts the command's clock. Throws UsageError for an option that none of its agents would use.
  void begin(bool has_engine, bool has_outside_agent) const;
  /// Ctrl-C ends any wait for an engine with these options.
  OutsideEngineOptions options(const Rules& rules) const;

 private:
  int move_time_ms_ = 0;  // each is 0 unless given
  int nodes_ = 0;
  int depth_ = 0;
  std::optional<std::chrono::duration<double>> timeout_;
  std::optional<std::chrono::duration<double>> whole_time_;
};

}  // namespace connect4::cli
