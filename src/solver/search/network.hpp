#pragma once

// A small network that corrects the order of the moves where much search depends on it. Like the rest of the
// ordering it cannot change a score. It works in 16-bit integers that wrap round, the same on every path.
// benchmarks/network/model.hpp is its twin in floating point, for training.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "line_features.hpp"

namespace connect4::solver::CONNECT4_PATH {

/// A row of weights, or the values of one layer.
struct alignas(sizeof(Words)) Row {
  static constexpr int kVectors = 2 * NetworkRows::kWidth / kVectorBytes;

  CONNECT4_INLINE static const Row* rows_of(const NetworkWeights& weights) {
    static_assert(kLoadsAs<NetworkWeights, sizeof(Words)>);
    return reinterpret_cast<const Row*>(weights.values.data());
  }
  template <class Part>
  CONNECT4_INLINE static Row made_of(const Part& part) {
    Row row;
#pragma GCC unroll 4
    for (int index = 0; index < kVectors; ++index) row.parts[index] = part(index);
    return row;
  }

  CONNECT4_INLINE Row operator+(const Row& other) const {
    return made_of([&](int index) { return parts[index] + other.parts[index]; });
  }
  CONNECT4_INLINE Row operator*(const Row& other) const {
    return made_of([&](int index) { return parts[index] * other.parts[index]; });
  }
  CONNECT4_INLINE Row operator*(std::uint16_t factor) const {
    return made_of([&](int index) { return parts[index] * factor; });
  }
  CONNECT4_INLINE Row operator>>(int bits) const {
    return made_of([&](int index) { return Shorts(Signed(parts[index]) >> bits); });
  }

  CONNECT4_INLINE Row clamped() const {
    const Signed zero{};
    const Signed ceiling = zero + (NetworkRows::kCeiling << NetworkRows::kFractionBits);
    return made_of([&](int index) {
      const Signed positive = Signed(parts[index]) > zero ? Signed(parts[index]) : zero;
      return Shorts(positive < ceiling ? positive : ceiling);
    });
  }

  /// The product with the matrix whose first row is `matrix`.
  CONNECT4_INLINE Row times(const Row* matrix) const {
    Row even{};
    Row odd{};
    const auto* values = reinterpret_cast<const Value*>(parts);
#pragma GCC unroll 4
    for (int input = 0; input < NetworkRows::kWidth; input += 2) {
      even = even + (matrix[input] * values[input]);
      odd = odd + (matrix[input + 1] * values[input + 1]);
    }
    return even + odd;
  }

  CONNECT4_INLINE std::int16_t sum() const {
    Shorts all = parts[0];
    for (int index = 1; index < kVectors; ++index) all += parts[index];
    const std::uint64_t four = fold(Words(all), SumOfShorts());
    return static_cast<std::int16_t>(four + (four >> 16) + (four >> 32) + (four >> 48));
  }

  Shorts parts[kVectors];  // NOLINT(*-avoid-c-arrays): std::array would lose their attributes

 private:
  using Signed = std::int16_t __attribute__((vector_size(kVectorBytes)));
  using Value = std::uint16_t __attribute__((may_alias));
};

/// One run of the network. Each column sums the rows of its features. The columns together give a view of the
/// board. A move is judged from that, from its own column, and from the columns that it is linked with: those
/// in which it would make a threat or prevent one.
class Network {
  using Rows = NetworkRows;

 public:
  /// The length of line that it was trained for.
  static constexpr int kConnect = 4;
  /// `merit` is in units of 2 to the minus this.
  static constexpr int kMeritBits = 6;

  template <class Set>
  CONNECT4_INLINE Network(const NetworkWeights& weights, const LineFeatures<Set>& features,
                          const Position<Set>& position, const Surface<Set>& surface, int target)
      : layers_(Row::rows_of(weights) + Rows::kLayers + (position.empty % 2 * Rows::kLayerRows)) {
    Inputs<Set::kCapacity> inputs(Row::rows_of(weights), columns_.data());
    features.list(position, surface, target, inputs);
    const int width = surface.geometry().width;
    std::array<Row, Rules::kMaxSide> messages;
    Row all{};
    for (int column = 0; column < width; ++column) {
      columns_[column] = columns_[column].clamped();
      all = all + columns_[column];
      messages[column] = columns_[column].times(layers_ + Rows::kColumnToMessage) >> Rows::kFractionBits;
      linked_[column] = Row{};
    }
    for (const Link link : std::span(inputs.links.data(), inputs.link_count)) {
      linked_[link.column()] = linked_[link.column()] + (messages[link.other()] * inputs.weights[link.row()]);
    }
    const Row board =
        activated((all >> Rows::kPoolingBits).times(layers_ + Rows::kColumnsToBoard), Rows::kBoardBias);
    from_board_ = board.times(layers_ + Rows::kBoardToMove);
  }

  /// The logarithm of the odds that the move is the quickest way to the target, beside what its rank says.
  CONNECT4_INLINE int merit(int column) const {
    const Row own = columns_[column].times(layers_ + Rows::kColumnToMove);
    const Row move = activated(from_board_ + linked_[column] + own, Rows::kMoveBias);
    return ((move * layers_[Rows::kOutput]) >> ((2 * Rows::kFractionBits) - kMeritBits)).sum();
  }

 private:
  template <int Lines>
  struct Inputs {
    CONNECT4_INLINE Inputs(const Row* rows, Row* sums) : weights(rows), columns(sums) {}

    CONNECT4_INLINE void start(int column, int first, int second, int third) const {
      columns[column] = weights[first] + weights[second] + weights[third];
    }
    CONNECT4_INLINE void add(std::size_t column, std::size_t row) const {
      columns[column] = columns[column] + weights[row];
    }
    CONNECT4_INLINE void link(Link link, int count) {
      links[link_count] = link;
      link_count += count;
    }

    const Row* weights;
    Row* columns;
    std::ptrdiff_t link_count = 0;
    std::array<Link, (6 * Lines) + 1> links;
  };

  CONNECT4_INLINE Row activated(const Row& products, int bias) const {
    return ((products >> Rows::kFractionBits) + layers_[bias]).clamped();
  }

  const Row* layers_;
  Row from_board_;
  std::array<Row, Rules::kMaxSide> columns_;
  std::array<Row, Rules::kMaxSide> linked_;
};

}  // namespace connect4::solver::CONNECT4_PATH
