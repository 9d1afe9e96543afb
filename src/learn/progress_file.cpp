#include <algorithm>
#include <array>
#include <charconv>
#include <tuple>

#include "connect4/error.hpp"
#include "connect4/learner.hpp"
#include "connect4/notation.hpp"
#include "formats/text.hpp"
#include "phrases.hpp"

namespace connect4 {
namespace {

using namespace learn;
using Kind = LearningEvent::Kind;

constexpr std::string_view kFormatName = "connect4-progress";
constexpr std::array<std::string_view, 8> kKinds{"step",   "solved", "missed", "recalled",
                                                 "forgot", "error",  "slip",   "game"};
/// The end of the year 9999.
constexpr long long kLatestTime = 253'402'300'799'999;
constexpr long long kLargestNumber = 9999;
constexpr std::size_t kLongestSubject = 60;

/// Takes the next piece off `text`.
std::string_view take(std::string_view& text, std::string_view separators) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view piece = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(piece.size());
  return piece;
}

std::string_view take_word(std::string_view& line) { return take(line, " \t,"); }

InvalidInput bad_word(std::string_view word, const char* wanted) {
  return InvalidInput(word.empty() ? kFewWords() : kBadWord(printable(word, 20), wanted));
}

long long take_number(std::string_view& line, long long largest, const char* wanted) {
  const std::string word(take_word(line));
  long long number = -1;
  const char* const end = word.data() + word.size();
  if (std::from_chars(word.data(), end, number).ptr != end || number < 0 || number > largest)
    throw bad_word(word, wanted);
  return number;
}

std::string take_subject(std::string_view& line, Kind kind) {
  const std::string_view word = take_word(line);
  const bool is_plain =
      !word.empty() && word.size() <= kLongestSubject &&
      word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
  if (!is_plain) throw bad_word(word, kind == Kind::step ? "a lesson" : "a position");
  if (kind == Kind::step) return std::string(word);
  const Position position = parse_position(word);
  if (kind != Kind::game) require_unfinished(position.board);
  return format_moves(position.moves);
}

std::string heading() { return std::string(kFormatName) + ' ' + std::to_string(kProgressVersion); }

void check_version(std::string_view line) {
  const long long version = take_number(line, kLargestNumber, "a version");
  if (version > kProgressVersion) throw InvalidInput(kNewerVersion(version, kProgressVersion));
}

}  // namespace

std::string format_event(const LearningEvent& event) {
  std::string line = std::to_string(event.time.count());
  line.append(" ").append(kKinds.at(static_cast<std::size_t>(event.kind)));
  line.append(" ").append(event.subject).append(" ").append(std::to_string(event.number));
  for (const Theme theme : event.themes) line.append(" ").append(to_string(theme));
  return line;
}

LearningEvent parse_event(std::string_view line) {
  LearningEvent event;
  event.time = Moment(take_number(line, kLatestTime, "a time in milliseconds"));
  const std::string_view kind = take_word(line);
  const auto place = std::find(kKinds.begin(), kKinds.end(), kind) - kKinds.begin();
  if (place == std::ssize(kKinds)) throw bad_word(kind, "a kind of event");
  event.kind = static_cast<Kind>(place);
  event.subject = take_subject(line, event.kind);
  const bool is_game = event.kind == Kind::game;
  event.number = static_cast<int>(
      take_number(line, is_game ? 100 : kLargestNumber, is_game ? "an accuracy" : "a number below 10000"));
  for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
    const std::optional<Theme> theme = parse_theme(word);
    if (!theme) throw bad_word(word, "a theme");
    event.themes.push_back(*theme);
  }
  return event;
}

LearningEvents in_order(LearningEvents events) {
  const auto key = [](const LearningEvent& event) {
    return std::tie(event.time, event.kind, event.subject, event.number);
  };
  std::stable_sort(events.begin(), events.end(),
                   [&](const auto& a, const auto& b) { return key(a) < key(b); });
  events.erase(std::unique(events.begin(), events.end(),
                           [&](const auto& a, const auto& b) { return key(a) == key(b); }),
               events.end());
  return events;
}

std::string format_progress(const LearningEvents& events) {
  std::string text = heading() + '\n';
  for (const LearningEvent& event : in_order(events)) text.append(format_event(event)).append("\n");
  if (text.size() > kMaxProgressBytes) throw InvalidInput(kTooLarge(kMaxProgressBytes >> 20));
  return text;
}

LearningEvents parse_progress(std::string_view bytes) {
  if (bytes.size() > kMaxProgressBytes) throw InvalidInput(kTooLarge(kMaxProgressBytes >> 20));
  const std::string text = lower_case(plain_typing(decoded(bytes)));

  LearningEvents events;
  bool has_heading = false;
  std::string_view rest = text;
  for (long long number = 1; !rest.empty(); ++number) {
    const std::string_view whole = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(whole.size());
    rest.remove_prefix(rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest.size()));
    const std::string_view line = trimmed(whole.substr(0, whole.find('#')));
    if (line.empty()) continue;
    if (line.starts_with(kFormatName)) {
      check_version(line.substr(kFormatName.size()));
      has_heading = true;
      continue;
    }
    if (!has_heading) break;
    try {
      events.push_back(parse_event(line));
    } catch (const InvalidInput& error) {
      throw InvalidInput(kAtLine(number, error.message()));
    }
  }
  if (!has_heading) throw InvalidInput(kNotProgress(heading()));
  return in_order(std::move(events));
}

}  // namespace connect4
