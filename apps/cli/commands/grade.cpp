#include "connect4/grade.hpp"

#include <fmt/core.h>

#include <memory>

#include "commands/grade_output.hpp"
#include "commands/table.hpp"
#include "support/console.hpp"
#include "support/interrupt.hpp"
#include "support/level_option.hpp"
#include "support/position_input.hpp"
#include "support/shared_options.hpp"
#include "ugi/engine_flags.hpp"

namespace connect4::cli {
namespace {

Fault fault_of(EngineFault fault) {
  return fault == EngineFault::crash  ? Fault::crash
         : fault == EngineFault::hang ? Fault::hang
                                      : Fault::illegal_move;
}

class GradeCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.text("AGENT", "AGENT", agent_, "A level, or ugi:COMMAND for an outside engine").required();
    options.list("POSITION", positions_.arguments, "Positions to grade on, in place of the fixed set");
    options.text("--file", "FILE", positions_.file, "Read such positions from a file; - is standard input");
    positions_.declare_reading(options);
    options.integer("--count", "N", count_, 1, 1'000'000,
                    fmt::format("Size of the fixed set (default {})", GradeOptions().positions));
    options.integer("--worst", "N", worst_, 0, 1000, fmt::format("Mistakes to show (default {})", worst_));
    options.flag("--no-ladder", no_ladder_, "Do not compare with the levels, which is quicker");
    options.flag("--json", json_, "One JSON object; the default off a terminal");
    options.flag("--plain", plain_, "Words rather than JSON, even off a terminal");
    seed_.declare(options);
    outside_.declare(options);
    rules_.declare(options);
    engine_.declare(options);
  }

  ExitStatus run() override {
    const bool own_positions = !positions_.arguments.empty() || !positions_.file.empty();
    if (json_ && plain_) throw UsageError("give --json or --plain, not both");
    if (own_positions && count_ > 0)
      throw UsageError("--count is for the fixed set, not for your own positions");
    if (!own_positions && !positions_.format.empty()) throw UsageError("--from needs --file or positions");
    GradeOptions options;
    options.rules = rules_.rules();
    if (count_ > 0) options.positions = count_;
    options.seed = seed_.seed_or(options.seed);
    options.worst_mistakes = static_cast<std::size_t>(worst_);
    options.ladder = !no_ladder_;

    Solver solver(engine_.solver_options(rules_.rules()));
    Grader grader(solver, make_agent(solver, options), options);
    const bool all_good = own_positions ? grade_own(grader) : grade_fixed_set(grader, solver, options);
    const Grade grade = grader.result(interruptible());
    clear_progress();
    throw_if_interrupted();
    if (grade.overall.keeps_outcome.total == 0) throw Error("there is no position to grade");

    const int first_column = rules_.notation().first_column;
    const bool as_json = json_ || (!plain_ && !output_is_terminal());
    print(as_json ? grade_json(name_, grade, first_column) + '\n'
                  : grade_text(name_, grade, CoachStyle::of_output(first_column)));
    return all_good ? ExitStatus::success : ExitStatus::failure;
  }

 private:
  Agent make_agent(Solver& solver, const GradeOptions& options) {
    if (const std::optional<Level> level = parse_level(agent_)) {
      name_ = to_string(*level);
      return [&solver, level, random = Random(Random(options.seed).next())](const Game& game) mutable {
        return choose_move(game.board(), *level, solver, random, interruptible()).column;
      };
    }
    constexpr std::string_view kPrefix = "ugi:";
    if (agent_.starts_with(kPrefix)) command_ = trimmed(std::string_view(agent_).substr(kPrefix.size()));
    if (command_.empty()) {
      throw UsageError(
          fmt::format("'{}' is neither a level ({}) nor ugi:COMMAND", printable(agent_), level_names()));
    }
    start_engine(options.rules);
    return [this](const Game& game) {
      // A position may bring rules of its own, and an engine hears of the rules only as it starts.
      if (game.rules() != engine_rules_) start_engine(game.rules());
      try {
        return outside_engine_->best_move(game);
      } catch (const EngineFailure& failure) {
        throw AgentFault(fault_of(failure.fault()), fmt::format("it {}", failure.what()));
      }
    };
  }

  void start_engine(const Rules& rules) {
    try {
      outside_engine_ = std::make_unique<OutsideEngine>(command_, outside_.options(rules));
    } catch (const Error&) {
      throw_if_interrupted();
      throw;
    }
    engine_rules_ = rules;
    name_ = outside_engine_->name();
  }

  static bool grade_fixed_set(Grader& grader, Solver& solver, const GradeOptions& options) {
    Limits limits = interruptible();
    limits.on_progress = [](const Progress& progress) {
      show_progress(fmt::format("Choosing the positions, {:.0f} s", progress.elapsed.count()));
    };
    const std::optional<std::vector<Game>> games = grading_positions(solver, options, limits);
    if (!games) throw Interrupted();
    for (std::size_t index = 0; index < games->size(); ++index) {
      show_progress(fmt::format("Grading position {} of {}", index + 1, games->size()));
      if (!grader.add((*games)[index], interruptible())) throw Interrupted();
    }
    return true;
  }

  bool grade_own(Grader& grader) const {
    PositionInput input(positions_, rules_.notation());
    bool all_supported = true;
    for (std::uint64_t number = 1; const std::optional<PositionRecord> record = input.next(); ++number) {
      if (!record->position) {
        input.report(*record, false);
        continue;
      }
      show_progress("Grading position " + with_separators(number));
      try {
        const Game game(record->position->board.rules(), record->position->columns);
        if (!grader.add(game, interruptible())) throw Interrupted();
      } catch (const Unsupported& error) {
        input.report({record->line, std::nullopt, error.what()}, false);
        all_supported = false;
      }
    }
    return all_supported && input.all_good();
  }

  std::string agent_;
  PositionOptions positions_;
  int count_ = 0;  // 0 if not given
  int worst_ = static_cast<int>(GradeOptions().worst_mistakes);
  bool no_ladder_ = false;
  bool json_ = false;
  bool plain_ = false;
  SeedOption seed_;
  OutsideEngineFlags outside_;
  RulesOptions rules_;
  EngineOptions engine_;

  std::string name_;
  std::string command_;
  std::unique_ptr<OutsideEngine> outside_engine_;
  Rules engine_rules_;
};

}  // namespace

std::unique_ptr<Command> make_grade_command() { return std::make_unique<GradeCommand>(); }

}  // namespace connect4::cli
