#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "connect4/threats.hpp"

// The course, on the standard board. tests/learn/lessons_test.cpp proves its exercises and claims.
namespace connect4 {

/// What the learner is told before each move of a game against `perfect`.
enum class Help : std::uint8_t { columns, count, none };

/// Something to look at, or an exercise.
struct LessonStep {
  std::vector<Action> moves;
  /// It names cells as `cell_name` does.
  std::string_view text;

  /// Every first move that keeps the outcome, for an exercise or where the text speaks of them.
  std::vector<Action> accepts = {};
  /// The most that an exercise asks for.
  int moves_asked = 0;
  /// Set for a whole game against `perfect`. One without help counts only if no move had to be taken back.
  std::optional<Help> help = {};

  /// What the text claims: who wins with best play, a line of such play, and threats that stand along it.
  std::optional<Player> winner = {};
  std::vector<Action> line = {};
  std::vector<Threat> threats = {};

  bool asks() const { return moves_asked > 0; }
};

struct Lesson {
  /// Stored progress and links name a lesson by this, and a step by its place, so neither may change.
  std::string_view id;
  std::string_view title;
  std::vector<LessonStep> steps;
};

/// In the order in which they are best taken.
std::span<const Lesson> lessons();

/// By its identifier, or by its number from 1. Throws InvalidInput.
const Lesson& lesson_named(std::string_view name);

}  // namespace connect4
