#include "solver/bench.hpp"

#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/io/console.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/options/shared_options.hpp"
#include "json/result_json.hpp"

namespace connect4::cli {
namespace {

class BenchCommand final : public Command {
 public:
  void declare(Options& options) override { options.flag("--json", json_, "One JSON object"); }

  ExitStatus run() override {
    show_progress("Solving the fixed list...");
    const BenchResult result = run_bench(SolverFlags().solver_options().simd, interruptible());
    throw_if_interrupted();
    print_line(json_ ? json_text(json_of(result))
                     : fmt::format("positions {}\nnodes {}\nseconds {:.3f}\nnodes/second {}\nsimd {}",
                                   result.positions, result.nodes, result.time.count(),
                                   result.nodes_per_second(), to_string(result.simd)));
    return ExitStatus::success;
  }

 private:
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_bench_command() { return std::make_unique<BenchCommand>(); }

}  // namespace connect4::cli
