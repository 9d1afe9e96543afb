#include "commands/match_side.hpp"

#include <fmt/core.h>

#include "connect4/text.hpp"
#include "support/interrupt.hpp"
#include "support/level_option.hpp"
#include "support/shared_options.hpp"

namespace connect4::cli {

MatchSide::MatchSide(const std::string& text) : level_(parse_level(text)) {
  constexpr std::string_view kPrefix = "ugi:";
  if (text.starts_with(kPrefix)) command_ = trimmed(std::string_view(text).substr(kPrefix.size()));
  if (!level_ && command_.empty()) {
    throw UsageError(
        fmt::format("'{}' is neither a level ({}) nor ugi:COMMAND", printable(text), level_names()));
  }
}

void MatchSide::start(const OutsideEngineOptions& options) {
  if (level_) return;
  try {
    engine_ = std::make_unique<OutsideEngine>(command_, options);
  } catch (const Error&) {
    throw_if_interrupted();
    throw;
  }
}

std::optional<int> MatchSide::move(const Game& game, Solver& solver, Random& random) {
  if (level_) {
    const Choice choice = choose_move(game.board(), *level_, solver, random, interruptible());
    if (interrupted()) return std::nullopt;
    if (level_ == Level::perfect && !choice.exact) ++estimated_moves_;
    return choice.column;
  }
  try {
    return engine_->best_move(game);
  } catch (const EngineFailure& failure) {
    if (!interrupted()) ++faults_[static_cast<int>(failure.fault())];
    last_fault_ = fmt::format("{}: it {}", to_string(failure.fault()), failure.what());
    return std::nullopt;
  }
}

std::string MatchSide::name() const { return level_ ? std::string(to_string(*level_)) : engine_->name(); }

}  // namespace connect4::cli
