// The move-ordering network, in the search's integers and in the training's floating point.

#include <numeric>

#include "network/model.hpp"
#include "samples.hpp"

#define CONNECT4_PATH network_test
#define CONNECT4_VECTOR_BITS 128
#include "search/prelude.hpp"
// Only after the prelude:
#include "search/network.hpp"

namespace connect4::solver::network_test {
namespace {

using Set = LineSet<7>;
using training::ByColumn;

/// A board as the search and the training see it.
class View {
 public:
  View(const Board& board, int target)
      : geometry_(board.rules()), position_(Position<Set>::of(geometry_, board)), target_(target) {
    sample.width = static_cast<std::uint8_t>(geometry_.width);
    sample.height = static_cast<std::uint8_t>(geometry_.height);
    sample.moves = static_cast<std::uint16_t>(position_.open);
    for (int column = 0; column < geometry_.width; ++column)
      sample.heights[column] = static_cast<std::uint8_t>(board.height(column));
    training::FeatureList list{&features};
    LineFeatures<Set>(geometry_).list(position_, Surface<Set>(geometry_, position_), target, list);
  }

  std::vector<float> merits() const {
    const Network network(network_weights_for(geometry_.width, geometry_.height),
                          LineFeatures<Set>(geometry_), position_, Surface<Set>(geometry_, position_),
                          target_);
    std::vector<float> merits(geometry_.width);
    for (const int column : each(position_.open))
      merits[column] = static_cast<float>(network.merit(column)) / (1 << Network::kMeritBits);
    return merits;
  }

  training::Sample sample{};
  std::vector<training::Feature> features;

 private:
  Geometry<Set> geometry_;
  Position<Set> position_;
  int target_;
};

Board middle_game(Random& random) {
  const auto rules = random.pick<Rules>({{7, 6}, {8, 7}, {9, 5}, {6, 7}, {8, 8}, {11, 4}});
  return testing::random_open_game(random, rules, rules.cells() - 20 - random.below(14)).board();
}

TEST(Network, JudgesMirrorImagesAlike) {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const Board board = middle_game(random);
    const int target = random.below(21) - 10;
    std::vector<float> merits = View(board.mirrored(), target).merits();
    std::reverse(merits.begin(), merits.end());
    EXPECT_EQ(merits, View(board, target).merits());
  }
}

TEST(Network, ComputesWhatWasTrained) {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    const View view(middle_game(random), random.below(9) - 4);
    const training::Table weights = weights_in_use(view.sample);
    const ByColumn exact = training::Pass(weights, view.sample, view.features).merits();
    const std::vector<float> merits = view.merits();
    // Each layer rounds down.
    for (std::size_t column = 0; column < merits.size(); ++column)
      EXPECT_NEAR(merits[column], exact[column], 0.8);
  }
}

TEST(Network, TrainingFollowsTheTrueGradient) {
  Random random(3);
  const View view(testing::board_of("44533262155"), 1);
  // Weights in use are whole multiples of a step, and so put many sums right on a clamp's corner.
  training::Table weights = weights_in_use(view.sample);
  for (training::Row& row : weights) {
    for (float& weight : row) weight += static_cast<float>(random.below(1000)) / 50'000;
  }
  const ByColumn slopes{1, -2, 0, 3, -1, 2, -3};
  training::Table gradient(NetworkRows::kCount);
  training::Pass(weights, view.sample, view.features).add_gradient(slopes, gradient);
  const auto loss_with = [&](float& weight, float change) {
    const float before = std::exchange(weight, weight + change);
    const ByColumn merits = training::Pass(weights, view.sample, view.features).merits();
    weight = before;
    return std::inner_product(merits.begin(), merits.end(), slopes.begin(), 0.0F);
  };
  int checked = 0;
  for (int row = 0; row < NetworkRows::kCount; ++row) {
    const int index = random.below(NetworkRows::kWidth);
    if (gradient[row] == training::Row{} && row % 16 != 0) continue;
    constexpr float kStep = 0.0005F;
    const float slope =
        (loss_with(weights[row][index], kStep) - loss_with(weights[row][index], -kStep)) / (2 * kStep);
    EXPECT_NEAR(gradient[row][index], slope, 0.05 + (0.1 * std::abs(slope))) << "row " << row;
    checked += std::abs(slope) > 0.2 ? 1 : 0;
  }
  EXPECT_GT(checked, 20);
}

}  // namespace
}  // namespace connect4::solver::network_test
