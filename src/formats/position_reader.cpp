#include "connect4/position_reader.hpp"

#include <array>

#include "readers.hpp"

namespace connect4 {
namespace {

struct Format {
  std::string_view name;
  /// True if a first line can only be in this format.
  bool (*recognises)(std::string_view line);
  std::unique_ptr<PositionReader> (*make_reader)(const ReadOptions& options);
};

/// Lists of moves come last, and take whatever no other format recognises.
constexpr std::array kFormats{
    Format{"moves", [](std::string_view) { return true; }, formats::make_move_list_reader},
};

/// Reads lists of moves until a line with something on it settles the format.
class DetectingReader final : public PositionReader {
 public:
  explicit DetectingReader(const ReadOptions& options)
      : options_(options), reader_(formats::make_move_list_reader(options)) {}

  void read_line(std::string_view line, std::size_t number, std::vector<PositionRecord>& records) override {
    if (!settled_) detect(trimmed(line));
    reader_->read_line(line, number, records);
  }

  void finish(std::vector<PositionRecord>& records) override { reader_->finish(records); }

 private:
  void detect(std::string_view line) {
    if (line.empty() || line.starts_with('#')) return;
    for (const Format& format : kFormats) {
      if (!format.recognises(line)) continue;
      reader_ = format.make_reader(options_);
      settled_ = true;
      return;
    }
  }

  ReadOptions options_;
  std::unique_ptr<PositionReader> reader_;
  bool settled_ = false;
};

}  // namespace

std::vector<std::string> position_formats() {
  std::vector<std::string> names;
  names.reserve(kFormats.size());
  for (const Format& format : kFormats) names.emplace_back(format.name);
  return names;
}

std::unique_ptr<PositionReader> make_position_reader(std::string_view format, const ReadOptions& options) {
  if (format.empty()) return std::make_unique<DetectingReader>(options);
  for (const Format& known : kFormats) {
    if (known.name == format) return known.make_reader(options);
  }
  throw InvalidInput("there is no format called '" + printable(format) + "'");
}

}  // namespace connect4
