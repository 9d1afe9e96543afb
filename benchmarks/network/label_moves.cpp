// Writes training samples for the move-ordering network to standard output.
//
//   label_moves COLUMNS ROWS SAMPLES SEED
//
// It solves random positions, keeps some of the nodes at which the search had a choice, and tries
// every move there.

#include <cstdio>
#include <map>
#include <string>

#include "sample.hpp"
#include "support/positions.hpp"
#include "window.hpp"

#define CONNECT4_PATH labelling
#ifdef __x86_64__
#define CONNECT4_VECTOR_BITS 256
#else
#define CONNECT4_VECTOR_BITS 128
#endif
#include "search/prelude.hpp"
// Only after the prelude:
#include "search/search.hpp"

namespace connect4::solver::labelling {
namespace {

using training::Sample;

constexpr int kFewestEmpty = 18;
/// Keeps the roots apart from the empty boards, by which speed is measured.
constexpr int kFewestDiscs = 4;
/// Many short searches give more varied samples than a few long ones.
constexpr int kNodesPerRoot = 100'000;
constexpr int kNodesPerMove = 40'000;

class NodeLimit final : public SearchControl {
 public:
  explicit NodeLimit(int most) : most_(most) {}

  Allowance check_in(int nodes) override {
    spent += nodes;
    return {.nodes = std::min(most_ - spent, 1024)};
  }
  void check_out(int nodes) override { spent += nodes; }

  int spent = 0;

 private:
  int most_;
};

template <class Set>
class Labeller {
 public:
  Labeller(const Rules& rules, std::uint64_t seed)
      : rules_(rules), shared_(rules, {.table_bytes = 2 << 20}), random_(seed) {}

  /// Returns how many samples it wrote.
  int label_one_search() {
    const int discs = std::max(kFewestDiscs + random_.below(4), rules_.cells() - 28 - random_.below(16));
    int written = 0;
    for (const auto& [empty, nodes] : collect(testing::random_open_game(random_, rules_, discs).board())) {
      // Proofs of a node's own descendants would make its moves look cheap.
      shared_.table.clear();
      for (const Node& node : nodes) {
        const std::optional<Sample> sample = label(node);
        if (sample) written += static_cast<int>(std::fwrite(&*sample, sizeof(Sample), 1, stdout));
      }
    }
    return written;
  }

 private:
  struct Node {
    Position<Set> position;
    Columns moves;
    int target;
    Ranking ranking;
  };

  /// Some nodes of the search for a board's score, by their number of empty cells.
  std::map<int, std::vector<Node>> collect(const Board& board) {
    std::map<int, std::vector<Node>> nodes;
    const auto keep = [&](const Position<Set>& position, Columns moves, int target, Hints hints,
                          const Ranking& ranking) {
      const int one_in = position.empty >= 29 ? 1 : position.empty >= 26 ? 2 : position.empty >= 22 ? 6 : 24;
      // Where the search expects every move to fail, they mostly do, and there is nothing to learn.
      if (position.empty >= kFewestEmpty && several(moves) &&
          random_.below(hints.hopeful ? one_in : 4 * one_in) == 0) {
        nodes[position.empty].push_back({position, moves, target, ranking});
      }
    };
    shared_.table.clear();
    NodeLimit limit(kNodesPerRoot);
    const auto root = Position<Set>::of(shared_.geometry, board);
    for (Window window(board); !window.settled(Precision::exact);) {
      const int target = window.next_target(Precision::exact);
      const std::optional<int> bound = Search<Set, decltype(keep)>(shared_, limit, root, keep).run(target);
      if (!bound) break;
      window.narrow(target, *bound);
    }
    return nodes;
  }

  std::optional<Sample> label(const Node& node) {
    const Geometry<Set>& geometry = shared_.geometry;
    Sample sample{};
    for (std::size_t lane = 0; lane < sample.mine.size(); ++lane) {
      sample.mine[lane] = node.position.mine.lanes[lane];
      sample.theirs[lane] = node.position.theirs.lanes[lane];
    }
    sample.width = static_cast<std::uint8_t>(geometry.width);
    sample.height = static_cast<std::uint8_t>(geometry.height);
    sample.target = static_cast<std::int8_t>(node.target);
    sample.moves = static_cast<std::uint16_t>(node.moves);
    for (int column = 0; column < geometry.width; ++column) {
      sample.heights[column] = static_cast<std::uint8_t>(node.position.height(geometry, column));
    }
    int cheapest = kNodesPerMove;
    for (Columns left = node.moves; left != 0;) {
      // A node at which the likeliest moves all take too long would cost more than it teaches.
      if (sample.succeeding == 0 && std::popcount<Columns>(node.moves & ~left & ~sample.failing) == 2) break;
      const int column = node.ranking.best(left);
      left &= ~(1U << column);
      NodeLimit limit(std::min(kNodesPerMove, (4 * cheapest) + 30));
      const Position<Set> next =
          node.position.after(geometry, column, geometry.cell_at(column, sample.heights[column]));
      const std::optional<int> reply = Search<Set>(shared_, limit, next).run(1 - node.target);
      const bool succeeds = reply && -*reply >= node.target;
      if (succeeds) cheapest = std::min(cheapest, limit.spent);
      sample.ranks[column] = static_cast<std::int16_t>(node.ranking.of(column));
      sample.costs[column] = static_cast<std::uint16_t>(limit.spent);
      if (reply) (succeeds ? sample.succeeding : sample.failing) |= 1U << column;
    }
    return sample.succeeding != 0 ? std::optional(sample) : std::nullopt;
  }

  Rules rules_;
  Shared<Set> shared_;
  Random random_;
};

template <class Set>
void write_samples(const Rules& rules, int count, std::uint64_t seed) {
  Labeller<Set> labeller(rules, seed);
  while (count > 0 && std::ferror(stdout) == 0) count -= labeller.label_one_search();
}

}  // namespace
}  // namespace connect4::solver::labelling

#include "search/postlude.hpp"

int main(int argc, char** argv) {
  using namespace connect4::solver;  // NOLINT(google-build-using-namespace)
  if (argc != 5) {
    std::fputs("usage: label_moves COLUMNS ROWS SAMPLES SEED\n", stderr);
    return 2;
  }
  const connect4::Rules rules(std::stoi(argv[1]), std::stoi(argv[2]));
  const std::size_t lines = number_lines(rules).size();
  if (rules.width() > labelling::Sample::kMostColumns || rules.width() * (rules.height() + 1) > 64 ||
      lines > labelling::LineSet<4>::kCapacity) {
    std::fputs("label_moves: the board is too large for a sample\n", stderr);
    return 2;
  }
  const auto write = lines <= labelling::LineSet<3>::kCapacity
                         ? labelling::write_samples<labelling::LineSet<3>>
                         : labelling::write_samples<labelling::LineSet<4>>;
  write(rules, std::stoi(argv[3]), std::stoull(argv[4]));
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return 0;
  std::perror("label_moves");
  return 1;
}
