#include "cli/commands/table.hpp"
#include "cli/io/console.hpp"
#include "cli/io/line_reader.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/ugi/server.hpp"

namespace connect4::cli {
namespace {

void send(const std::string& line) {
  print_line(line);
  flush_output();
}

class UgiCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_level(options, level_);
    seed_.declare(options);
    rules_.declare_rules(options);
    solver_flags_.declare(options);
  }

  ExitStatus run() override {
    ugi::Server server({level_, rules_.rules(), solver_flags_.solver_options(rules_.rules()), seed_.seed()},
                       send);
    LineReader::Settings any_line_end;
    any_line_end.lone_return_ends_line = true;
    LineReader lines("", any_line_end);
    while (const std::optional<LineReader::Line> line = lines.next()) {
      if (line->too_long) {
        server.refuse_long_line(line->text);
      } else if (!server.handle(line->text)) {
        break;
      }
    }
    server.finish();
    return ExitStatus::success;
  }

 private:
  Level level_ = Level::perfect;
  SeedOption seed_;
  RulesOptions rules_;
  SolverFlags solver_flags_;
};

}  // namespace

std::unique_ptr<Command> make_ugi_command() { return std::make_unique<UgiCommand>(); }

}  // namespace connect4::cli
