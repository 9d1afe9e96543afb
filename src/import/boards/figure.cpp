#include "figure.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "formats/arrangement.hpp"
#include "formats/phrases.hpp"

namespace connect4::formats {
namespace {

using Text = std::string;
constexpr Phrase<> kEmptyInDoubt{"empty_mark_in_doubt",
                                 "it is not clear which mark is the empty cell; draw those as '.'"};
constexpr Phrase<> kNoughtAndLetter{"nought_and_letter",
                                    "the grid mixes letters with digits; is a 0 meant to be an o?"};
constexpr Phrase<long long, Text, Text, Text> kStrayInRow{
    "stray_mark", "column {0} of this row holds '{1}', not {2}, {3} or an empty cell"};
constexpr Phrase<Cell, Text, Text, Text> kStrayInCell{
    "stray_cell", "cell {0:name} holds '{1}', not {2}, {3} or an empty cell"};
constexpr Phrase<Text> kCaptionAgainstCount{"caption_against_count",
                                            "the caption on whose turn it is does not fit the board, where "
                                            "{0} has one more disc and so moved first and last"};
constexpr Phrase<Text, Text> kCaptionNamesNeither{"caption_names_neither",
                                                  "the caption on whose turn it is names neither {0} nor "
                                                  "{1}; name the side by its mark, as in '{1} to move'"};
constexpr Phrase<> kCaptionsDisagree{"captions_disagree",
                                     "the captions of this board disagree on whose turn it is"};
constexpr Phrase<> kUpsideDown{"upside_down", "if the board is upside down, put its top row first"};
constexpr Phrase<Text, Player> kCalled{"side_called", "{0} moved first, so it is called {1}"};
constexpr Phrase<Text, Player> kDrawnAs{"side_drawn_as", "{1} is the side drawn as {0}"};
constexpr Phrase<Text, Player> kTakenAsFirst{
    "taken_as_first",
    "both sides have as many discs, so {0} was taken to have moved first and is called {1}"};
constexpr Phrase<Text> kAddCaption{"add_caption", "if {0} did, add the line '{0} to move'"};
constexpr Phrase<Text> kSwapMarks{"swap_marks", "if {0} did, swap the two marks"};
constexpr Phrase<> kOrderInDoubt{"cell_order_in_doubt",
                                 "the order of the cells cannot be told, since more than one gives a legal "
                                 "board; draw the rows one a line"};

/// A mark and how many cells have it.
struct MarkKind {
  Mark mark = 0;
  int count = 0;
};
using Kinds = std::vector<MarkKind>;

/// Reads one layout of a figure.
class SketchReader {
 public:
  SketchReader(const Figure& figure, const Sketch& sketch)
      : figure_(figure), rules_(sketch.rules), cells_(sketch.cells) {
    const bool minus_is_side = cells_.find('+') != Marks::npos;
    for (Mark& cell : cells_) {
      if (!is_empty_mark(cell) || (minus_is_side && cell == '-')) continue;
      cell = kBlank;
      has_blanks_ = true;
    }
    count_kinds();
    if (kinds_.size() <= most_kinds()) return;
    // A capital may mark the last move, and some drawings have both dots and noughts for empty cells.
    const bool has_noughts_too = has_blanks_ && has('1') && has('2');
    for (Mark& cell : cells_) cell = has_noughts_too && cell == '0' ? kBlank : in_lower_case(cell);
    count_kinds();
  }

  PositionRecord read() const {
    if (kinds_.size() > most_kinds()) return too_many_kinds();
    if (has_blanks_) return read_with(kBlank);
    std::optional<PositionRecord> found;
    for (const Mark empty : likely_empty_marks()) {
      PositionRecord record = read_with(empty);
      if (found && found->position && record.position) return refused(kEmptyInDoubt());
      if (!found || record.position) found = std::move(record);
    }
    return found ? std::move(*found) : refused(kEmptyInDoubt());
  }

 private:
  PositionRecord refused(Message cause) const {
    return PositionRecord::refusal(figure_.line, std::move(cause), Origin::board);
  }
  bool has(Mark mark) const { return cells_.find(mark) != Marks::npos; }
  std::size_t most_kinds() const { return has_blanks_ ? 2 : 3; }

  void count_kinds() {
    kinds_.clear();
    kinds_.reserve(4);
    for (const Mark cell : cells_) {
      if (cell == kBlank) continue;
      const auto kind =
          std::find_if(kinds_.begin(), kinds_.end(), [&](const MarkKind& each) { return each.mark == cell; });
      ++(kind == kinds_.end() ? kinds_.emplace_back(MarkKind{cell}) : *kind).count;
    }
  }

  PositionRecord too_many_kinds() const {
    if (has('0') && has('o')) return refused(kNoughtAndLetter());
    Kinds kinds = kinds_;
    const auto weight = [](const MarkKind& kind) {
      return std::tuple(may_be_empty(kind.mark), seniority(kind.mark) != kNoSeniority, kind.count, kind.mark);
    };
    std::sort(kinds.begin(), kinds.end(),
              [&](const MarkKind& a, const MarkKind& b) { return weight(b) < weight(a); });
    if (!has_blanks_) kinds.erase(kinds.begin());
    if (seniority(kinds[1].mark) < seniority(kinds[0].mark)) std::swap(kinds[0], kinds[1]);
    const auto [row, column] = std::div(static_cast<int>(cells_.find(kinds[2].mark)), rules_.width());
    const Text first = shown(kinds[0].mark);
    const Text second = shown(kinds[1].mark);
    if (figure_.row_lines.empty()) {
      return refused(kStrayInCell({column, rules_.height() - 1 - row}, shown(kinds[2].mark), first, second));
    }
    return PositionRecord::refusal(
        figure_.row_lines[row], kStrayInRow(column + 1, shown(kinds[2].mark), first, second), Origin::board);
  }

  /// The likeliest first. A mark that is unusual for an empty cell must fill most of the top row, or else a
  /// board that is upside down could pass for another.
  Marks likely_empty_marks() const {
    Marks likely;
    for (const MarkKind& kind : kinds_) {
      const auto on_top = std::count(cells_.begin(), cells_.begin() + rules_.width(), kind.mark);
      const bool fills_top = 2 * on_top > rules_.width() && in_lower_case(kind.mark) != 'x';
      if (fills_top || may_be_empty(kind.mark)) likely.insert(fills_top ? 0 : likely.size(), 1, kind.mark);
    }
    if (likely.empty() && kinds_.size() == 3) {
      for (const MarkKind& kind : kinds_) likely += kind.mark;
    }
    if (kinds_.size() == 2) likely += kBlank;  // a full board
    return likely;
  }

  PositionRecord read_with(Mark empty) const {
    Kinds sides = kinds_;
    std::erase_if(sides, [&](const MarkKind& kind) { return kind.mark == empty; });
    sides.resize(2);
    // Only one more disc shows who moved first; any other lead is a fault to report.
    const auto rank = [&](const MarkKind& kind, const MarkKind& other) {
      return std::tuple(kind.count != other.count + 1, kind.mark != figure_.first_mark || kind.mark == 0,
                        seniority(kind.mark), kind.mark);
    };
    if (rank(sides[1], sides[0]) < rank(sides[0], sides[1])) std::swap(sides[0], sides[1]);
    const Mark first = sides[0].mark;
    const Mark second = sides[1].mark;
    if (sides[0].count == sides[1].count && first != 0) return read_level(first, second);

    PositionRecord record = play(first, second);
    if (!record.position || first == 0) return record;
    for (const Caption& caption : figure_.captions) {
      const std::optional<int> side = caption.side_among(first, second);
      const bool fits = !side || (*side == 1) == (caption.role == Caption::Role::to_move);
      if (!fits && !record.position->board.is_over()) return refused(kCaptionAgainstCount(shown(first)));
    }
    if (seniority(first) > seniority(second)) record.note = kCalled(shown(first), Player::x);
    return record;
  }

  /// For a board on which both sides have as many discs. By custom, `first` moved first.
  PositionRecord read_level(Mark first, Mark second) const {
    std::optional<int> told;
    bool is_in_doubt = figure_.first_mark == first;
    for (const Caption& caption : figure_.captions) {
      const bool names_last = caption.role == Caption::Role::moved_last;
      const std::optional<int> side = caption.side_among(first, second);
      if (!side) {
        const int custom = seniority(caption.subjects[0]);
        if (names_last ? custom < kNoSeniority : custom > kNoSeniority) {
          return refused(kCaptionNamesNeither(shown(first), shown(second)));
        }
        is_in_doubt = is_in_doubt || (custom == kNoSeniority && is_colour(caption.subjects[0]));
        continue;
      }
      if (told == (names_last ? *side : 1 - *side)) return refused(kCaptionsDisagree());
      told = names_last ? 1 - *side : *side;
    }
    if (told) return *told == 0 ? play(first, second) : play_against_custom(second, first);

    const Text pair = side_name(first) + side_name(second);
    const bool is_settled = pair == "xo" || pair == "12" || pair == "1-1";
    PositionRecord record = play(first, second);
    if (is_settled && !is_in_doubt && (record.position || pair != "1-1")) return record;
    PositionRecord other = play_against_custom(second, first);
    if (!record.position || !other.position) return other.position ? other : record;
    record.note = kWithAdvice(kTakenAsFirst(shown(first), Player::x),
                              (figure_.takes_caption ? kAddCaption : kSwapMarks)(shown(second)));
    return record;
  }

  PositionRecord play_against_custom(Mark x, Mark o) const {
    PositionRecord record = play(x, o);
    if (record.position) record.note = kCalled(shown(x), Player::x);
    return record;
  }

  PositionRecord play(Mark x, Mark o) const {
    std::vector<Board::Disc> discs(cells_.size());
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      if (cells_[index] == x || cells_[index] == o) discs[index] = cells_[index] == x ? Player::x : Player::o;
    }
    try {
      return {figure_.line, position_from_cells(rules_, discs), Origin::board};
    } catch (const InvalidInput& error) {
      const auto floats = [&](int step) {
        for (int index = std::max(0, -step); index < rules_.cells() - std::max(0, step); ++index) {
          if (discs[index] && !discs[index + step]) return true;
        }
        return false;
      };
      const Message cause = error.message();
      if (floats(rules_.width())) {
        const bool may_turn = figure_.layouts.size() == 1 && !floats(-rules_.width());
        return refused(may_turn ? kWithAdvice(cause, kUpsideDown()) : cause);
      }
      const bool is_plain = x == 0 || side_name(x) == "x" || x == '1';
      return refused(is_plain ? cause : kWithAdvice(cause, kDrawnAs(shown(x), Player::x)));
    }
  }

  const Figure& figure_;
  Rules rules_;
  /// With kBlank for every mark that is surely empty.
  Marks cells_;
  /// The other marks.
  Kinds kinds_;
  bool has_blanks_ = false;
};

}  // namespace

Sketch sketch_of(const Marks& cells, const Rules& rules, CellOrder order) {
  if (std::ssize(cells) != rules.cells()) {
    throw InvalidInput(kCellCount(to_string(rules), rules.cells(), std::ssize(cells)));
  }
  Sketch sketch{rules, cells};
  if (order == CellOrder::rows_from_top) return sketch;
  for (int from_top = 0; from_top < rules.height(); ++from_top) {
    const int row = order == CellOrder::columns_from_top ? from_top : rules.height() - 1 - from_top;
    for (int column = 0; column < rules.width(); ++column) {
      const int place = order == CellOrder::rows_from_bottom ? (row * rules.width()) + column
                                                             : (column * rules.height()) + row;
      sketch.cells[(from_top * rules.width()) + column] = cells[place];
    }
  }
  return sketch;
}

std::vector<Sketch> sketches_in_every_order(const Marks& cells, const Rules& rules) {
  return {sketch_of(cells, rules, CellOrder::rows_from_top),
          sketch_of(cells, rules, CellOrder::columns_from_bottom),
          sketch_of(cells, rules, CellOrder::rows_from_bottom),
          sketch_of(cells, rules, CellOrder::columns_from_top)};
}

PositionRecord read_figure(const Figure& figure) {
  if (figure.layouts.empty()) return PositionRecord::refusal(figure.line, figure.error, Origin::board);
  PositionRecord found = SketchReader(figure, figure.layouts[0]).read();
  for (const Sketch& sketch : std::span(figure.layouts).subspan(1)) {
    PositionRecord record = SketchReader(figure, sketch).read();
    if (!record.position) continue;
    if (!found.position) {
      found = std::move(record);
    } else if (found.position->board != record.position->board) {
      return PositionRecord::refusal(figure.line, kOrderInDoubt(), Origin::board);
    }
  }
  if (found.position && !figure.note.empty()) {
    found.note = found.note.empty() ? figure.note : kWithAdvice(figure.note, found.note);
  }
  return found;
}

}  // namespace connect4::formats
