#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "../engine.hpp"
#include "busy_moves.hpp"
#include "ordering.hpp"
#include "shortcuts.hpp"
#include "table.hpp"

namespace connect4::solver::CONNECT4_PATH {

/// What all the searches of one engine have in common.
template <class Set>
struct Shared {
  Shared(const Rules& rules, const EngineSettings& settings)
      : geometry(rules),
        features(geometry),
        network(network_weights_for(rules.width(), rules.height())),
        network_applies(rules.connect() == Network::kConnect),
        weights(arrange(settings.weights, geometry)),
        table(settings, geometry.key_bits) {}

  Geometry<Set> geometry;
  LineFeatures<Set> features;
  const NetworkWeights& network;
  bool network_applies;
  std::array<RoleWeights, kRoles> weights;
  TranspositionTable<Set> table;
  BusyMoves busy_moves;
};

/// Is shown each node before the network is. Only the network's training wants to know.
struct NoObserver {
  CONNECT4_INLINE void operator()(const auto& /*position*/, Columns /*moves*/, int /*target*/,
                                  Hints /*hints*/, const Ranking& /*ranking*/) const {}
};

/// One thread's attempt at one question.
template <class Set, class Observer = NoObserver>
class Search {
 public:
  Search(Shared<Set>& shared, SearchControl& control, const Position<Set>& root, Observer observer = {})
      : shared_(shared),
        control_(control),
        root_(root),
        observer_(observer),
        surface_(shared.geometry, root),
        table_(shared.table),
        history_(table_.history()) {}

  /// As Engine::test.
  std::optional<int> run(int target) {
    if ((root_.mine & root_.one_short() & Survey(surface_).once.next).any()) return (root_.empty + 1) / 2;
    Proof<Set> proof{};
    const bool succeeds = test(root_, target, {.last_column = kNoColumn, .hopeful = true}, proof);
    table_.synchronise();
    control_.check_out(static_cast<int>(nodes_ - checked_at_));
    return stopped_ ? std::nullopt : std::optional(succeeds ? proof.bound : -proof.bound);
  }

 private:
  /// With fewer empty cells, a subtree is too small to repay the threads' traffic over it.
  static constexpr int kLeastShared = 23;

  using Place = typename TranspositionTable<Set>::Place;
  template <bool Late>
  using Section = typename TranspositionTable<Set>::Accessor::template Section<Late>;

  /// Whether the side to move, which cannot win at once, scores `target` or more. If it does, `proof` is its
  /// proof; if not, the opponent's proof that it scores `1 - target` or more. Neither means anything once
  /// `stopped_` is set.
  bool test(const Position<Set>& position, int target, Hints hints, Proof<Set>& proof) {
    const int loss_at_once = -(position.empty / 2);
    const int win_next_turn = (position.empty - 1) / 2;
    if (loss_at_once >= target) {
      proof = {Set{}, Set{}, loss_at_once};
      return true;
    }
    // Whatever else the opponent's proof needs, the mover must not be able to win at once.
    const Survey<Set> survey(surface_);
    const Set one_short = position.one_short();
    Proof<Set> refutation{Set{}, one_short & survey.once.next, -loss_at_once};
    if (win_next_turn < target) {
      proof = {Set{}, refutation.blocked, -win_next_turn};
      return false;
    }
    const Columns moves =
        safe_moves(surface_, survey.once, position.open, position.theirs & one_short, refutation.open);
    if (moves == 0) {
      proof = refutation;
      return false;
    }
    const int first = first_column(moves);
    if (loss_at_once + 1 >= target && position.empty >= 2) {
      // It is enough to survive the opponent's next move.
      proof = {Set{}, one_short & (survey.once.next | surface_.reach(first).second), loss_at_once + 1};
      return succeed(first, proof);
    }

    Shortcuts<Set> shortcuts(position, surface_, survey, target, proof);
    if (const int column = shortcuts.follow_up(moves); column != kNoColumn) return succeed(column, proof);
    if (!several(moves)) {
      if (play(position, first, target, hints.hopeful, proof)) return succeed(first, proof);
      proof.combine(refutation);
      return false;
    }
    if (const int column = shortcuts.double_threat(moves); column != kNoColumn) return succeed(column, proof);
    return position.empty < TranspositionTable<Set>::kLeastCommon
               ? branch<true>(position, survey, moves, target, hints, refutation, proof)
               : branch<false>(position, survey, moves, target, hints, refutation, proof);
  }

  /// The rest of `test`, where there is a choice of `moves`. Only these positions count as nodes.
  template <bool Late>
  CONNECT4_INLINE bool branch(const Position<Set>& position, const Survey<Set>& survey, Columns moves,
                              int target, Hints hints, Proof<Set>& refutation, Proof<Set>& proof) {
    if (nodes_ == next_check_ && !check_in()) return false;
    ++nodes_;

    const Section<Late> section(table_, position.empty, target);
    std::array<Place, Rules::kMaxSide> places;
    for (const int column : each(moves))
      places[column] = section.locate(Late ? Key::unmirrored_after(position, surface_, column)
                                           : Key::after(position, surface_, column));
    for (const int column : each(moves)) {
      const Finding finding = look_up(position, column, places[column], section, proof);
      if (finding == Finding::succeeds) return succeed(column, proof);
      if (finding == Finding::refuted) {
        refutation.combine(proof);
        moves &= ~(1U << column);
      }
    }

    Ranking ranking(position, surface_, survey, shared_.weights, history_, moves, target, hints);
    observer_(position, moves, target, hints, ranking);
    if (Ranking::deserves_network(position.empty, hints) && several(moves) && shared_.network_applies) {
      ranking.consult_network(shared_.network, shared_.features, position, surface_, moves, target);
    }
    const bool sharing = !Late && shared_search_ && position.empty >= kLeastShared;
    Columns failed = 0;
    while (moves != 0) {
      const bool hopeful = hints.hopeful && failed == 0;
      // Where one move should do, threads stay together on the likeliest, and divide the replies to it.
      const int column =
          sharing && !hints.hopeful ? least_crowded(position, ranking, moves) : ranking.best(moves);
      moves &= ~(1U << column);
      const std::uint64_t start = nodes_;
      const bool succeeds = sharing ? play_shared(position, column, places[column], target, hopeful, proof)
                                    : play(position, column, target, hopeful, proof);
      if (stopped_) return false;
      if (nodes_ != start) section.store(places[column], !succeeds, proof, nodes_ - start);
      if (succeeds) {
        history_.record(position.empty, surface_, column, failed);
        return succeed(column, proof);
      }
      failed |= 1U << column;
      refutation.combine(proof);
    }
    proof = refutation;
    return false;
  }

  /// Whether a move reaches the target; `proof` is for the position after it.
  CONNECT4_INLINE bool play(const Position<Set>& position, int column, int target, bool hopeful,
                            Proof<Set>& proof) {
    const Position<Set> next = position.after(surface_.geometry(), column, surface_.cell(column));
    surface_.drop(column);
    const bool refuted = test(next, 1 - target, {.last_column = column, .hopeful = !hopeful}, proof);
    surface_.lift(column);
    return !refuted;
  }

  /// Carries the mover's proof back over its move, which blocks the lines through it whatever they held.
  CONNECT4_INLINE bool succeed(int column, Proof<Set>& proof) const {
    proof.blocked -= surface_.reach(column).next;
    return true;
  }

  template <bool Late>
  CONNECT4_INLINE Finding look_up(const Position<Set>& position, int column, const Place& place,
                                  const Section<Late>& section, Proof<Set>& proof) const {
    return section.find(place, position.mine, position.theirs - surface_.reach(column).next, proof);
  }

  /// Where every move has to be tried, threads take different ones; they join up when none is left.
  int least_crowded(const Position<Set>& position, const Ranking& ranking, Columns moves) const {
    Columns free = 0;
    for (const int column : each(moves)) {
      if (!shared_.busy_moves.is_busy(BusyMoves::hash_of(position, column))) free |= 1U << column;
    }
    return ranking.best(free != 0 ? free : moves);
  }

  /// A move that this thread is searching, and that another may settle first.
  struct Attempt {
    Attempt* outer;
    Section<false> section;
    Place place;
    Set mine;
    Set theirs;
    Proof<Set> proof = {};
    Finding finding = Finding::unknown;

    bool is_settled() { return (finding = section.find(place, mine, theirs, proof)) != Finding::unknown; }
  };

  /// As `play`, but another thread may have settled the move since it was looked up, or do so meanwhile.
  __attribute__((noinline)) bool play_shared(const Position<Set>& position, int column, const Place& place,
                                             int target, bool hopeful, Proof<Set>& proof) {
    Attempt attempt{attempt_, Section<false>(table_, position.empty, target), place, position.mine,
                    position.theirs - surface_.reach(column).next};
    if (!attempt.is_settled()) {
      const std::uint64_t hash = BusyMoves::hash_of(position, column);
      shared_.busy_moves.enter(hash);
      attempt_ = &attempt;
      const bool succeeds = play(position, column, target, hopeful, proof);
      attempt_ = attempt.outer;
      shared_.busy_moves.leave(hash);
      if (overtaken_ != &attempt) return succeeds;
      overtaken_ = nullptr;
      stopped_ = false;
    }
    proof = attempt.proof;
    return attempt.finding == Finding::succeeds;
  }

  __attribute__((noinline)) bool check_in() {
    table_.synchronise();
    const SearchControl::Allowance allowance = control_.check_in(static_cast<int>(nodes_ - checked_at_));
    checked_at_ = nodes_;
    next_check_ = nodes_ + allowance.nodes;
    shared_search_ = allowance.shared;
    for (Attempt* attempt = attempt_; attempt != nullptr && allowance.nodes > 0; attempt = attempt->outer) {
      if (attempt->is_settled()) overtaken_ = attempt;
    }
    stopped_ = allowance.nodes == 0 || overtaken_ != nullptr;
    return !stopped_;
  }

  Shared<Set>& shared_;
  SearchControl& control_;
  Position<Set> root_;
  Observer observer_;
  Surface<Set> surface_;
  typename TranspositionTable<Set>::Accessor table_;
  History history_;
  std::uint64_t nodes_ = 0;
  std::uint64_t checked_at_ = 0;
  std::uint64_t next_check_ = 0;
  /// The innermost.
  Attempt* attempt_ = nullptr;
  /// The outermost that the table has settled. The search stops as far back as that, and no further.
  Attempt* overtaken_ = nullptr;
  bool shared_search_ = false;
  bool stopped_ = false;
};

}  // namespace connect4::solver::CONNECT4_PATH
