#include "connect4/rules.hpp"

#include "connect4/error.hpp"

namespace connect4 {
namespace {

void require_range(const std::string& what, int value, int least, int most) {
  if (value < least || value > most) {
    throw InvalidRules(what + " must be from " + std::to_string(least) + " to " + std::to_string(most) +
                       ", not " + std::to_string(value));
  }
}

}  // namespace

Rules::Rules(int width, int height, int connect) : width_(width), height_(height), connect_(connect) {
  require_range("the number of columns", width, kMinSide, kMaxSide);
  require_range("the number of rows", height, kMinSide, kMaxSide);
  require_range("the number of discs to connect", connect, kMinConnect, kMaxConnect);
}

std::string to_string(const Rules& rules) {
  const std::string size = std::to_string(rules.width()) + "x" + std::to_string(rules.height());
  return rules.connect() == Rules().connect() ? size : size + " connect " + std::to_string(rules.connect());
}

}  // namespace connect4
