#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "cli/ugi/search_thread.hpp"

namespace connect4::cli::ugi {

/// What `setoption` changes.
struct Settings {
  Level level = Level::perfect;
  Rules rules;
  SolverOptions solver;
  std::uint64_t seed = 0;
  int overhead_ms = 20;
};

/// The engine's end of the protocol.
class Server {
 public:
  Server(const Settings& settings, const Send& send);

  /// Returns false after `quit`. A line that it does not know is ignored; one that it knows but cannot obey
  /// gets an `info string` and changes nothing, except that a refused `position` leaves no position.
  bool handle(std::string_view line);
  /// For a line of which only the start was read.
  void refuse_long_line(std::string_view start);
  /// At the end of the input: lets a running search give its move.
  void finish() { search_.finish(); }

 private:
  void obey(const Words& words);
  void introduce() const;
  void set_option(const std::string& name, const std::string& value);
  void answer(const std::string& question) const;
  void go(const Words& words);
  /// Made on first need, as the protocol asks. A running search keeps the one that it started with.
  const std::shared_ptr<Solver>& solver();

  Send send_;
  Settings settings_;
  /// Empty after a refused `position`. That counts as a game that is over with no result, which is the only
  /// way in the protocol to make a runner go on to its next game.
  std::optional<Setup> setup_;
  Random random_;
  std::shared_ptr<Solver> solver_;
  SearchThread search_;
};

}  // namespace connect4::cli::ugi
