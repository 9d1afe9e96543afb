#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "connect4/notation.hpp"
#include "solver/book/builder.hpp"

namespace connect4::cli {

/// The folder in which `book build` keeps its stages. For the stage with N discs, `N.positions` is the list
/// still to solve, and every file named `N.*scores` holds lines of `<moves> <score>`, as `solve` prints them.
class BookWork {
 public:
  /// Makes the folder if need be. Throws Error if it was used for other rules.
  BookWork(std::filesystem::path folder, const Rules& rules);

  /// Throws InvalidInput, naming the file and the line.
  void read_scores(int discs, BookBuilder& builder) const;
  /// Returns the list's path.
  std::filesystem::path write_positions(int discs, std::string_view lines) const;
  /// The line is in the file when this returns.
  void add_score(int discs, const std::string& moves, int score);

 private:
  void read_file(const std::filesystem::path& path, BookBuilder& builder) const;
  std::filesystem::path own_scores(int discs) const;

  std::filesystem::path folder_;
  Notation notation_;
  std::ofstream log_;
  int log_discs_ = -1;
};

}  // namespace connect4::cli
