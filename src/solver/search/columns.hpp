#pragma once

#include <cstddef>

namespace connect4::solver::CONNECT4_PATH {

/// One bit for each column.
using Columns = unsigned;

inline constexpr int kNoColumn = -1;

CONNECT4_INLINE int first_column(Columns columns) { return __builtin_ctz(columns); }
CONNECT4_INLINE bool several(Columns columns) { return (columns & (columns - 1)) != 0; }

/// A range over a set of columns, from left to right.
struct EachColumn {
  Columns left;

  CONNECT4_INLINE EachColumn begin() const { return *this; }
  CONNECT4_INLINE static std::nullptr_t end() { return nullptr; }
  CONNECT4_INLINE int operator*() const { return first_column(left); }
  CONNECT4_INLINE void operator++() { left &= left - 1; }
  CONNECT4_INLINE bool operator!=(std::nullptr_t) const { return left != 0; }
};

CONNECT4_INLINE EachColumn each(Columns columns) { return {columns}; }

}  // namespace connect4::solver::CONNECT4_PATH
