#include "cli/ugi/kaggle_submission.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "formats/text.hpp"
#include "platform/files.hpp"

namespace connect4::cli {
namespace {

constexpr std::string_view kRunner =
#include "submission_runner.inc"
    ;

/// Longer than Kaggle ever waits for a move. The runner judges an answer that comes sooner.
constexpr std::chrono::milliseconds kPatience{65'000};

}  // namespace

KaggleSubmission::KaggleSubmission(std::string file, const OutsideEngineOptions& options)
    : file_(std::move(file)), options_(options) {
  require_no_variant(options.rules, "Kaggle submissions");
  platform::read_file(file_, 0);
  start();
}

void KaggleSubmission::start() {
  const char* const python = std::getenv("CONNECT4_PYTHON");  // NOLINT(concurrency-mt-unsafe): never set here
  process_.emplace(
      std::vector<std::string>{python != nullptr ? python : "python3", "-c", std::string(kRunner), file_},
      options_.stop);
}

int KaggleSubmission::move(const Game& game) {
  if (!process_) start();
  const Rules& rules = game.rules();
  process_->write_line(fmt::format("{} {} {} {}", rules.width(), rules.height(), rules.connect(),
                                   fmt::join(game.moves(), " ")));
  const std::chrono::milliseconds patience = options_.timeout.value_or(kPatience);
  const std::optional<std::string> reply = process_->read_line(std::chrono::steady_clock::now() + patience);
  if (!reply) {
    const bool died = process_->output_ended();
    const std::string cause =
        died ? "its process " + process_->fate() : fmt::format("no move within {} ms", patience.count());
    process_.reset();
    throw AgentFault(died ? Fault::crash : Fault::hang, cause);
  }
  if (const std::optional<int> column = parse_int(*reply)) return *column;
  const auto* const kind = std::find_if(kFaults.begin(), kFaults.end(),
                                        [&](Fault fault) { return reply->starts_with(to_string(fault)); });
  throw AgentFault(kind == kFaults.end() ? Fault::crash : *kind,
                   printable(reply->substr(reply->find(' ') + 1), 300));
}

}  // namespace connect4::cli
