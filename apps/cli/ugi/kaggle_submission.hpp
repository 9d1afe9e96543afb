#pragma once

#include <optional>
#include <string>

#include "cli/ugi/outside_engine.hpp"
#include "platform/process.hpp"

namespace connect4::cli {

/// A ConnectX submission, in a Python process of its own. The Python package's `_submission.py` runs it
/// there, and keeps Kaggle's time limits. The interpreter is CONNECT4_PYTHON, or else python3.
class KaggleSubmission {
 public:
  /// Of the options, only `timeout` and `stop` apply. Throws Error if the file or Python is missing.
  KaggleSubmission(std::string file, const OutsideEngineOptions& options);

  /// A legal move in an unfinished game. Throws AgentFault. A process that dies or hangs is replaced.
  int move(const Game& game);

 private:
  void start();

  std::string file_;
  OutsideEngineOptions options_;
  std::optional<platform::ChildProcess> process_;
};

}  // namespace connect4::cli
