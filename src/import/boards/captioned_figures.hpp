#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "figure.hpp"

namespace connect4::formats {

/// Gives each caption to its board, and so holds a board back until the next one starts.
///
/// A caption belongs to the board that it touches. One that touches both or neither belongs to the board
/// above, unless that has its own or the caption ends in a colon.
class CaptionedFigures {
 public:
  explicit CaptionedFigures(ReadOptions options) : options_(std::move(options)) {}

  /// Words between boards, and words on a line of the board that is being read.
  void add_words(std::string_view text);
  void add_words_beside(std::string_view text);
  /// An empty line.
  void add_gap();
  /// The first line of a board, and later the board itself.
  void begin(std::vector<PositionRecord>& records);
  void add(Figure figure, std::vector<PositionRecord>& records);
  /// Refuses the board in hand.
  void withdraw(Message cause);

  /// As for PositionReader.
  void pause(std::vector<PositionRecord>& records);
  bool awaits_more() const;
  void finish(std::vector<PositionRecord>& records);

  bool is_just_after_figure() const { return last_ && !has_gap_; }

 private:
  struct Loose {
    Caption caption;
    bool touches_above = false;
    bool touches_below = true;
    bool points_below = false;
  };

  PositionRecord answer(std::vector<PositionRecord>& records);
  void release(std::vector<PositionRecord>& records);

  ReadOptions options_;
  std::optional<Figure> last_;
  /// What `last_` was read as, if that could not wait.
  std::optional<PositionRecord> answer_;
  bool has_gap_ = false;
  bool has_words_ = false;
  /// Whether the last answer refused a plane of 0 and 1, whose other planes then need no message.
  bool is_in_planes_ = false;
  std::vector<Loose> loose_;
  /// Those of the board that is being read.
  std::vector<Caption> next_;
  /// False once a board has come without a caption under it, as the rest then will.
  bool expects_caption_ = true;
};

}  // namespace connect4::formats
