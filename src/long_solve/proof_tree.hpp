#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <unordered_map>
#include <utility>
#include <vector>

#include "connect4/solver.hpp"

namespace connect4 {

/// One question: after `moves` from the root, does the side to move score `target` or more?
struct Job {
  std::vector<Action> moves;
  int target = 0;
  /// If the answer takes more, the job is split into one for each move.
  std::uint64_t most_nodes = 0;
};

struct JobResult {
  std::vector<Action> moves;
  int target = 0;
  /// Empty if the job was split.
  std::optional<bool> reaches;
  /// If it was split: every legal move, the likeliest to reach the target first.
  std::vector<Action> order;
  std::uint64_t nodes = 0;
  std::uint64_t milliseconds = 0;
};

/// The top of a search: the bounds that jobs have proved, and the jobs that should follow. Positions that are
/// the same or mirror images share a node. It never searches, and is for one thread at a time.
class ProofTree {
 public:
  static constexpr std::uint64_t kLeastJobNodes = 1 << 17;

  /// Throws what Solver would for this board, and Unsupported for PopOut.
  ProofTree(const Board& root, Precision precision, std::uint64_t least_job_nodes = kLeastJobNodes);
  ProofTree(const ProofTree&) = delete;
  ProofTree& operator=(const ProofTree&) = delete;

  const Board& root() const { return root_->board; }
  Score score() const { return {root(), root_->lower, root_->upper}; }
  /// The target that the root is being asked about. Empty once the score is known to the precision wanted.
  std::optional<int> question() const;

  /// The most urgent job that is not out already. Empty if all that remain depend on those that are out.
  std::optional<Job> take();
  /// Throws InvalidInput for a result that is illegal or contradicts the others.
  void record(const JobResult& result);

  std::uint64_t jobs() const { return jobs_; }
  std::uint64_t nodes() const { return nodes_spent_; }
  std::uint64_t nodes_on_question() const { return nodes_spent_ - nodes_before_question_; }
  /// An estimate of how much of the present question is done, from 0 to 1.
  double share_done() const;

 private:
  struct Node {
    Board board;
    std::vector<Action> moves;
    int lower = 0;
    int upper = 0;
    std::vector<Node*> parents = {};
    std::vector<Node*> children = {};
    /// By each target that was too costly for one job: the children, likeliest first.
    std::map<int, std::vector<Node*>> splits = {};

    bool is_settled(int target) const { return lower >= target || upper < target; }
  };
  using Question = std::pair<const Node*, int>;
  struct Search;

  Node& node_of(const Board& board, const std::vector<Action>& moves);
  void expand(Node& node);
  static void narrow(Node& node, int lower, int upper);
  static void back_up(Node& node);
  static double share_done(const Node& node, int target, bool should_fail);

  std::unordered_map<Board, Node> nodes_;
  Node* root_;
  Precision precision_;
  std::uint64_t least_job_nodes_;
  std::set<Question> out_;
  std::uint64_t jobs_ = 0;
  std::uint64_t nodes_spent_ = 0;
  std::uint64_t nodes_before_question_ = 0;
};

}  // namespace connect4
