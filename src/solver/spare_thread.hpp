#pragma once

#include <cstddef>
#include <exception>
#include <thread>
#include <utility>
#include <vector>

#include "platform/system.hpp"

namespace connect4::solver {

/// Adds a thread that the work can do without. False if the system refuses it, or if its stack and heap
/// could leave no memory for the threads that are already running.
template <class Work>
bool start_spare_thread(std::vector<std::thread>& threads, Work work) {
  if (!platform::has_address_space_to_spare(std::size_t{160} << 20)) return false;
  try {
    threads.emplace_back(std::move(work));
    return true;
  } catch (const std::exception&) {
    return false;
  }
}

}  // namespace connect4::solver
