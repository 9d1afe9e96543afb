#include "drawing.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "formats/no_place.hpp"
#include "formats/phrases.hpp"
#include "formats/text.hpp"
#include "formats/unicode.hpp"

namespace connect4::formats {
namespace {

constexpr Phrase<std::string> kNoRow{"no_row", "'{0}' is not a row of a grid"};
constexpr Phrase<long long, long long> kUnevenRows{
    "uneven_rows", "this row has {0} {0:cell|cells}, but the top row of its grid has {1}"};
constexpr Phrase<> kBesideRows{
    "beside_rows", "the rows of the grid seem to have moves or other text beside them; give the board alone"};
constexpr Phrase<> kTooManyRows{"too_many_rows",
                                "the grid has too many rows; put an empty line between boards"};
constexpr Phrase<long long, long long> kRowCount{
    "row_count", "the grid has {0} {0:row|rows}, not {1}; draw every row, with an empty line between boards"};
constexpr Phrase<> kBlanksInDoubt{
    "blanks_in_doubt", "it is not clear which blanks in the grid are cells; draw each empty cell as '.'"};
constexpr Phrase<Message, arg::Setting, long long, long long> kOrGiveSize{"or_give_size",
                                                                          "{0}, or give its {1} ({2}x{3})"};
constexpr Phrase<long long, long long> kLabelCount{
    "label_count", "the rows of the grid have {0} {0:cell|cells}, but its labels name {1} columns"};
constexpr Phrase<> kOuterCells{"outer_cells", "the spaces outside the bars were taken for empty cells"};

Message or_give_size(const Message& advice, int width, int height) {
  const auto fits = [](int side) { return side >= Rules::kMinSide && side <= Rules::kMaxSide; };
  return fits(width) && fits(height) ? kOrGiveSize(advice, {"size"}, width, height) : advice;
}

enum class Side : std::uint8_t { left, right };

/// Turns the rows of one drawing into a sketch, step by step. A step throws InvalidInput if it is in doubt.
class Cropper {
 public:
  Cropper(Drawing drawing, const Rules& expected)
      : drawing_(std::move(drawing)),
        rows_(drawing_.rows),
        expected_(expected),
        wanted_(drawing_.labelled_columns > 0 ? drawing_.labelled_columns : expected.width()),
        figure_{rows_[0].number} {}

  Figure figure() && {
    try {
      crop();
      Sketch sketch{rules_of_grid(width(), height(), expected_), {}};
      sketch.cells.reserve(static_cast<std::size_t>(sketch.rules.cells()));
      figure_.row_lines.reserve(rows_.size());
      for (const DrawingLine& line : rows_) {
        sketch.cells += line.row.cells;
        figure_.row_lines.push_back(line.number);
      }
      figure_.layouts.push_back(std::move(sketch));
    } catch (const Error& error) {
      figure_.error = error.message();
    }
    return std::move(figure_);
  }

 private:
  int width() const { return static_cast<int>(rows_[0].row.cells.size()); }
  int height() const { return static_cast<int>(rows_.size()); }

  template <class Test>
  bool all_rows(Test test) const {
    return std::all_of(rows_.begin(), rows_.end(), [&](const DrawingLine& line) { return test(line.row); });
  }

  void crop() {
    for (const DrawingLine& line : rows_) {
      const auto longer = std::ssize(line.row.cells) - std::ssize(rows_[rows_.size() / 2].row.cells);
      const bool is_stray = height() == 1 ? line.kind != DrawingLine::Kind::row || width() < Rules::kMinSide
                                          : line.kind == DrawingLine::Kind::other && line.row.fence == 0 &&
                                                std::abs(longer) > 2;
      if (!is_stray) continue;
      figure_.line = line.number;
      throw InvalidInput(no_row(line.text));
    }
    if (height() > Rules::kMaxSide + 1) throw InvalidInput(kTooManyRows());
    const bool has_one_too_many = drawing_.may_have_spare_row && height() == expected_.height() + 1;
    if (has_one_too_many && rows_[0].row.cells.find_first_not_of(kBlank) == kNone) rows_.erase(rows_.begin());
    if (rows_[0].row.fence == 0 && rows_[0].text.find('|') != kNone) cut_between_walls();
    pad_fields();

    // Where empty cells have a mark of their own, as the top row shows, no blank at either side is a cell.
    const Marks& top = rows_[0].row.cells;
    const bool shows_empty_cells =
        std::ssize(top) - std::count(top.begin(), top.end(), kBlank) >= Rules::kMinSide &&
        std::any_of(rows_.begin(), rows_.end(), has_empty_mark);
    if (shows_empty_cells || rows_[0].row.fence == 0) {
      for (DrawingLine& line : rows_) {
        Marks& cells = line.row.cells;
        cells.erase(cells.find_last_not_of(kBlank) + 1).erase(0, cells.find_first_not_of(kBlank));
      }
    }
    require_rectangle();
    const bool has_bars = rows_[0].row.fence == '|' && !shows_empty_cells;
    const bool had_left = peel_labels(Side::left, has_bars);
    const bool had_right = peel_labels(Side::right, has_bars);
    if (has_bars) {
      peel_outside_bars(had_left, had_right);
    } else if (width() != wanted_ &&
               !all_rows([](const Row& row) { return row.cells.find(kBlank) == kNone; })) {
      throw InvalidInput(or_give_size(kBlanksInDoubt(), width(), height()));
    }
    peel_frame();
    std::set<Mark> kinds;
    for (const DrawingLine& line : rows_) {
      if (width() > wanted_) kinds.insert(line.row.cells.begin(), line.row.cells.end());
    }
    if (kinds.size() > 5) throw InvalidInput(kBesideRows());
    if (width() != wanted_ && width() != expected_.width() && drawing_.labelled_columns > 0) {
      throw InvalidInput(kLabelCount(width(), wanted_));
    }
  }

  static bool has_empty_mark(const DrawingLine& line) {
    return std::any_of(line.row.cells.begin(), line.row.cells.end(),
                       [](Mark mark) { return mark != kBlank && may_be_empty(mark); });
  }

  /// "|      x o     |": with no mark for an empty cell, only its place tells a disc's column.
  void cut_between_walls() {
    const std::size_t first_size = rows_[0].row.cells.size();
    if (first_size >= Rules::kMinSide &&
        all_rows([&](const Row& row) { return row.cells.size() == first_size; }))
      return;
    if (first_size >= static_cast<std::size_t>(wanted_)) return;
    std::optional<std::size_t> length;
    std::optional<std::size_t> offset;
    for (DrawingLine& line : rows_) {
      const std::size_t start = line.text.find('|') + 1;
      std::string_view inside = std::string_view(line.text).substr(start, line.text.rfind('|') - start);
      Marks places;
      while (!inside.empty()) places += take_character(inside);
      const std::size_t pitch = places.size() < 2U * wanted_ - 1 ? 1 : (places.size() + 1) / wanted_;
      const auto spare = std::ssize(places) - static_cast<std::ptrdiff_t>(pitch * wanted_);
      bool fits = length.value_or(places.size()) == places.size() && std::abs(spare) <= (pitch > 1 ? 1 : 0);
      length = places.size();
      line.row = {',', Marks(static_cast<std::size_t>(wanted_), kBlank)};
      for (std::size_t place = 0; fits && place < places.size(); ++place) {
        if (places[place] == ' ') continue;
        fits = offset.value_or(place % pitch) == place % pitch && place / pitch < line.row.cells.size();
        offset = place % pitch;
        if (fits) line.row.cells[place / pitch] = places[place];
      }
      // With a space to spare, the cells are the odd places.
      if (!fits || (spare == 1 && offset == 0U) || height() != expected_.height())
        throw InvalidInput(kBlanksInDoubt());
    }
  }

  /// A table's rows may leave out the empty fields at their ends.
  void pad_fields() {
    if (!all_rows([](const Row& row) { return row.fence != 0 && row.fence != '|'; })) return;
    std::size_t longest = 0;
    for (const DrawingLine& line : rows_) longest = std::max(longest, line.row.cells.size());
    // The board ends before a note, and at its expected width if a disc shows where it starts.
    std::size_t end = longest;
    for (const DrawingLine& line : rows_) {
      if (line.has_note) end = std::min(end, line.row.cells.size());
    }
    const bool has_note =
        std::any_of(rows_.begin(), rows_.end(), [](const DrawingLine& line) { return line.has_note; });
    if (has_note && !is_all(Side::left, kBlank) && label_value(at(rows_[0].row, Side::left)) < 0)
      end = std::min<std::size_t>(end, wanted_);
    if (all_rows([&](const Row& row) { return row.cells.find_first_not_of(kBlank, end) == kNone; }))
      longest = end;
    for (DrawingLine& line : rows_) line.row.cells.resize(longest, kBlank);
  }

  void require_rectangle() {
    for (const DrawingLine& line : rows_) {
      if (std::ssize(line.row.cells) == width()) continue;
      figure_.line = line.number;
      const int outside = rows_[0].row.fence == '|' && rows_[0].row.cells.starts_with(kBlank) ? 2 : 0;
      const auto longest = std::max<std::ptrdiff_t>(width(), std::ssize(line.row.cells));
      if (longest > wanted_ + 4) throw InvalidInput(kBesideRows());
      throw InvalidInput(kUnevenRows(std::ssize(line.row.cells) - outside, width() - outside));
    }
  }

  static Mark at(const Row& row, Side side, std::size_t depth = 0) {
    if (depth >= row.cells.size()) return 0;
    return row.cells[side == Side::left ? depth : row.cells.size() - 1 - depth];
  }

  bool is_all(Side side, Mark mark) const {
    return all_rows([&](const Row& row) { return at(row, side) == mark; });
  }

  void peel(Side side, std::size_t count = 1) {
    for (DrawingLine& line : rows_) {
      line.row.cells.erase(side == Side::left ? 0 : line.row.cells.size() - count, count);
    }
  }

  /// Four or more labels that count up or down cannot be cells, which are of three kinds. In a table with
  /// bars they may stand in a column of their own. Returns true if there were any.
  bool peel_labels(Side side, bool has_bars) {
    const std::size_t depth = has_bars && is_all(side, kBlank) ? 1 : 0;
    if (height() < Rules::kMinSide) return false;
    const auto value = [&](int row) { return label_value(at(rows_[row].row, side, depth)); };
    const int step = value(1) - value(0);
    for (int row = 0; row < height(); ++row) {
      if (std::abs(step) != 1 || value(row) < 0 || value(row) != value(0) + (row * step)) return false;
    }
    peel(side, depth + 1);
    return true;
  }

  /// Bars mostly stand round every cell. But they may stand only between the cells, and then an outer column
  /// that has no disc is just white space. A side is closed if its labels showed where it ends.
  void peel_outside_bars(bool left_is_closed, bool right_is_closed) {
    const bool left = !left_is_closed && is_all(Side::left, kBlank);
    const bool right = !right_is_closed && is_all(Side::right, kBlank);
    const bool has_disc_outside = (!left && !left_is_closed) || (!right && !right_is_closed);
    const int closed_width = width() - (left ? 1 : 0) - (right ? 1 : 0);
    // The first line of a paste may have lost its indent.
    const std::string& text = rows_.back().text;
    const std::size_t indent = text.find('|');
    const std::size_t pitch = text.find('|', indent + 1) - indent;
    const bool has_room_before =
        left && indent > 0 && indent + 2 >= pitch && (indent < pitch || text.ends_with(' '));
    const bool fits_a_cell =
        left_is_closed ? text.ends_with(' ') : has_room_before && drawing_.border_indent != indent;
    if (closed_width != wanted_ && (left || right) && (fits_a_cell || has_disc_outside)) {
      const bool is_likely = height() == expected_.height() || drawing_.labelled_columns > 0;
      if (width() == wanted_ && is_likely) {
        if (!has_disc_outside) figure_.note = kOuterCells();
        return;
      }
      if (has_disc_outside || text.ends_with(' ') || (is_likely && closed_width + 1 == wanted_)) {
        throw InvalidInput(or_give_size(kBlanksInDoubt(), width(), height()));
      }
    }
    if (left) peel(Side::left);
    if (right) peel(Side::right);
  }

  /// A frame, or a bullet before each row, may have a mark of its own, such as a blue square.
  void peel_frame() {
    while (width() > wanted_ || (width() < wanted_ && width() >= Rules::kMinSide + 2)) {
      const Side side = is_frame(at(rows_[0].row, Side::left), Side::left) ? Side::left : Side::right;
      if (!is_frame(at(rows_[0].row, side), side)) return;
      peel(side);
    }
  }

  /// True if `mark` fills that side, and the middle of the board is drawn without it.
  bool is_frame(Mark mark, Side side) const {
    const auto middle = [](const Row& row) {
      return std::u32string_view(row.cells).substr(2, row.cells.size() - 4);
    };
    const auto lacks_it = [&](const Row& row) { return middle(row).find(mark) == kNone; };
    // Else it may be the one empty column of a board that is nearly full.
    const auto is_full = [&](const Row& row) {
      const std::u32string_view cells = middle(row);
      return std::none_of(cells.begin(), cells.end(), may_be_empty);
    };
    return mark != kBlank && is_all(side, mark) && all_rows(lacks_it) &&
           !(may_be_empty(mark) && all_rows(is_full));
  }

  Drawing drawing_;
  std::vector<DrawingLine>& rows_;
  Rules expected_;
  /// The width that its labels or the options give.
  int wanted_;
  Figure figure_;
};

}  // namespace

Figure figure_of(Drawing drawing, const Rules& expected) {
  return Cropper(std::move(drawing), expected).figure();
}

Rules rules_of_grid(int width, int height, const Rules& expected) {
  if (height > Rules::kMaxSide) throw InvalidInput(kTooManyRows());
  if (height < Rules::kMinSide || (width == expected.width() && height != expected.height())) {
    throw InvalidInput(or_give_size(kRowCount(height, expected.height()), width, height));
  }
  return {width, height, expected.connect(), expected.variant()};
}

Message no_row(std::string_view text) { return kNoRow(printable(trimmed(text), 20)); }

}  // namespace connect4::formats
