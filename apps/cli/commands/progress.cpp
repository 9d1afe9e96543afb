#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/io/console.hpp"
#include "cli/options/shared_options.hpp"
#include "cli/output/learning_text.hpp"
#include "cli/play/kept_progress.hpp"
#include "formats/text.hpp"
#include "json/learning_json.hpp"

namespace connect4::cli {
namespace {

class ProgressCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.flag("--export", exports_, "Print the progress file, which the browser app also imports");
    options.text("--import", "FILE", import_, "Add the progress in a file to yours");
    output_.declare(options, "One JSON object");
  }

  ExitStatus run() override {
    if (!import_.empty()) {
      const LearningEvents events = read_progress_file(import_);
      const std::size_t added = store_progress(events);
      print_note(fmt::format("Imported {}; {} already here.", counted(static_cast<long long>(added), "event"),
                             events.size() - added));
    }
    if (exports_) {
      print(format_progress(stored_progress()));
    } else if (output_.is_json()) {
      print_line(json_text(json_of(Learner(stored_progress()), time_now(), JsonStyle::of_command(1))));
    } else {
      for (const std::string& line :
           progress_lines(Learner(stored_progress()), time_now(), terminal_has_utf8()))
        print_line(line);
    }
    return ExitStatus::success;
  }

 private:
  bool exports_ = false;
  std::string import_;
  JsonOrPlain output_;
};

}  // namespace

std::unique_ptr<Command> make_progress_command() { return std::make_unique<ProgressCommand>(); }

}  // namespace connect4::cli
