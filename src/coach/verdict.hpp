#pragma once

#include "assessment.hpp"
#include "connect4/review.hpp"
#include "proving.hpp"

namespace connect4::coach {

/// True if a move worth `after`, in a position worth `before`, changes the outcome, or clearly seems to.
bool worsens_outcome(const Value& before, const Value& after);
/// The verdict on a legal move. It needs no search.
Verdict judge(const Assessment& position, Action move);
/// The depth at which an error shows, as sight.hpp counts it. Without exact scores it is searched for with
/// `nodes`, and may not be found.
std::optional<int> depth_of_error(Oracle& oracle, const Assessment& position, Action move,
                                  std::uint64_t nodes);
/// What a move's verdict costs its side's accuracy.
int penalty_of(const Assessment& position, Action action);

}  // namespace connect4::coach
