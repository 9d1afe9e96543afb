// Each rule that proves a bound without search is held against plain minimax by itself: in the position where
// it was found, and in other positions that meet its premises, where the table would reuse it.

#include <functional>

#include "samples.hpp"
#include "support/minimax.hpp"

#define CONNECT4_PATH under_test
#define CONNECT4_VECTOR_BITS 128
#include "search/prelude.hpp"
// Only after the prelude:
#include "search/shortcuts.hpp"

namespace connect4::solver::under_test {
namespace {

using Set = LineSet<7>;

/// A board as the search sees it.
struct View {
  View(const Geometry<Set>& geometry, const Board& board)
      : position(Position<Set>::of(geometry, board)), surface(geometry, position), survey(surface) {}

  Columns safe_columns() const {
    Set used{};
    return safe_moves(surface, survey.once, position.open, position.theirs & position.one_short(), used);
  }

  Position<Set> position;
  Surface<Set> surface;
  Survey<Set> survey;
};

/// Returns the column that it proves to reach the target, or kNoColumn.
using Rule = std::function<int(Shortcuts<Set>&, Columns moves, int empty, int target)>;

class RuleCheck {
 public:
  RuleCheck(Rule rule, const Rules& rules) : rule_(std::move(rule)), geometry_(rules) {}

  void try_on(const Game& game) {
    testing::Minimax minimax;
    View view(geometry_, game.board());
    const Columns moves = view.safe_columns();
    const int empty = view.position.empty;
    bool reused = false;  // only the strongest proof, to save time
    for (int target = (empty - 1) / 2; moves != 0 && target >= 2 - (empty / 2); --target) {
      Proof<Set> proof{};
      Shortcuts<Set> shortcuts(view.position, view.surface, view.survey, target, proof);
      const int column = rule_(shortcuts, moves, empty, target);
      if (column == kNoColumn) continue;
      ++proofs;
      SCOPED_TRACE(testing::solve_arguments(game) + ", column " + std::to_string(column + 1));
      ASSERT_GE(proof.bound, target);
      ASSERT_TRUE(meets_premises(game.board().after(column), proof));
      ASSERT_GE(minimax.score_of_move(game.board(), column), proof.bound);
      if (!reused) try_with_other_colours(game, column, proof, minimax);
      reused = true;
    }
  }

  int proofs = 0;
  int reuses = 0;

 private:
  /// The prover has just moved.
  bool meets_premises(const Board& board, const Proof<Set>& proof) const {
    const Position<Set> position = View(geometry_, board).position;
    return !(proof.open - position.theirs).any() && !(proof.blocked & position.mine).any();
  }

  /// Swapping two earlier moves keeps the heights of the columns.
  void try_with_other_colours(const Game& game, int column, const Proof<Set>& proof,
                              testing::Minimax& minimax) {
    std::vector<Action> columns = game.moves();
    columns.push_back(column);
    const Board original(game.rules(), columns);
    for (int attempt = 0; attempt < 6; ++attempt) {
      std::vector<Action> swapped = columns;
      const int count = game.board().discs();
      std::swap(swapped[random_.below(count)], swapped[random_.below(count)]);
      Board board(game.rules());
      for (const Action move : swapped) {
        if (!board.is_over()) board.play(move);
      }
      if (board.is_over() || board == original || !meets_premises(board, proof)) continue;
      ++reuses;
      ASSERT_GE(-minimax.score(board), proof.bound) << testing::solve_arguments(Game(game.rules(), swapped));
      columns = swapped;
    }
  }

  Rule rule_;
  Geometry<Set> geometry_;
  Random random_{1};
};

std::vector<Rules> rules_that_fit() {
  std::vector<Rules> list = testing::varied_rules();
  std::erase_if(list, [](const Rules& rules) { return number_lines(rules).size() > Set::kCapacity; });
  return list;
}

void expect_sound(const Rule& rule) {
  int proofs = 0;
  int reuses = 0;
  int rule_sets = 0;
  for (const Rules& rules : rules_that_fit()) {
    RuleCheck check(rule, rules);
    Random random(rules.cells());
    for (int index = 0; index < 300 && !::testing::Test::HasFailure(); ++index) {
      if (const auto game = testing::random_ending(random, rules, 4 + (index % 8))) check.try_on(*game);
    }
    proofs += check.proofs;
    reuses += check.reuses;
    rule_sets += check.proofs > 0 ? 1 : 0;
  }
  // A rule that never applies would be sound too.
  EXPECT_GE(proofs, 500);
  EXPECT_GE(reuses, 500);
  EXPECT_GE(rule_sets, 15);
}

TEST(SlowPruningRule, ClaimEvenCells) {
  expect_sound([](Shortcuts<Set>& shortcuts, Columns moves, int empty, int /*target*/) {
    return empty % 2 == 1 ? shortcuts.claim_even_cells(moves) : kNoColumn;
  });
}

TEST(SlowPruningRule, ClaimOddThreat) {
  expect_sound([](Shortcuts<Set>& shortcuts, Columns moves, int empty, int /*target*/) {
    return empty % 2 == 0 ? shortcuts.claim_odd_threat(moves) : kNoColumn;
  });
}

TEST(SlowPruningRule, HoldOut) {
  expect_sound([](Shortcuts<Set>& shortcuts, Columns moves, int empty, int target) {
    return empty % 2 == 0 && target <= 0 ? shortcuts.hold_out(moves) : kNoColumn;
  });
}

TEST(SlowPruningRule, DoubleThreat) {
  expect_sound([](Shortcuts<Set>& shortcuts, Columns moves, int /*empty*/, int /*target*/) {
    return shortcuts.double_threat(moves);
  });
}

TEST(PruningRule, SafeMovesAreJustThoseThatAllowNoWin) {
  for (const Rules& rules : rules_that_fit()) {
    const Geometry<Set> geometry(rules);
    Random random(rules.cells());
    for (int round = 0; round < 4; ++round) {
      const Game game = testing::random_game(random, rules);
      for (int ply = 0; ply < game.board().discs(); ++ply) {
        const Board& board = game.board_at(ply);
        if (board.can_win_at_once()) continue;
        Columns safe = 0;
        for (const Action move : board.legal_moves()) {
          if (!board.after(move).can_win_at_once()) safe |= 1U << move.column;
        }
        ASSERT_EQ(View(geometry, board).safe_columns(), safe)
            << testing::solve_arguments(game) << ", " << ply;
      }
    }
  }
}

}  // namespace
}  // namespace connect4::solver::under_test
