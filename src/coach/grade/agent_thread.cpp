#include <algorithm>
#include <future>
#include <memory>
#include <thread>
#include <utility>

#include "connect4/grade.hpp"

// The coach's only use of threads, kept apart so that a build without them never links it.

namespace connect4 {

Agent with_time_limit(Agent agent, std::chrono::duration<double> limit) {
  // A longer wait would overflow the clock's ticks and end at once.
  limit = std::min<std::chrono::duration<double>>(limit, std::chrono::years(1));
  return [shared = std::make_shared<Agent>(std::move(agent)), limit](const Game& game) {
    std::packaged_task<Action()> call([shared, game] { return (*shared)(game); });
    std::future<Action> column = call.get_future();
    std::thread thread(std::move(call));
    if (column.wait_for(limit) == std::future_status::timeout) {
      thread.detach();
      throw AgentFault(Fault::hang, "no move within the time limit");
    }
    thread.join();
    return column.get();
  };
}

}  // namespace connect4
