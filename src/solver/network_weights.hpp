#pragma once

#include <array>
#include <cstdint>

namespace connect4::solver {

/// The weights of the network in search/network.hpp are rows of one table. These are the first row of each
/// part. search/line_features.hpp says which row of the inputs stands for what.
struct NetworkRows {
  /// The numbers in a row, and in each of the network's layers.
  static constexpr int kWidth = 32;
  /// Weights and activations are whole multiples of 2 to the minus this.
  static constexpr int kFractionBits = 5;
  /// Activations are clamped to between 0 and this.
  static constexpr int kCeiling = 4;
  /// The sum of the columns is divided by 2 to this power.
  static constexpr int kPoolingBits = 2;

  /// Cells are told apart by the parity of their room, and by lying 0, 1 or more cells above the playable
  /// one.
  static constexpr int kKinds = 6;
  /// The same, and whether they are in the top pair of rows, the next, or lower.
  static constexpr int kPlaces = 3 * kKinds;
  /// The ways for two cells each to be playable, odd or even, numbered with one gap.
  static constexpr int kCouples = 7;
  static constexpr int kRooms = 7;
  static constexpr int kEdgeDistances = 4;
  static constexpr int kTargets = 12;
  static constexpr int kHorizons = 16;

  // Inputs.
  static constexpr int kOneShort = 0;
  static constexpr int kTwoShort = kOneShort + (2 * kPlaces);
  static constexpr int kThreeShort = kTwoShort + (2 * kPlaces * kKinds);
  static constexpr int kVertical = kThreeShort + (2 * kPlaces * kCouples);
  static constexpr int kColumn = kVertical + (2 * 2 * kRooms);
  static constexpr int kTarget = kColumn + (kRooms * kEdgeDistances);
  static constexpr int kHorizon = kTarget + (2 * kTargets);
  /// Links: by the side to move, the owner, the kind of link, and the kind of the other cell.
  static constexpr int kLinkKinds = 6;
  static constexpr int kLink = kHorizon + (2 * 2 * kHorizons);
  /// Then the layers, once for each side to move.
  static constexpr int kLayers = kLink + (2 * 2 * kLinkKinds * kKinds);

  // Within one side's layers. A matrix has a row for each input.
  static constexpr int kColumnsToBoard = 0;
  static constexpr int kBoardToMove = kColumnsToBoard + kWidth;
  static constexpr int kColumnToMove = kBoardToMove + kWidth;
  static constexpr int kColumnToMessage = kColumnToMove + kWidth;
  static constexpr int kBoardBias = kColumnToMessage + kWidth;
  static constexpr int kMoveBias = kBoardBias + 1;
  static constexpr int kOutput = kMoveBias + 1;
  static constexpr int kLayerRows = kOutput + 1;

  static constexpr int kCount = kLayers + (2 * kLayerRows);
};

struct alignas(64) NetworkWeights {
  std::array<std::int16_t, NetworkRows::kCount * NetworkRows::kWidth> values;
};

/// Boards of different shapes are won in different ways, so there are weights for flat boards, for the
/// standard one and its like, and for wider or taller ones.
const NetworkWeights& network_weights_for(int columns, int rows);

}  // namespace connect4::solver
