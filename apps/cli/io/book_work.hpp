#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/notation.hpp"
#include "solver/book/builder.hpp"

namespace connect4::cli {

/// The folder in which `book build` keeps its stages. For the stage with N discs, `N.positions` is the list
/// still to solve, `N.own.scores` has what the command solved, and any other `N.*scores` is output of
/// `solve`.
class BookWork {
 public:
  /// Solves positions, given as moves, and passes on each score with its place in the list.
  using Found = std::function<void(std::size_t place, int score)>;
  using Solve = std::function<void(const std::vector<std::string>& positions, const Found&)>;

  /// Makes the folder if need be. Throws Error if it was used for other rules.
  BookWork(std::filesystem::path folder, const Rules& rules, BookBuilder& builder);

  /// Gives the builder the stage's scores. A file from elsewhere is taken only if the scores that `solve`
  /// finds again agree with it. Throws InvalidInput, naming the file and the line.
  void read_scores(int discs, const Solve& solve);
  /// Returns the list's path.
  std::filesystem::path write_positions(int discs, std::string_view lines) const;
  /// An exact score, which is in the builder and in the file when this returns.
  void add_score(const std::string& moves, int score);

 private:
  struct ScoreLine {
    long number = 0;
    std::string moves;
    int score = 0;
    /// `solve --weak` might have written it for a position with another score.
    bool may_be_sign = false;
  };

  Board board_of(const std::string& moves) const { return parse_position(moves, notation_).board; }
  std::filesystem::path own_scores(int discs) const;
  std::vector<ScoreLine> read_lines(const std::filesystem::path& path, int discs) const;
  void check(const std::filesystem::path& path, std::span<const ScoreLine> lines, const Solve& solve);

  std::filesystem::path folder_;
  Notation notation_;
  BookBuilder& builder_;
  std::ofstream log_;
  int log_discs_ = -1;
};

}  // namespace connect4::cli
