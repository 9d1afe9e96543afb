#include "cli/io/book_work.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <nlohmann/json.hpp>
#include <system_error>
#include <utility>
#include <vector>

#include "cli/io/line_reader.hpp"
#include "formats/text.hpp"
#include "platform/files.hpp"

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

/// Nothing in a file says which rules it was made under, so a sample is solved again: at least so many of its
/// lines, and one in so many.
constexpr std::size_t kFewestChecks = 64;
constexpr std::size_t kWidestGap = 50;

std::string name_of(const fs::path& path) { return printable(path.string(), 200); }

InvalidInput at_line(const fs::path& path, long number, const std::string& cause) {
  return InvalidInput{fmt::format("{}, line {}: {}", name_of(path), number, cause)};
}

std::pair<std::string, std::optional<int>> score_in_words(std::string_view text) {
  const std::size_t gap = text.find_last_of(" \t");
  if (gap == std::string_view::npos) return {};
  return {std::string(trimmed(text.substr(0, gap))), parse_int(text.substr(gap + 1))};
}

/// `solve --json` gives `plies` only with an exact score.
std::pair<std::string, std::optional<int>> exact_score_in_json(std::string_view text) {
  auto json = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object() || !json["moves"].is_string() || !json["plies"].is_number()) return {};
  return {json["moves"].get<std::string>(), parse_int(json["score"].dump())};
}

/// A kill can leave half a line at the end of our own file, and "44 -1" may be half of "44 -12".
void drop_unfinished_line(const fs::path& path) {
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  if (!file) return;
  const std::streamoff size = file.tellg();
  std::streamoff whole = size;
  while (whole > 0 && file.seekg(whole - 1).get() != '\n') --whole;
  if (whole < size) fs::resize_file(path, static_cast<std::uintmax_t>(whole));
}

bool ends_with_line_break(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  file.seekg(-1, std::ios::end);
  const int last = file.get();
  return !file || last == '\n' || last == '\r' || last == 0;  // 0 ends a line break in UTF-16
}

}  // namespace

BookWork::BookWork(fs::path folder, const Rules& rules, BookBuilder& builder)
    : folder_(std::move(folder)), notation_{rules}, builder_(builder) {
  std::error_code error;
  fs::create_directories(folder_, error);
  if (error) throw platform::cannot_write(folder_, error);

  const fs::path label = folder_ / "rules";
  const std::string wanted = "connect4 book stages, version 1: " + to_string(rules);
  if (!fs::exists(label)) platform::replace_file(label, wanted + "\n");
  const std::string found = LineReader(label.string(), {}).next().value_or(LineReader::Line{}).text;
  if (trimmed(found) != wanted) {
    throw Error(fmt::format("{} holds other work ({}); choose another folder with --work", name_of(folder_),
                            printable(found, 80)));
  }
}

fs::path BookWork::own_scores(int discs) const { return folder_ / fmt::format("{}.own.scores", discs); }

void BookWork::read_scores(int discs, const Solve& solve) {
  const fs::path own = own_scores(discs);
  drop_unfinished_line(own);
  std::vector<fs::path> paths;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(fmt::format("{}.", discs)) && name.ends_with("scores"))
      paths.push_back(entry.path());
  }
  // Our own come first, so that no score is checked twice.
  std::sort(paths.begin(), paths.end(), [&](const fs::path& a, const fs::path& b) {
    return std::pair(a != own, a) < std::pair(b != own, b);
  });
  for (const fs::path& path : paths) {
    const std::vector<ScoreLine> lines = read_lines(path, discs);
    if (path != own) check(path, lines, solve);
    for (const ScoreLine& line : lines) {
      try {
        builder_.add_score(board_of(line.moves), line.score);
      } catch (const Error& error) {
        throw at_line(path, line.number, error.what());
      }
    }
  }
}

std::vector<BookWork::ScoreLine> BookWork::read_lines(const fs::path& path, int discs) const {
  if (!ends_with_line_break(path)) {
    throw InvalidInput(name_of(path) +
                       ": the last line is not ended, so its score may be cut short; end it or remove it");
  }
  std::vector<ScoreLine> lines;
  LineReader reader(path.string(), {.lone_return_ends_line = true, .before_waiting = {}});
  for (long number = 1; const auto line = reader.next(); ++number) {
    const std::string typed = plain_typing(line->text);
    const std::string_view text = trimmed(typed);
    if (text.empty() || text.starts_with('#')) continue;
    const bool is_json = text.starts_with('{');
    auto [moves, score] = is_json ? exact_score_in_json(text) : score_in_words(text);
    if (!score || line->too_long)
      throw at_line(path, number, "'" + printable(text) + "' is not moves and an exact score");
    try {
      const Board board = board_of(moves);
      if (board.discs() != discs || board.is_over()) throw Error("the position is not of this stage");
    } catch (const Error& error) {
      throw at_line(path, number, error.what());
    }
    lines.push_back({number, std::move(moves), *score, !is_json && (*score == 1 || *score == -1)});
  }
  return lines;
}

void BookWork::check(const fs::path& path, std::span<const ScoreLine> lines, const Solve& solve) {
  const auto compare = [&](const ScoreLine& line, int score) {
    if (score == line.score) return;
    throw at_line(
        path, line.number,
        fmt::format("the score of {} on {} is {}, not {}; remove a file that was made with --weak or "
                    "under other rules",
                    printable(line.moves), to_string(notation_.rules), score, line.score));
  };
  // Evenly spread, since a file may be the output of many runs.
  const std::size_t gap = std::clamp<std::size_t>(lines.size() / kFewestChecks, 1, kWidestGap);
  std::vector<const ScoreLine*> doubted;
  std::vector<std::string> positions;
  for (std::size_t place = 0; place < lines.size(); ++place) {
    const ScoreLine& line = lines[place];
    if (const std::optional<int> known = builder_.score(board_of(line.moves))) {
      compare(line, *known);
    } else if (line.may_be_sign || place % gap == 0) {
      doubted.push_back(&line);
      positions.push_back(line.moves);
    }
  }
  solve(positions, [&](std::size_t place, int score) {
    add_score(positions[place], score);
    compare(*doubted[place], score);
  });
}

fs::path BookWork::write_positions(int discs, std::string_view lines) const {
  fs::path path = folder_ / fmt::format("{}.positions", discs);
  platform::replace_file(path, lines);
  return path;
}

void BookWork::add_score(const std::string& moves, int score) {
  const Board board = board_of(moves);
  const int discs = board.discs();
  builder_.add_score(board, score);
  if (std::exchange(log_discs_, discs) != discs) log_ = std::ofstream(own_scores(discs), std::ios::app);
  log_ << fmt::format("{} {}\n", moves, score) << std::flush;
  if (!log_) throw platform::cannot_write(own_scores(discs), {errno, std::generic_category()});
}

}  // namespace connect4::cli
