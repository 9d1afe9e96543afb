#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/bots.hpp"
#include "connect4/difficulty.hpp"
#include "connect4/error.hpp"
#include "connect4/game.hpp"
#include "connect4/review.hpp"

namespace connect4 {

/// Gives a column for the side to move. Whatever std::exception it throws counts as a crash, except that an
/// AgentFault names its own kind. To end the run instead, set `Limits::stop` before throwing.
using Agent = std::function<Action(const Game&)>;

/// `unreadable` is a reply in words that names no one column.
enum class Fault : std::uint8_t { crash, hang, illegal_move, unreadable };
inline constexpr std::array kFaults{Fault::crash, Fault::hang, Fault::illegal_move, Fault::unreadable};
/// Whatever names no other kind is a crash.
Fault parse_fault(std::string_view name);

class AgentFault : public Error {
 public:
  AgentFault(Fault fault, const std::string& message) : Error(message), fault_(fault) {}
  Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

/// Runs each call on a thread of its own, and reports a hang once `limit` has passed. The call that hangs
/// cannot be ended and is left running, so the agent must own what it uses and bear overlapping calls.
Agent with_time_limit(Agent agent, std::chrono::duration<double> limit);

/// Thirds of the board: on 7x6, up to 13 discs, 14 to 27, and 28 or more.
enum class Stage : std::uint8_t { opening, middle, end };
inline constexpr std::array kStages{Stage::opening, Stage::middle, Stage::end};
Stage stage_of(const Board& board);

/// How a level did on the same positions: a paired sign test at 95% tells the three apart.
enum class Standing : std::uint8_t { weaker, similar, stronger };

/// The enumerator's name.
std::string_view to_string(Fault fault);
std::string_view to_string(Stage stage);
std::string_view to_string(Standing standing);
/// In words: "illegal move".
std::string_view describe(Fault fault);

struct Rate {
  std::uint64_t hits = 0;
  std::uint64_t total = 0;

  /// From 0 to 1; 0 if the total is.
  double share() const;
  /// The 95% Wilson score interval.
  double lower() const;
  double upper() const;

  friend bool operator==(const Rate&, const Rate&) = default;
};

/// A fault counts as a miss in both.
struct Marks {
  Rate keeps_outcome;
  /// A move with the top score: the quickest win, a draw, or the slowest loss.
  Rate finds_best;

  friend bool operator==(const Marks&, const Marks&) = default;
};

struct GradedMistake {
  /// The position, before the mistake.
  Game game;
  MoveReview move;
};

struct GradedFault {
  Game game;
  Fault fault = Fault::crash;
  /// The agent's own words, where it had any: treat them as untrusted text.
  std::string message;
};

/// What the agent did in one position.
struct GradedPosition {
  Game game;
  /// Its legal move, or else its fault.
  std::optional<Action> move;
  std::optional<Fault> fault;
  /// The columns that keep the outcome.
  std::vector<Action> keeps;
  bool keeps_outcome = false;
  bool finds_best = false;
  /// Empty where every move keeps the outcome.
  std::optional<Difficulty> difficulty;
};

struct Rung {
  Level level = Level::beginner;
  Rate keeps_outcome;
  /// Whether the agent is weaker or stronger than this level.
  Standing agent_is = Standing::similar;
};

struct Grade {
  Marks overall;
  /// In the order of kStages and kDifficulties.
  std::array<Marks, kStages.size()> by_stage;
  std::array<Marks, kDifficulties.size()> by_difficulty;
  /// Positions in which no move changes the outcome. They have no difficulty, and the fixed set has none.
  std::uint64_t without_choice = 0;

  std::uint64_t crashes = 0;
  std::uint64_t hangs = 0;
  std::uint64_t illegal_moves = 0;
  std::uint64_t unreadable = 0;
  /// The first few of each kind.
  std::vector<GradedFault> faults;
  /// Worst first.
  std::vector<GradedMistake> worst;

  /// Weakest first; empty if the ladder was not asked for. The top rung is flawless play, by definition.
  std::vector<Rung> ladder;
  /// "Stronger than medium, on a par with hard, weaker than expert."
  std::string standing;
};

struct GradeOptions {
  /// The fixed set: these three determine it.
  Rules rules;
  int count = 300;
  std::uint64_t seed = 1;

  std::size_t worst = 3;
  /// Whether the levels answer the same positions, which takes most of the time for a quick agent.
  bool ladder = true;
};

/// The fixed set: positions from games between the levels in which some move worsens the outcome, one from
/// each game, from each stage in turn, and no two alike or mirror images. Away from the standard game only
/// stages that are quick to solve are used, and a tiny board may have fewer positions than asked for. Empty
/// if a limit cut the search short. Throws Unsupported for rules beyond the solver or without any such
/// position.
std::optional<std::vector<Game>> grading_positions(Solver& solver, const GradeOptions& options,
                                                   const Limits& limits = {});

/// Grades an agent position by position, in constant memory. The solver must outlive it.
class Grader {
 public:
  Grader(Solver& solver, Agent agent, const GradeOptions& options = {});
  Grader(Grader&& other) noexcept;
  Grader& operator=(Grader&& other) noexcept;
  ~Grader();

  /// Solves the game's last position and asks the agent about it. Returns false, and counts nothing, if a
  /// limit cut the solving short. Throws Unsupported or IllegalMove for a position that cannot be solved.
  bool add(const Game& game, const Limits& limits = {});
  /// The position that was last added.
  const GradedPosition& last() const;
  /// The grade so far. A mistake that `limits` leave no time to explain is left out of the worst.
  Grade result(const Limits& limits = {}) const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// Grades an agent on the fixed set. `limits.nodes` and `limits.time` apply to making the set and to each
/// position separately. Empty if they cut anything short, or if the request is stopped.
std::optional<Grade> grade(Solver& solver, const Agent& agent, const GradeOptions& options = {},
                           const Limits& limits = {},
                           const std::function<void(std::size_t done, std::size_t total)>& on_position = {});

}  // namespace connect4
