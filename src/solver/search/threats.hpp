#pragma once

// Moves that lose at once. `threats` are the opponent's lines that lack one disc; those that an answer relies
// on are added to `used`.

#include "surface.hpp"

namespace connect4::solver::CONNECT4_PATH {

/// One of `threats` must be among the `playable` lines. Returns the column that blocks it, or none if another
/// threat is playable too, or would be after the block.
template <class Set>
CONNECT4_INLINE Columns forced_reply(const Surface<Set>& surface, const Set& threats, const Set& playable,
                                     Set& used) {
  const int threat = (threats & playable).first();
  const int column = surface.column_lacking(threat);
  used |= surface.geometry().only[threat];
  const Set others = (threats & (playable | surface.reach(column).second)) - surface.reach(column).next;
  if (!others.any()) return 1U << column;
  used |= surface.geometry().only[others.first()];
  return 0;
}

/// Those of the `open` columns after which the opponent cannot win at once.
template <class Set>
CONNECT4_INLINE Columns safe_moves(const Surface<Set>& surface, const Reach<Set>& reach, Columns open,
                                   const Set& threats, Set& used) {
  if ((threats & reach.next).any()) return forced_reply(surface, threats, reach.next, used);
  for (Set left = threats & reach.second; left.any();) {
    const int column = surface.column_lacking(left.first());
    used |= surface.geometry().only[left.first()];
    open &= ~(1U << column);
    left -= surface.reach(column).second;
  }
  return open;
}

}  // namespace connect4::solver::CONNECT4_PATH
