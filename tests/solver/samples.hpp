#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <ostream>
#include <string>
#include <vector>

#include "connect4/solver.hpp"
#include "support/positions.hpp"
#include "support/rule_sets.hpp"

namespace connect4 {

inline void PrintTo(const Rules& rules, std::ostream* out) { *out << to_string(rules); }

namespace testing {

/// Names a test after its rules.
inline std::string name_of_rules(const ::testing::TestParamInfo<Rules>& info) {
  std::string name = to_string(info.param);
  std::replace(name.begin(), name.end(), ' ', '_');
  return name;
}

inline SolverOptions without_book(int threads = 1, std::size_t memory_mb = 16) {
  SolverOptions options;
  options.threads = threads;
  options.memory_mb = memory_mb;
  options.use_book = false;
  return options;
}

inline Query all_columns() {
  Query query;
  query.all_columns = true;
  return query;
}

/// Seeded 7x6 positions with `discs` discs.
inline std::vector<Board> standard_positions(int count, int discs) {
  Random random(discs);
  std::vector<Board> boards;
  while (std::ssize(boards) < count) boards.push_back(random_open_game(random, {}, discs).board());
  return boards;
}

}  // namespace testing
}  // namespace connect4
