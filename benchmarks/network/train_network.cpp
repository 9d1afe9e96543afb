// Trains the move-ordering network, starting from the weights that the first samples' board uses now.
//
//   train_network EPOCHS OUTPUT SAMPLES...
//
// SAMPLES are files from label_moves. OUTPUT has the form of the files in src/solver/networks.

#include <cmath>
#include <cstdio>
#include <fstream>
#include <numeric>

#include "connect4/random.hpp"
#include "examples.hpp"

namespace connect4::training {
namespace {

constexpr int kBatch = 512;
constexpr float kPeakRate = 0.006F;
constexpr float kDecay = 0.02F;
/// Keeps the search's 16-bit sums from wrapping round in practice.
constexpr float kLargestWeight = 2;
/// The ranks that count as one unit of merit.
constexpr float kRanksPerMerit = 140;

/// 1 for the move that succeeds soonest, less for a slower one, and 0 for one that fails.
ByColumn worth_of_moves(const Sample& sample) {
  ByColumn worth{};
  for (int column = 0; column < sample.width; ++column) {
    if (!sample.has_move(column) || (sample.failing >> column & 1) != 0) continue;
    const float chance = (sample.succeeding >> column & 1) != 0 ? 1.0F : 0.4F;
    worth[column] = chance / static_cast<float>(sample.costs[column] + 3);
  }
  const float most = *std::max_element(worth.begin(), worth.end());
  for (float& value : worth) value /= most;
  return worth;
}

/// Minus the logarithm of the worth to be expected of a move drawn by the softmax of merit and rank. It does
/// not care which of two equal moves comes first, so the ranks still decide that, alike in like positions.
float loss_of(const Sample& sample, const ByColumn& merits, ByColumn& slopes) {
  const ByColumn worth = worth_of_moves(sample);
  ByColumn odds{};
  float total = 0;
  float expected = 0;
  for (int column = 0; column < sample.width; ++column) {
    if (!sample.has_move(column)) continue;
    const float logit = merits[column] + (static_cast<float>(sample.ranks[column]) / kRanksPerMerit);
    total += odds[column] = std::exp(std::clamp(logit, -35.0F, 35.0F));
    expected += odds[column] * worth[column];
  }
  // More search hangs on an early move.
  const float stake = std::clamp(static_cast<float>(sample.empty() - 14) / 10, 0.5F, 2.0F);
  for (int column = 0; column < sample.width; ++column) {
    const float slope = stake * odds[column] * ((1 / total) - (worth[column] / expected));
    slopes[column] = std::abs(slope) < 0.003F ? 0 : slope;
  }
  // Leaving out the faint slopes saves time. They must still sum to 0, or all the merits would drift.
  *std::max_element(slopes.begin(), slopes.end()) -= std::accumulate(slopes.begin(), slopes.end(), 0.0F);
  return std::log(total / expected);
}

/// AdamW.
class Optimiser {
 public:
  /// Clears `gradient`.
  void step(Table& weights, Table& gradient, float rate) {
    for (int row = 0; row < Rows::kCount; ++row) {
      for (int index = 0; index < Rows::kWidth; ++index) {
        const float slope = gradient[row][index];
        float& mean = means_[row][index];
        float& square = squares_[row][index];
        mean = (0.9F * mean) + (0.1F * slope);
        square = (0.995F * square) + (0.005F * slope * slope);
        const float weight =
            (weights[row][index] * (1 - (rate * kDecay))) - (rate * mean / (std::sqrt(square) + 0.03F));
        weights[row][index] = std::min(std::max(weight, -kLargestWeight), kLargestWeight);
      }
      gradient[row] = {};
    }
  }

 private:
  Table means_ = Table(Rows::kCount);
  Table squares_ = Table(Rows::kCount);
};

/// As the search will have them.
void round_off(const Table& weights, Table& rounded) {
  constexpr float kScale = 1 << Rows::kFractionBits;
  for (int row = 0; row < Rows::kCount; ++row) {
    for (int index = 0; index < Rows::kWidth; ++index)
      rounded[row][index] = std::rint(weights[row][index] * kScale) / kScale;
  }
}

Table train(const Examples& examples, int epochs) {
  Random random(1);
  Table weights = weights_in_use(examples.sample(0));
  Table rounded = weights;
  Table gradient(Rows::kCount);
  Optimiser optimiser;
  std::vector<std::size_t> order(examples.size());
  std::iota(order.begin(), order.end(), 0);
  std::size_t seen = 0;
  for (int epoch = 1; epoch <= epochs; ++epoch) {
    random.shuffle(order);
    double loss = 0;
    for (const std::size_t index : order) {
      const Pass pass(rounded, examples.sample(index), examples.features(index));
      ByColumn slopes{};
      loss += loss_of(examples.sample(index), pass.merits(), slopes);
      if (slopes != ByColumn{}) pass.add_gradient(slopes, gradient);
      if (++seen % kBatch != 0) continue;
      const float done = static_cast<float>(seen) / static_cast<float>(order.size() * epochs);
      optimiser.step(weights, gradient, kPeakRate * std::min(30 * done, 1 - done));
      round_off(weights, rounded);
    }
    std::fprintf(stderr, "epoch %d: loss %.4f\n", epoch, loss / static_cast<double>(order.size()));
  }
  return rounded;
}

bool write(const Table& weights, const std::string& path) {
  std::ofstream file(path);
  file << "// Written by benchmarks/network/train_network.cpp.\n";
  for (const Row& row : weights) {
    for (const float weight : row) file << std::lround(std::ldexp(weight, Rows::kFractionBits)) << ',';
    file << '\n';
  }
  return file.flush().good();
}

}  // namespace
}  // namespace connect4::training

int main(int argc, char** argv) {
  using namespace connect4::training;  // NOLINT(google-build-using-namespace)
  if (argc < 4) {
    std::fputs("usage: train_network EPOCHS OUTPUT SAMPLES...\n", stderr);
    return 2;
  }
  Examples examples;
  for (int index = 3; index < argc; ++index) examples.read(argv[index]);
  if (write(train(examples, std::stoi(argv[1])), argv[2])) return 0;
  std::perror(argv[2]);
  return 1;
}
