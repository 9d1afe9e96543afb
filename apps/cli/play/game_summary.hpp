#pragma once

#include <string>
#include <vector>

#include "bots/level_results.hpp"
#include "cli/play/game_store.hpp"

namespace connect4::cli {

inline constexpr std::size_t kLongestNameShown = 20;

std::vector<LevelResults> results_in(const std::vector<StoredGame>& games);

/// "2025-03-01 19:30  you v hard  you won  21 moves", in columns, in local time.
std::string summary_line(const SavedGame& saved);
/// A row to go under `kResultsHeading`.
std::string summary_line(const LevelResults& results);
inline constexpr std::string_view kResultsHeading = "Against     Won  Drawn   Lost";

}  // namespace connect4::cli
