#include "support/position_input.hpp"

#include <fmt/core.h>

#include <utility>

#include "support/console.hpp"
#include "support/interrupt.hpp"

namespace connect4::cli {
namespace {

/// Each format has a limit of its own; this one only bounds the memory. A Kaggle episode is one long line.
constexpr std::size_t kMaxLineMegabytes = 4;

}  // namespace

void PositionOptions::declare(Options& options) {
  options.list("POSITION", arguments, "Columns played, such as 4453; by default read from standard input");
  options.text("--file", "FILE", file, "Read the positions from a file, one a line");
  options.choice("--from", "FORMAT", format, position_formats(), "Format of the positions");
}

PositionInput::PositionInput(const PositionOptions& options, const Notation& notation,
                             std::function<void()> before_waiting)
    : options_(options),
      reader_(
          make_position_reader(options.format, {notation, /*empty_line_is_start=*/options.file.empty()})) {
  if (!options.arguments.empty()) {
    if (!options.file.empty()) throw UsageError("give positions or --file, not both");
    return;
  }
  const std::string path = options.file == "-" ? "" : options.file;
  lines_.emplace(path, LineReader::Settings{.max_line_bytes = kMaxLineMegabytes << 20,
                                            .lone_return_ends_line = true,
                                            .before_waiting = std::move(before_waiting)});
  if (path.empty() && input_is_terminal()) {
    print_note("Waiting for positions, one a line, such as 4453. Ctrl-D ends the input.");
  }
}

void PositionInput::read_more() {
  std::optional<LineReader::Line> line;
  if (lines_) {
    line = lines_->next();
  } else if (line_number_ < options_.arguments.size()) {
    line = {options_.arguments[line_number_], false};
  }
  ++line_number_;
  if (!line) {
    ended_ = true;
    reader_->finish(records_);
  } else if (line->too_long) {
    records_.push_back(
        {line_number_, std::nullopt, fmt::format("the line is longer than {} MB", kMaxLineMegabytes)});
  } else {
    reader_->read_line(line->text, line_number_, records_);
  }
}

std::optional<PositionRecord> PositionInput::next() {
  throw_if_interrupted();
  while (records_taken_ == records_.size()) {
    if (ended_) return std::nullopt;
    records_.clear();
    records_taken_ = 0;
    read_more();
  }
  PositionRecord record = std::move(records_[records_taken_++]);
  try {
    if (record.position && !options_.accept_finished) require_unfinished(record.position->board);
  } catch (const InvalidInput& error) {
    record = {record.line, std::nullopt, error.what()};
  }
  all_good_ = all_good_ && record.position;
  return record;
}

void PositionInput::report(const PositionRecord& record, bool json) const {
  const std::string message = options_.arguments.empty()
                                  ? fmt::format("line {}: {}", record.line, record.error)
                                  : fmt::format("position {} ({}): {}", record.line,
                                                printable(options_.arguments[record.line - 1]), record.error);
  if (json) print_line(fmt::format(R"({{"error":{},"line":{}}})", json_string(message), record.line));
  print_error(options_.file.empty() ? message : printable(options_.file, 200) + ", " + message);
}

}  // namespace connect4::cli
