#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "connect4/game.hpp"

namespace connect4 {

/// A ConnectX submission, in a Python process of its own. The Python package's `_submission.py` runs it
/// there, and keeps Kaggle's time limits. The front end supplies the process.
class KaggleSubmission {
 public:
  /// A line of the process's output; or none, and how the process ended, if it did.
  using Heard = std::pair<std::optional<std::string>, std::string>;
  /// Writes a line, and waits so many milliseconds for one. Its end is that of the process and its children.
  using Process = std::function<Heard(const std::string& line, long long milliseconds)>;
  using Start = std::function<Process(const std::vector<std::string>& command)>;

  /// `timeout` is a limit for each move beside Kaggle's own. Throws what `start` does.
  KaggleSubmission(const std::string& python, const std::string& file, Start start,
                   std::optional<std::chrono::milliseconds> timeout);

  /// A legal move in an unfinished game. Throws AgentFault. A process that dies or hangs is replaced.
  int move(const Game& game);
  void end_process() { process_ = nullptr; }

 private:
  std::vector<std::string> command_;
  Start start_;
  std::chrono::milliseconds patience_;
  Process process_;
};

}  // namespace connect4
