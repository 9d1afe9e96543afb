#include "network_weights.hpp"

namespace connect4::solver {
namespace {

constinit const NetworkWeights kFlat{{
#include "networks/flat.inc"
}};
constinit const NetworkWeights kStandard{{
#include "networks/standard.inc"
}};
constinit const NetworkWeights kLarge{{
#include "networks/large.inc"
}};

}  // namespace

const NetworkWeights& network_weights_for(int columns, int rows) {
  if (rows <= 5) return kFlat;
  return rows == 6 && columns <= 7 ? kStandard : kLarge;
}

}  // namespace connect4::solver
