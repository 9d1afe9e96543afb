#include "connect4/bench.hpp"

#include <fmt/core.h>

#include "commands/table.hpp"
#include "io/console.hpp"
#include "io/interrupt.hpp"
#include "options/shared_options.hpp"

namespace connect4::cli {
namespace {

class BenchCommand final : public Command {
 public:
  void declare(Options& options) override { options.flag("--json", json_, "One JSON object"); }

  ExitStatus run() override {
    show_progress("Solving the fixed list...");
    const BenchResult result = run_bench(SolverFlags().solver_options().simd, interruptible());
    throw_if_interrupted();
    const double seconds = result.time.count();
    const auto speed = static_cast<std::uint64_t>(static_cast<double>(result.nodes) / seconds);
    const std::string_view path = to_string(result.simd);
    print_line(
        json_ ? fmt::format(
                    R"({{"positions":{},"nodes":{},"seconds":{:.3f},"nodes_per_second":{},"simd":"{}"}})",
                    result.positions, result.nodes, seconds, speed, path)
              : fmt::format("positions {}\nnodes {}\nseconds {:.3f}\nnodes/second {}\nsimd {}",
                            result.positions, result.nodes, seconds, speed, path));
    return ExitStatus::success;
  }

 private:
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_bench_command() { return std::make_unique<BenchCommand>(); }

}  // namespace connect4::cli
