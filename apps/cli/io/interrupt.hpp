#pragma once

#include "connect4/limits.hpp"
#include "platform/signals.hpp"
#include "platform/streams.hpp"

namespace connect4::cli {

using platform::interrupt_flag;
using platform::Interrupted;
using platform::interrupted;
using platform::throw_if_interrupted;
using platform::wait_for_input;

/// The limits that every search should start from: Ctrl-C stops it.
inline Limits interruptible() {
  Limits limits;
  limits.stop = &interrupt_flag();
  return limits;
}

}  // namespace connect4::cli
