#include "drawing_line.hpp"

#include <algorithm>
#include <utility>

#include "caption.hpp"
#include "connect4/rules.hpp"
#include "formats/letters.hpp"
#include "formats/no_place.hpp"
#include "formats/text.hpp"
#include "formats/unicode.hpp"
#include "import/table_text.hpp"

namespace connect4::formats {
namespace {

using Kind = DrawingLine::Kind;
constexpr LetterSet kSpacing(" \t\r,;|\"'[](){}<>:\\&");
/// Labels from 10 to 16 become the circled numbers from here on.
constexpr Mark kTen = U'⑩';

char fence_of(std::string_view text) {
  int bars = 0;
  int others = 0;
  for (const char letter : text) {
    bars += letter == '|' ? 1 : 0;
    others += letter == '\t' || letter == ';' || letter == ',' ? 1 : 0;
  }
  if (bars >= 3) return '|';
  if (others < 3) return 0;
  for (const char fence : {'\t', ',', ';'}) {
    if (std::count(text.begin(), text.end(), fence) >= 3) return fence;
  }
  return 0;
}

/// Ends a field that starts at `start` of `cells`. Between bars, "_x_" and "**x**" are one cell, as is "___".
void end_field(Marks& cells, std::size_t start, char fence) {
  if (cells.size() == start) return cells.push_back(kBlank);
  if (fence != '|' || cells.size() == start + 1 || cells.size() > start + 5) return;
  const Mark padding = cells[start];
  if ((padding != '_' && padding != '*') || cells.back() != padding) return;
  cells.erase(std::remove(cells.begin() + static_cast<std::ptrdiff_t>(start), cells.end(), padding),
              cells.end());
  if (cells.size() == start) cells.push_back(padding);
}

/// How many columns a line such as "1 2 3 4", "|a|b|c|d|" or "col0,col1,col2,col3" names, or 0.
int count_labels(std::string_view text) {
  const auto last_digit = std::find_if(text.rbegin(), text.rend(), is_digit);
  const bool is_lettered = last_digit == text.rend();
  // Words may stand in the corner or before each number, but not after the last.
  if (!is_lettered && std::any_of(text.rbegin(), last_digit, is_letter)) return 0;
  std::string labels;
  std::copy_if(text.begin(), text.end(), std::back_inserter(labels), is_lettered ? is_letter : is_digit);
  if (labels.size() < Rules::kMinSide) return 0;
  const int direction = labels[0] == labels[1] + 1 ? -1 : 1;
  if (direction < 0) std::reverse(labels.begin(), labels.end());
  if (is_lettered) {
    return std::string_view("abcdefghijklmnop").starts_with(lower_case(labels))
               ? direction * static_cast<int>(labels.size())
               : 0;
  }
  if (!labels.starts_with("1234") && !labels.starts_with("0123")) return 0;
  std::string whole;
  std::string units;
  for (int count = 1; count <= Rules::kMaxSide; ++count) {
    whole += std::to_string(labels[0] - '0' + count - 1);
    units += whole.back();
    if (labels == whole || labels == units) return direction * count;
  }
  return 0;
}

bool is_filler(const Row& row) {
  const std::u32string_view cells = row.inner();
  if (cells.size() < 3 || cells.find_first_not_of(cells[0]) != kNone) return false;
  if (cells[0] == kBlank) return row.fence != '|';
  return std::u32string_view(U"-_*~+^vV#=↓⬇▼🔽⏬🟦🔵🟫").find(cells[0]) != kNone;
}

bool is_rule(std::string_view text, const Row& row) {
  // A pointer at a column, the brackets of a list, a board's legs, or the tens of the columns' numbers.
  const std::u32string_view cells = row.inner();
  if (cells.size() <= 1) return cells.empty() || std::u32string_view(U"^v↓↑⬇⬆▼▲1/").find(cells[0]) != kNone;
  if (text.starts_with("         ") && has_only(text, "1 ")) return true;
  text = trimmed(text);
  if (text.size() > 1 && text.front() == text.back() && (text[0] == '*' || text[0] == '#'))
    text = text.substr(1, text.size() - 2);
  static constexpr LetterSet kRuleLetters("+-=|:_/\\<>^ \t,;\"");
  if (!kRuleLetters.has_all(text)) return false;
  // With spaces between them, a plus and a minus may be the two sides.
  return text.find_first_of("=/\\^") != kNone || text.find("--") != kNone || text.find("+-") != kNone ||
         text.find("__") != kNone || (text.find('-') != kNone && text.find(':') != kNone);
}

Kind kind_of_row(const Row& row) {
  const std::u32string_view cells = row.inner();
  if (cells.size() < (row.fence == '|' ? 2 : Rules::kMinSide)) return Kind::other;
  // Blanks between commas may be a table's padding.
  const auto padding = row.fence == '|' ? 0 : std::count(cells.begin(), cells.end(), kBlank);
  const auto is_usual = [](Mark mark) { return is_empty_mark(mark) || is_board_mark(mark); };
  const auto on_boards = std::count_if(cells.begin(), cells.end(), is_usual) - padding;
  if (on_boards + (row.fence == '|' ? 1 : 0) > 2 && 2 * on_boards > std::ssize(cells) - padding)
    return Kind::row;
  // Either end may be a label.
  return has_few_kinds(cells.substr(1, cells.size() - 2)) ? Kind::possible_row : Kind::other;
}

/// Moves a comment, and words that stand apart from the rest, from `line.text` to `line.words`. Returns true
/// if some stood before it.
bool set_words_aside(DrawingLine& line, std::size_t width) {
  std::string& text = line.text;
  const auto cut_at = [&](std::size_t place) {
    line.words.insert(0, text, place);
    text.resize(place);
    while (text.ends_with(' ')) text.pop_back();
  };
  // Elsewhere a "#" may be a disc or a wall.
  if (const std::size_t hash = text.find('#'); hash != kNone && hash > 0 && text.find('|', hash) == kNone) {
    if (cut_row(std::string_view(text).substr(0, hash)).inner().size() >= width) cut_at(hash);
  }
  const std::size_t word = first_word(text);
  if (word == kNone) return false;
  const std::size_t bar = text.rfind('|');
  std::size_t cut = bar < word && text.find('|') < bar ? bar + 1 : kNone;
  for (const std::string_view gap : {"#", "//", " <", " ←", " (", "  ", "\t"}) {
    if (cut == kNone && text.rfind(gap, word) < word) cut = text.rfind(gap, word);
  }
  if (cut != kNone && cut_row(std::string_view(text).substr(0, cut)).cells.size() >= Rules::kMinSide) {
    cut_at(cut);
    return false;
  }
  // They end as in "INFO:root:", "board =" or "[DEBUG]".
  std::size_t last = text.rfind(':', text.find('|', word));
  if (last == kNone || last < word) last = text.find(text.starts_with('[') ? ']' : '=', word);
  const std::size_t end = std::min(last, text.size() - 1) + 1;
  line.words.insert(0, text, 0, end);
  text.erase(0, end);
  return true;
}

/// In a spreadsheet, a note has a field of its own after the cells.
void set_note_aside(DrawingLine& line, std::size_t width) {
  const char fence = fence_of(line.text);
  if (fence == 0 || fence == '|' || line.text.size() < width + 2) return;
  const std::vector<std::string_view> fields = split_fields(line.text, fence);
  const auto is_note = [](std::string_view field) {
    return field.size() > 1 && !is_number(field) && cut_row(field).cells.size() > 1;
  };
  const auto note = std::find_if(fields.begin(), fields.end(), is_note);
  if (note == fields.end() || std::cmp_less(note - fields.begin(), width)) return;
  const std::size_t end = line.text.rfind(fence, static_cast<std::size_t>(note->data() - line.text.data()));
  if (line.text.find_first_of("[({") < end) return;
  line.words = line.text.substr(end + 1);
  line.text.resize(end);
  line.has_note = true;
}

Kind kind_of(DrawingLine& line) {
  const std::string_view text = line.text;
  line.row = cut_row(text);
  if (line.row.cells.empty() && trimmed(text).empty()) return Kind::blank;
  if (is_filler(line.row)) return Kind::filler;
  // The mark of the side to move. An indented 1 is the tens of a column's number.
  if (line.row.cells.size() == 1 && text.size() < 8 && parse_caption(text)) return Kind::words;
  // Between two walls, spaces may be the empty cells.
  const std::size_t left = text.find('|');
  const bool has_walls = line.row.fence == 0 && left != kNone && text.rfind('|') > left + Rules::kMinSide;
  const Kind kind = kind_of_row(line.row);
  if (has_walls && line.row.cells.size() < Rules::kMinSide && text.find("  ") != kNone) return Kind::row;
  if (line.row.cells.find('.') != kNone && kind == Kind::row && text.find('t') == kNone) return kind;
  if (is_rule(text, line.row)) return Kind::rule;
  if (kind != Kind::row && (line.columns = count_labels(text)) != 0) return Kind::column_labels;
  const auto starts_word = [](char first, char second) {
    return is_letter(first) && is_letter(second) && first != second;
  };
  const bool has_word = kind == Kind::row
                            ? text.find(" to ") != kNone
                            : std::adjacent_find(text.begin(), text.end(), starts_word) != text.end();
  if (has_word && parse_caption(text)) return Kind::words;
  // A few letters of any script that differ too much to be cells.
  const Marks& cells = line.row.cells;
  const auto is_script = [](Mark mark) {
    return (mark >= 0xc0 && mark < 0x2000) || (mark >= 0x3040 && mark < 0xd800);
  };
  if (kind != Kind::row && cells.size() <= 6 && !has_few_kinds(cells) && line.row.fence == 0 &&
      (std::any_of(cells.begin(), cells.end(), is_script) || (has_word && is_letter(text[0]))))
    return Kind::words;
  // A notebook's prompt, such as "In [3]: b".
  if (kind != Kind::row && text.find("]:") != kNone && is_letter(text[0])) return Kind::words;
  return kind == Kind::other && is_prose(trimmed(text)) ? Kind::words : kind;
}

}  // namespace

std::u32string_view Row::inner() const {
  std::u32string_view view = cells;
  if (fence == '|' && view.starts_with(kBlank)) view.remove_prefix(1);
  if (fence == '|' && view.ends_with(kBlank)) view.remove_suffix(1);
  return view;
}

Row cut_row(std::string_view text) {
  // The comma after an item of a list is no fence.
  const std::size_t last = text.find_last_not_of(", \r");
  if (last != kNone && (text[last] == ']' || text[last] == ')' || text[last] == '}'))
    text = text.substr(0, last);
  Row row{fence_of(text), {}};
  row.cells.reserve(std::min<std::size_t>(text.size() + 1, 64));
  std::size_t field = 0;
  for (bool starts_word = true; !text.empty();) {
    const char letter = text[0];
    const bool is_spacing = kSpacing.has(letter);
    if (letter == row.fence && letter != 0) {
      end_field(row.cells, field, row.fence);
      field = row.cells.size();
    } else if (starts_word && letter == '1' && text.size() > 2 && text[1] >= '0' && text[1] <= '6' &&
               kSpacing.has(text[2])) {
      row.cells += kTen + static_cast<Mark>(text[1] - '0');
      text.remove_prefix(1);
    } else if (!is_spacing) {
      row.cells += (letter & 0x80) == 0 ? static_cast<Mark>(letter) : take_character(text);
    }
    if ((letter & 0x80) == 0) text.remove_prefix(1);
    starts_word = is_spacing;
  }
  if (row.fence != 0) end_field(row.cells, field, row.fence);
  return row;
}

int label_value(Mark mark) {
  mark = in_lower_case(mark);
  if (mark >= '0' && mark <= '9') return static_cast<int>(mark - '0');
  if (mark >= 'a' && mark <= 'p') return static_cast<int>(mark - 'a') + 1;
  return mark >= kTen && mark <= kTen + 6 ? static_cast<int>(mark - kTen) + 10 : -1;
}

bool has_few_kinds(std::u32string_view marks) {
  Marks kinds;
  for (const Mark mark : marks) {
    if (kinds.find(mark) == kNone) kinds += mark;
    if (kinds.size() > 3) return false;
  }
  return true;
}

std::size_t first_word(std::string_view text) {
  static constexpr LetterSet kNoWord(" .|,xoXO012");
  if (kNoWord.has_all(text)) return kNone;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && is_letter(text[end]);) ++end;
    if (end < start + 3) continue;
    static constexpr LetterSet kUsualMarks("xorybeXORYBE");
    const std::string_view word = text.substr(start, end - start);
    if (kUsualMarks.has_all(word)) continue;
    // Other letters may be cells too, if they are of two kinds, or of three and one of those repeats.
    if (!has_few_kinds(Marks(word.begin(), word.end()))) return start;
    const auto count = [&](char letter) { return std::count(word.begin(), word.end(), letter); };
    const std::size_t second = std::min(word.find_first_not_of(word[0]), word.size() - 1);
    const bool has_two_kinds = count(word[0]) + count(word[second]) >= std::ssize(word);
    const bool repeats =
        std::any_of(word.begin(), word.end(), [&](char letter) { return count(letter) > 2; });
    if (!has_two_kinds && !repeats) return start;
  }
  return kNone;
}

DrawingLine classify(std::string text, std::size_t width) {
  DrawingLine line;
  line.text = std::move(text);
  set_note_aside(line, width);
  const bool has_word = first_word(line.text) != kNone;
  if (has_word && (line.columns = count_labels(line.text)) != 0) {
    line.kind = line.text.find_first_of(":=") == kNone ? Kind::column_labels : Kind::words;
    if (line.kind == Kind::words) line.words = line.text;
    return line;
  }
  const bool follows_words = (has_word || line.text.find('#') != kNone) && set_words_aside(line, width);
  line.kind = kind_of(line);
  // After words, as in "Scores: 0 0 1 0", only bars or empty cells show a row.
  const bool is_row = line.kind == Kind::row || (line.kind == Kind::possible_row && !follows_words) ||
                      line.kind == Kind::filler || line.kind == Kind::column_labels;
  const bool is_short = follows_words && line.row.fence != '|' && line.row.cells.size() < width;
  if (line.kind == Kind::words || (!line.words.empty() && (!is_row || is_short))) {
    line.kind = Kind::words;
    line.words.insert(follows_words ? line.words.size() : 0, std::exchange(line.text, {}));
  }
  return line;
}

}  // namespace connect4::formats
