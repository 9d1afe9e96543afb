#include "report/tables.hpp"

#include <iomanip>
#include <sstream>
#include <utility>

#include "connect4/notation.hpp"
#include "formats/text.hpp"

namespace connect4 {
namespace {

using Part = GradeTableStyle::Part;
using std::left;
using std::right;
using std::setw;

template <class... Items>
std::string streamed(const Items&... items) {
  std::ostringstream text;
  text.imbue(std::locale::classic());
  text << std::fixed << std::setprecision(1);
  (text << ... << items);
  return text.str();
}

std::string percent(const Rate& rate) {
  return streamed(setw(5), 100 * rate.share(), "% (", 100 * rate.lower(), " to ", 100 * rate.upper(), ')');
}

std::string marks_text(const Grade& grade, int label_width) {
  const auto row = [&](const auto& label, const auto& positions, const auto& keeps, const auto& best) {
    return streamed(left, setw(label_width), label, right, setw(9), positions, "   ", left, setw(25), keeps,
                    best, '\n');
  };
  const auto marks_row = [&](const std::string& label, const Marks& marks) {
    const std::uint64_t total = marks.keeps_outcome.total;
    return total == 0 ? "" : row(label, total, percent(marks.keeps_outcome), percent(marks.finds_best));
  };
  const auto group = [&](const char* title, const auto& keys, const auto& marks) {
    std::string rows;
    for (const auto key : keys)
      rows += marks_row(streamed("  ", to_string(key)), marks.at(static_cast<std::size_t>(key)));
    return rows.empty() ? rows : title + rows;
  };
  std::string text = row("", "Positions", "Keeps the outcome", "Finds a best move") +
                     marks_row("All", grade.overall) + group("By stage\n", kStages, grade.by_stage) +
                     group("By difficulty\n", kDifficulties, grade.by_difficulty);
  if (grade.without_choice > 0)
    text += streamed("In ", grade.without_choice, " of the positions every move keeps the outcome.\n");
  return text;
}

std::string ladder_text(const Grade& grade, const std::string& agent, const GradeTableStyle& style) {
  if (grade.ladder.empty()) return "";
  std::string text =
      '\n' + style.dress(Part::heading, "The ladder: outcomes kept in the same positions") + '\n';
  const Rate& own = grade.overall.keeps_outcome;
  const std::string own_marks =
      streamed("> the agent ", left, setw(agent.empty() ? 0 : 25), percent(own), agent);
  std::string own_row = style.dress(Part::own_row, own_marks) + '\n';
  for (auto rung = grade.ladder.rbegin(); rung != grade.ladder.rend(); ++rung) {
    if (own.hits > rung->keeps_outcome.hits) text += std::exchange(own_row, "");
    text +=
        streamed("  ", left, setw(10), to_string(rung->level),
                 rung->level == Level::perfect ? "100.0% by definition" : percent(rung->keeps_outcome), '\n');
  }
  return text + own_row + style.dress(Part::sentence, grade.standing + '\n');
}

std::string faults_text(const Grade& grade, const GradeTableStyle& style) {
  if (grade.faults.empty()) return "";
  const auto tally = [](std::uint64_t count, const char* one, const char* many) {
    return streamed(count, count == 1 ? one : many);
  };
  std::string text = streamed(
      '\n', style.dress(Part::alarm, "Faults:"), ' ', tally(grade.crashes, " crash, ", " crashes, "),
      tally(grade.hangs, " hang, ", " hangs, "),
      grade.unreadable == 0 ? "" : tally(grade.unreadable, " unreadable reply, ", " unreadable replies, "),
      tally(grade.illegal_moves, " illegal move", " illegal moves"), ". Each counts as a miss.\n");
  for (const auto& [game, fault, message] : grade.faults) {
    text += streamed("  ", describe(fault), " after ",
                     format_moves(game.moves(), {game.rules(), style.first_column}), ": ",
                     printable(message, 200), '\n');
  }
  return text;
}

}  // namespace

std::string grade_table(const Grade& grade, const std::string& agent, const GradeTableStyle& style) {
  return marks_text(grade, style.label_width) + ladder_text(grade, agent, style) + faults_text(grade, style);
}

std::string rating_table(const Rating& rating) {
  std::string text = rating.summary() + "\n\nAgainst     Elo    Won  Drawn   Lost\n";
  for (const Level level : kLevels) {
    const Tally& tally = rating.by_level.at(static_cast<std::size_t>(level));
    if (tally.games() == 0) continue;
    text += streamed(left, setw(9), to_string(level), right, setw(6), elo_of(level), setw(7), tally.wins,
                     setw(7), tally.draws, setw(7), tally.losses, '\n');
  }
  return text;
}

}  // namespace connect4
