#pragma once

#include <string>

#include "connect4/notation.hpp"
#include "connect4/solver.hpp"

namespace connect4::cli {

/// One answer of `solve`, and the three ways to write it. None ends with a newline.
struct SolvedPosition {
  const Position& position;
  const Answer& answer;
  const Query& query;
  int first_column = 1;

  /// "4455 18", for other programs.
  std::string as_line() const;
  std::string as_json() const;
  /// The board and plain words, for a person.
  std::string as_words() const;
};

}  // namespace connect4::cli
