#include "cli/io/book_work.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>
#include <vector>

#include "cli/io/line_reader.hpp"
#include "formats/text.hpp"
#include "platform/files.hpp"

namespace connect4::cli {
namespace {

namespace fs = std::filesystem;

std::string name_of(const fs::path& path) { return printable(path.string(), 200); }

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

BookWork::BookWork(fs::path folder, const Rules& rules) : folder_(std::move(folder)), notation_{rules} {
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

void BookWork::read_scores(int discs, BookBuilder& builder) const {
  drop_unfinished_line(own_scores(discs));
  std::vector<fs::path> paths;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(fmt::format("{}.", discs)) && name.ends_with("scores"))
      paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  for (const fs::path& path : paths) read_file(path, builder);
}

void BookWork::read_file(const fs::path& path, BookBuilder& builder) const {
  if (!ends_with_line_break(path)) {
    throw InvalidInput(name_of(path) +
                       ": the last line is not ended, so its score may be cut short; end it or remove it");
  }
  LineReader reader(path.string(), {.lone_return_ends_line = true, .before_waiting = {}});
  for (long number = 1; const auto line = reader.next(); ++number) {
    const std::string typed = plain_typing(line->text);
    const std::string_view text = trimmed(typed);
    if (text.empty() || text.starts_with('#')) continue;
    try {
      const std::size_t gap = text.find_last_of(" \t");
      const std::optional<int> score =
          gap == std::string_view::npos ? std::nullopt : parse_int(text.substr(gap + 1));
      if (!score || line->too_long)
        throw InvalidInput("'" + printable(text) + "' is not moves and an exact score");
      builder.add_score(parse_position(text.substr(0, gap), notation_).board, *score);
    } catch (const Error& error) {
      throw InvalidInput(fmt::format("{}, line {}: {}", name_of(path), number, error.what()));
    }
  }
}

fs::path BookWork::write_positions(int discs, std::string_view lines) const {
  fs::path path = folder_ / fmt::format("{}.positions", discs);
  platform::replace_file(path, lines);
  return path;
}

void BookWork::add_score(int discs, const std::string& moves, int score) {
  if (std::exchange(log_discs_, discs) != discs) log_ = std::ofstream(own_scores(discs), std::ios::app);
  log_ << fmt::format("{} {}\n", moves, score) << std::flush;
  if (!log_) throw platform::cannot_write(own_scores(discs), {errno, std::generic_category()});
}

}  // namespace connect4::cli
