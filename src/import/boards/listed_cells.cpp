#include "listed_cells.hpp"

#include <algorithm>
#include <utility>

#include "drawing.hpp"
#include "formats/letters.hpp"
#include "formats/no_place.hpp"
#include "formats/phrases.hpp"
#include "formats/text.hpp"

namespace connect4::formats {
namespace {

using Rows = std::vector<Marks>;
/// The widest board, with a label at either end.
constexpr int kLongestRow = Rules::kMaxSide + 2;

constexpr Phrase<std::string> kAfterFen{
    "after_fen", "'{0}' follows the board and may be moves; give the board that they lead to"};
constexpr Phrase<> kListsAreColumns{"lists_are_columns", "each inner list was taken for a column"};

/// True for more cells than a row has, of which some may be empty, and which are no list of moves.
bool is_whole_board(std::u32string_view cells, const Rules& rules) {
  const auto is_column = [](Mark mark) { return mark > '2' && mark <= '9'; };
  if (std::ssize(cells) <= kLongestRow && std::ssize(cells) != rules.cells()) return false;
  if (!has_few_kinds(cells.substr(0, cells.size() - 1))) return false;
  if (std::any_of(cells.begin(), cells.end(), is_column)) return false;
  return std::ssize(cells) == rules.cells() || std::any_of(cells.begin(), cells.end(), may_be_empty);
}

/// The cells of an innermost list. Blanks between commas are cells only if nothing else marks an empty one.
Marks cells_in(std::string_view text) {
  Marks cells = cut_row(text).cells;
  const auto is_shown_empty = [](Mark mark) { return mark != kBlank && may_be_empty(mark); };
  const bool has_closing_comma = cells.find(kBlank) + 1 == cells.size() && trimmed(text).ends_with(',') &&
                                 (!text.ends_with("  ") || text.find('\n') != kNone);
  if (has_closing_comma || std::any_of(cells.begin(), cells.end(), is_shown_empty)) std::erase(cells, kBlank);
  return cells;
}

Sketch sketch_of_rows(const Rows& rows, const Rules& expected) {
  Marks cells;
  for (const Marks& row : rows) cells += row;
  const bool is_even =
      std::all_of(rows.begin(), rows.end(), [&](const Marks& row) { return row.size() == rows[0].size(); });
  for (const Marks& row : rows) {
    if (!is_even && std::ssize(row) != expected.width()) {
      throw InvalidInput(kRowLength(std::ssize(row), expected.width()));
    }
  }
  return {rules_of_grid(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), expected), cells};
}

void add_board(const Rows& lists, std::size_t line, const Rules& rules, std::vector<Figure>& figures) {
  const auto all_have = [&](int count) {
    return std::all_of(lists.begin(), lists.end(),
                       [&](const Marks& list) { return std::ssize(list) == count; });
  };
  if (lists.size() == 1 || all_have(rules.cells())) {
    for (const Marks& cells : lists)
      figures.push_back({line, {sketch_of(cells, rules, CellOrder::rows_from_top)}});
  } else if (rules.width() != rules.height() && std::ssize(lists) == rules.width() &&
             all_have(rules.height())) {
    Marks cells;
    for (const Marks& column : lists) cells += column;
    figures.push_back({line,
                       {sketch_of(cells, rules, CellOrder::columns_from_bottom),
                        sketch_of(cells, rules, CellOrder::columns_from_top)},
                       {},
                       kListsAreColumns()});
  } else {
    figures.push_back({line, {sketch_of_rows(lists, rules)}});
  }
}

/// In a FEN, a number stands for so many empty cells.
Marks expanded(std::string_view row) {
  Marks cells;
  while (!row.empty()) {
    const std::size_t digits = std::min({row.find_first_not_of("0123456789"), row.size(), std::size_t{2}});
    if (digits == 0) cells += static_cast<unsigned char>(row[0]);
    cells.append(static_cast<std::size_t>(parse_int(row.substr(0, digits)).value_or(0)), '.');
    row.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  return cells;
}

std::optional<Figure> figure_of_parts(std::string_view text, std::size_t line, const Rules& rules) {
  const std::string_view separator = text.find("\\n") != kNone ? "\\n" : "/";
  std::vector<std::string_view> parts;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + separator.size()) {
    end = std::min(text.find(separator, start), text.size());
    if (!has_only(text.substr(start, end - start), " \"'")) parts.push_back(text.substr(start, end - start));
  }
  if (parts.size() < Rules::kMinSide) return std::nullopt;
  Figure figure{line};
  if (const std::size_t space = parts.back().find(' '); space != kNone && parts[1].find(' ') == kNone) {
    // A FEN goes on with the side to move, and counters.
    const std::string_view tail = trimmed(parts.back().substr(space));
    const std::string_view side = tail.substr(0, tail.find(' '));
    const std::optional<Mark> mark = parse_int(side) > 2 ? std::nullopt : lone_mark(side);
    if (!has_only(tail.substr(mark ? side.size() : 0), "0123456789 -\"',") ||
        tail.size() > side.size() + 12) {
      std::optional<Caption> caption = parse_caption(tail);
      if (caption && tail.find("moves") == kNone)
        figure.captions.push_back(std::move(*caption));
      else
        figure.error = kAfterFen(printable(tail, 20));
    } else if (mark) {
      figure.captions.push_back({Caption::Role::to_move, {*mark}, shown(*mark)});
    }
    parts.back() = parts.back().substr(0, space);
  }
  const bool is_fen =
      cut_row(parts[0]).cells.size() < Rules::kMinSide ||
      (text.find_first_of("0.") == kNone && std::any_of(parts[0].begin(), parts[0].end(), is_letter));
  Rows rows;
  Marks all;
  for (const std::string_view part : parts) {
    all += rows.emplace_back(is_fen ? expanded(trimmed(part)) : Marks(cut_row(part).inner()));
  }
  const bool is_numbers = is_fen && all.find_first_not_of('.') == kNone;
  if (rows[0].size() < Rules::kMinSide || !has_few_kinds(all) ||
      (is_numbers && std::ssize(all) != rules.cells())) {
    return std::nullopt;
  }
  try {
    if (figure.error.empty()) figure.layouts.push_back(sketch_of_rows(rows, rules));
  } catch (const Error& error) {
    figure.error = error.message();
  }
  return figure;
}

std::optional<Figure> figure_of_run(std::string_view text, std::size_t line, const Rules& rules) {
  const Row row = cut_row(text);
  Marks cells = row.cells;
  std::erase(cells, kBlank);
  const bool is_rule = cells.find_first_not_of(U"-_=+*~#") == kNone && std::ssize(cells) != rules.cells();
  if (is_rule || !is_whole_board(cells, rules)) return std::nullopt;
  if (cells.find_first_not_of(U"-_=+*~#") == kNone && cells.find_first_not_of(cells[0]) == kNone)
    return std::nullopt;
  try {
    const bool is_uci = cells.find_first_not_of(U"xobXOB") == kNone;
    if (is_uci) return Figure{line, {sketch_of(cells, rules, CellOrder::columns_from_bottom)}};
    return Figure{line, sketches_in_every_order(cells, rules)};
  } catch (const Error& error) {
    return Figure{line, {}, error.message()};
  }
}

}  // namespace

std::size_t find_list(std::string_view text, const Rules& rules) {
  const std::size_t start = text.find('[');
  if (start == kNone) return kNone;
  const std::string_view rest =
      text.substr(start + 1, std::min(text.find(']', start), text.find('#', start)) - start - 1);
  if (rest.find('{') != kNone) return kNone;
  if (const std::size_t word = first_word(rest); word != kNone) {
    // "[Tensor([[0, 1" has its cells further on.
    const std::size_t call = rest.find("([", word);
    return call != kNone && first_word(rest.substr(call)) == kNone ? start + call + 2 : kNone;
  }
  // In "[[x][o]]", each pair of brackets is a cell.
  const Marks cells = cells_in(rest);
  if (text.find(']', start) == kNone) return has_few_kinds(cells.substr(0, kLongestRow)) ? start : kNone;
  if (trimmed(rest).starts_with('[')) return cells.size() > 1 ? start : kNone;
  return is_whole_board(cells, rules) ? start : kNone;
}

std::vector<Figure> figures_in_list(std::string_view text, std::size_t line, const Rules& rules) {
  // The innermost lists, in groups that have the same parent.
  std::vector<Rows> groups(1);
  std::vector<Caption> captions;
  const auto next_bracket = [&](std::size_t at) {
    while (at < text.size() && text[at] != '[' && text[at] != ']') ++at;
    return at;
  };
  for (std::size_t start = 0, end = 0; (end = next_bracket(start)) < text.size(); start = end + 1) {
    const std::string_view between = text.substr(start, end - start);
    const bool is_innermost = start > 0 && text[start - 1] == '[' && text[end] == ']';
    // As the 2 of "[[[0, 1], [1, 2]], 2]" does, a word or a mark may stand beside the lists.
    const bool is_beside = !is_innermost && !has_only(between, " \t\r\n,()") &&
                           (first_word(between) != kNone || cut_row(between).cells.size() < Rules::kMinSide);
    if (auto caption = is_beside ? caption_beside(between) : std::nullopt; caption && captions.empty())
      captions.push_back(std::move(*caption));
    if (is_innermost || (!is_beside && !has_only(between, " \t\r\n,()"))) {
      groups.back().push_back(cells_in(between));
    } else if (text[end] == ']' && !groups.back().empty()) {
      groups.emplace_back();
    }
  }
  if (groups.back().empty()) groups.pop_back();
  const auto is_binary = [](const Rows& lists) {
    return std::all_of(lists.begin(), lists.end(),
                       [](const Marks& list) { return list.find_first_not_of(U"01") == kNone; });
  };
  std::vector<Figure> figures;
  try {
    if (groups.size() > 1 && std::all_of(groups.begin(), groups.end(), is_binary))
      throw InvalidInput(kPlanes());
    if (groups.empty()) throw InvalidInput(no_row(text));
    for (const Rows& lists : groups) add_board(lists, line, rules, figures);
  } catch (const Error& error) {
    return {{line, {}, error.message()}};
  }
  for (Figure& figure : figures) figure.captions = captions;
  return figures;
}

std::optional<Figure> figure_in_line(std::string_view text, std::size_t line, const Rules& rules) {
  if (text.size() < 7) return std::nullopt;
  const std::size_t slash = std::min(text.find('/'), text.find("\\n"));
  if (slash == kNone && std::ssize(text) < rules.cells()) return std::nullopt;
  // UCI's rows end with their class.
  for (const std::string_view name : {"win", "loss", "draw"}) {
    if (trimmed(text).ends_with(name)) text = text.substr(0, text.rfind(name));
  }
  // Words may lead, as in a log.
  const std::string_view whole = text;
  const auto word_before_cells = [&] {
    return first_word(text.substr(0, slash - (whole.size() - text.size())));
  };
  for (std::size_t word = word_before_cells(); word != kNone; word = word_before_cells()) {
    const std::size_t end = std::min(text.find_first_of(":= ", word), text.size() - 1) + 1;
    if (whole.size() - text.size() + end > slash) break;
    text.remove_prefix(std::min(text.find_first_not_of(":= ", end), text.size()));
  }
  std::optional<Figure> figure =
      slash == kNone ? figure_of_run(text, line, rules) : figure_of_parts(trimmed(text), line, rules);
  std::optional<Caption> caption =
      figure ? caption_beside(whole.substr(0, whole.size() - text.size())) : std::nullopt;
  if (caption) figure->captions.push_back(std::move(*caption));
  return figure;
}

}  // namespace connect4::formats
