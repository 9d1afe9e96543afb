#pragma once

// The whole search, compiled once for each instruction set.

#include "prelude.hpp"
// Only after the prelude:
#include "search.hpp"

namespace connect4::solver::CONNECT4_PATH {

template <class Set>
class EngineFor final : public Engine {
 public:
  EngineFor(const Rules& rules, const EngineSettings& settings) : shared_(rules, settings) {}

  std::optional<int> test(const Board& board, int target, SearchControl& control) override {
    return Search<Set>(shared_, control, Position<Set>::of(shared_.geometry, board)).run(target);
  }

  Ranks rank_moves(const Board& board, int target) override {
    const auto position = Position<Set>::of(shared_.geometry, board);
    const Surface<Set> surface(shared_.geometry, position);
    typename TranspositionTable<Set>::Accessor table(shared_.table);
    Ranking ranking(position, surface, Survey<Set>(surface), shared_.weights, History(table.history()),
                    position.open, target, {.last_column = kNoColumn, .hopeful = true});
    if (shared_.network_applies)
      ranking.consult_network(shared_.network, shared_.features, position, surface, position.open, target);
    Ranks ranks{};
    for (const int column : each(position.open)) ranks[column] = ranking.of(column);
    return ranks;
  }

  std::size_t bytes_in_use() override { return shared_.table.bytes_in_use(); }

  void reset(const Weights& weights) override {
    shared_.table.clear();
    shared_.weights = arrange(weights, shared_.geometry);
  }

 private:
  Shared<Set> shared_;
};

template <int Lanes>
std::unique_ptr<Engine> make(const Rules& rules, const EngineSettings& settings) {
  // Not make_unique, which is compiled for the base instruction set and could not inline the constructor.
  return std::unique_ptr<Engine>(new EngineFor<LineSet<Lanes>>(rules, settings));
}

// NOLINTNEXTLINE(misc-definitions-in-headers): each path's source file includes this once
std::unique_ptr<Engine> make_engine(const Rules& rules, const EngineSettings& settings) {
  const std::size_t bits = number_lines(rules).size();
  const bool is_small = rules.width() * (rules.height() + 1) <= 64;
  if (is_small && bits <= LineSet<3>::kCapacity) return make<3>(rules, settings);
  if (is_small && bits <= LineSet<4>::kCapacity) return make<4>(rules, settings);
  if (bits <= LineSet<7>::kCapacity) return make<7>(rules, settings);
  return make<15>(rules, settings);
}

}  // namespace connect4::solver::CONNECT4_PATH

#include "postlude.hpp"
