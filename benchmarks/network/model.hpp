#pragma once

// The network of src/solver/search/network.hpp in floating point, with its gradient.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "network_weights.hpp"
#include "sample.hpp"

namespace connect4::training {

using Rows = solver::NetworkRows;
using Row = std::array<float, Rows::kWidth>;
using Table = std::vector<Row>;
using ByColumn = std::array<float, Sample::kMostColumns>;

/// Those that the search has for the sample's board.
inline Table weights_in_use(const Sample& sample) {
  const auto* value = solver::network_weights_for(sample.width, sample.height).values.data();
  Table table(Rows::kCount);
  for (Row& row : table) {
    for (float& weight : row) weight = static_cast<float>(*value++) / (1 << Rows::kFractionBits);
  }
  return table;
}

/// A row of the weights that adds to a column, or that links it with another.
struct Feature {
  std::uint8_t column;
  std::uint8_t other;
  std::uint16_t row;
};

/// A sink for LineFeatures::list.
struct FeatureList {
  void start(int column, int first, int second, int third) const {
    for (const int row : {first, second, third}) add(column, row);
  }
  void add(unsigned column, unsigned row) const { append(column, column, row); }
  void link(const auto& link, int count) const {
    if (count != 0) append(link.column(), link.other(), link.row());
  }
  void append(unsigned column, unsigned other, unsigned row) const {
    features->push_back({static_cast<std::uint8_t>(column), static_cast<std::uint8_t>(other),
                         static_cast<std::uint16_t>(row)});
  }

  std::vector<Feature>* features;
};

inline void add(Row& sum, const Row& row, float factor = 1) {
  for (int index = 0; index < Rows::kWidth; ++index) sum[index] += factor * row[index];
}

inline void add(Row& sum, const Row& row, const Row& factors) {
  for (int index = 0; index < Rows::kWidth; ++index) sum[index] += factors[index] * row[index];
}

inline float dot(const Row& a, const Row& b) {
  float sum = 0;
  for (int index = 0; index < Rows::kWidth; ++index) sum += a[index] * b[index];
  return sum;
}

/// One position's way through the network.
class Pass {
 public:
  Pass(const Table& weights, const Sample& sample, std::span<const Feature> features)
      : weights_(weights),
        sample_(sample),
        features_(features),
        layers_(Rows::kLayers + (sample.empty() % 2 * Rows::kLayerRows)) {
    for (const auto [column, other, row] : features) {
      if (row < Rows::kLink) add(columns_[column], weights[row]);
    }
    for (int column = 0; column < sample.width; ++column) {
      add(all_, clamp(columns_[column]), kPooling);
      multiply(messages_[column], columns_[column], Rows::kColumnToMessage);
    }
    board_ = weights[layers_ + Rows::kBoardBias];
    multiply(board_, all_, Rows::kColumnsToBoard);
    Row from_board = weights[layers_ + Rows::kMoveBias];
    multiply(from_board, clamp(board_), Rows::kBoardToMove);
    moves_.fill(from_board);
    for (const auto [column, other, row] : features) {
      if (row >= Rows::kLink) add(moves_[column], messages_[other], weights[row]);
    }
    for (int column = 0; column < sample.width; ++column) {
      if (!sample.has_move(column)) continue;
      multiply(moves_[column], columns_[column], Rows::kColumnToMove);
      merits_[column] = dot(clamp(moves_[column]), weights[layers_ + Rows::kOutput]);
    }
  }

  const ByColumn& merits() const { return merits_; }

  /// `slopes` is the gradient of the loss by the merits.
  void add_gradient(const ByColumn& slopes, Table& gradient) const {
    std::array<Row, Sample::kMostColumns> by_move{};
    std::array<Row, Sample::kMostColumns> by_column{};
    std::array<Row, Sample::kMostColumns> by_message{};
    Row by_moves{};
    for (int column = 0; column < sample_.width; ++column) {
      if (slopes[column] == 0) continue;
      add(gradient[layers_ + Rows::kOutput], moves_[column], slopes[column]);
      add(by_move[column], weights_[layers_ + Rows::kOutput], slopes[column]);
      add(by_moves, through_clamp(by_move[column], moves_[column]));
      by_column[column] = back_through(Rows::kColumnToMove, columns_[column], by_move[column], gradient);
    }
    for (const auto [column, other, row] : features_) {
      if (row < Rows::kLink || slopes[column] == 0) continue;
      add(gradient[row], by_move[column], messages_[other]);
      add(by_message[other], by_move[column], weights_[row]);
    }
    add(gradient[layers_ + Rows::kMoveBias], by_moves);
    Row by_board = back_through(Rows::kBoardToMove, board_, by_moves, gradient);
    add(gradient[layers_ + Rows::kBoardBias], through_clamp(by_board, board_));
    const Row by_all = back_through(Rows::kColumnsToBoard, all_, by_board, gradient);
    for (int column = 0; column < sample_.width; ++column) {
      add(by_column[column], by_all, kPooling);
      add(by_column[column],
          back_through(Rows::kColumnToMessage, columns_[column], by_message[column], gradient));
      through_clamp(by_column[column], columns_[column]);
    }
    for (const auto [column, other, row] : features_) {
      if (row < Rows::kLink) add(gradient[row], by_column[column]);
    }
  }

 private:
  static constexpr float kPooling = 1.0F / (1 << Rows::kPoolingBits);
  static constexpr float kCeiling = Rows::kCeiling;

  static const Row& clamp(Row& row) {
    for (float& value : row) value = std::min(std::max(value, 0.0F), kCeiling);
    return row;
  }

  static const Row& through_clamp(Row& slopes, const Row& values) {
    for (int index = 0; index < Rows::kWidth; ++index) {
      slopes[index] *= values[index] * (kCeiling - values[index]) > 0 ? 1.0F : 0.0F;
    }
    return slopes;
  }

  void multiply(Row& sum, const Row& inputs, int matrix) const {
    Row local = sum;
    for (int input = 0; input < Rows::kWidth; ++input)
      add(local, weights_[layers_ + matrix + input], inputs[input]);
    sum = local;
  }

  /// Returns the gradient by the inputs, except by those at 0, which the clamp before them would stop.
  Row back_through(int matrix, const Row& inputs, const Row slopes, Table& gradient) const {
    Row by_inputs{};
    for (int input = 0; input < Rows::kWidth; ++input) {
      if (inputs[input] == 0) continue;
      add(gradient[layers_ + matrix + input], slopes, inputs[input]);
      by_inputs[input] = dot(weights_[layers_ + matrix + input], slopes);
    }
    return by_inputs;
  }

  const Table& weights_;
  const Sample& sample_;
  std::span<const Feature> features_;
  int layers_;
  std::array<Row, Sample::kMostColumns> columns_{};
  std::array<Row, Sample::kMostColumns> moves_{};
  std::array<Row, Sample::kMostColumns> messages_{};
  Row all_{};
  Row board_{};
  ByColumn merits_{};
};

}  // namespace connect4::training
