#include "caption.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "formats/letters.hpp"
#include "formats/text.hpp"
#include "formats/unicode.hpp"

namespace connect4::formats {
namespace {

using Role = Caption::Role;
using Tokens = std::vector<std::string_view>;

struct Verb {
  std::string_view first;
  /// Empty for any word.
  std::string_view second;
  Role role;
};

/// The first that is found counts.
constexpr std::array kVerbs{Verb{"to", "move", Role::to_move},
                            Verb{"to", "play", Role::to_move},
                            Verb{"to", "go", Role::to_move},
                            Verb{"on", "move", Role::to_move},
                            Verb{"moved", "first", Role::moved_first},
                            Verb{"went", "first", Role::moved_first},
                            Verb{"goes", "first", Role::moved_first},
                            Verb{"moves", "first", Role::moved_first},
                            Verb{"played", "first", Role::moved_first},
                            Verb{"plays", "first", Role::moved_first},
                            Verb{"first", "player", Role::moved_first},
                            Verb{"first", ":", Role::moved_first},
                            Verb{"started", "", Role::moved_first},
                            Verb{"starts", "", Role::moved_first},
                            Verb{"last", "move", Role::moved_last},
                            Verb{"last", "turn", Role::moved_last},
                            Verb{"moved", "last", Role::moved_last},
                            Verb{"played", "last", Role::moved_last},
                            Verb{"just", "moved", Role::moved_last},
                            Verb{"just", "played", Role::moved_last},
                            Verb{"s", "move", Role::to_move},
                            Verb{"your", "move", Role::to_move},
                            Verb{"my", "move", Role::to_move},
                            Verb{"current", "player", Role::to_move},
                            Verb{"next", "", Role::to_move},
                            Verb{"turn", "", Role::to_move}};

/// Runs of letters, runs of digits, and single characters of any other kind.
Tokens tokens_of(std::string_view text) {
  Tokens tokens;
  while (!(text = trimmed(text)).empty()) {
    const auto goes_on = is_digit(text[0]) ? is_digit : is_letter;
    std::string_view rest = text;
    take_character(rest);
    while (goes_on(text[0]) && !rest.empty() && goes_on(rest[0])) rest.remove_prefix(1);
    if (text[0] != '_' && text[0] != '*') tokens.push_back(text.substr(0, text.size() - rest.size()));
    text = rest;
  }
  return tokens;
}

/// The mark that a token may stand for. The 2 of "Turn 2" and the s of "O's" stand for none.
std::optional<Mark> subject_at(const Tokens& tokens, std::size_t index) {
  const auto near = [&](int step) { return index + step < tokens.size() ? tokens[index + step] : ""; };
  std::string_view token = tokens[index];
  if (near(-1) == "player" && (token == "one" || token == "two")) return token == "one" ? '1' : '2';
  // A full stop hides a colour from `plain_drawing`.
  const std::string plain = plain_drawing(token);
  token = plain;
  const Mark mark = token.empty() ? kBlank : take_character(token);
  if (!token.empty() || is_empty_mark(mark) || (mark == 's' && near(-1) == "'")) return std::nullopt;
  if (mark >= 0x80 || is_letter(plain[0])) return mark;
  const bool is_after_colon = near(-1) == ":" && (near(-2) == "player" || near(-3) == "to");
  const bool is_side = near(-1) == "player" || near(-1) == "(" || near(1) == "to" || near(1) == "'";
  if (is_digit(plain[0])) return is_side || is_after_colon ? std::optional(mark) : std::nullopt;
  return has_only(plain, "@#+") && near(1) == "to" ? std::optional(mark) : std::nullopt;
}

/// "O to move" names its side before the verb, and "Turn: O" after it. A comma sets a word further off.
Marks subjects_near(const Tokens& tokens, std::size_t verb) {
  std::multimap<int, Mark> by_distance;
  for (const int step : {-1, 1}) {
    int distance = 0;
    for (std::size_t index = verb + step; index < tokens.size(); index += step) {
      const std::string_view token = tokens[index];
      if (has_only(token, ".;|!")) break;
      if (token == "or" || token == "not" || token == "opponent") return {};
      distance += token == "," ? 5 : 1;
      if (const std::optional<Mark> mark = subject_at(tokens, index)) by_distance.emplace(distance, *mark);
    }
  }
  Marks subjects;
  for (const auto& [distance, mark] : by_distance) subjects += mark;
  return subjects;
}

bool names(Mark subject, Mark mark) {
  const std::string name = side_name(subject);
  return name == side_name(mark) || (is_colour(subject) && side_name(mark) == name.substr(0, 1));
}

}  // namespace

std::optional<int> Caption::side_among(Mark first, Mark second) const {
  for (const Mark subject : subjects) {
    if (names(subject, first) != names(subject, second)) return names(subject, first) ? 0 : 1;
  }
  return std::nullopt;
}

std::optional<Caption> parse_caption(std::string_view text) {
  constexpr std::size_t kLongest = 300;
  // Every verb has one of these letters, and few rows do.
  if (text.size() > kLongest || text.find_first_of("tvTV") == std::string_view::npos) return std::nullopt;
  const std::string lower = lower_case(text);
  const Tokens tokens = tokens_of(lower);
  for (const Verb& verb : kVerbs) {
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      if (tokens[index] != verb.first) continue;
      if (!verb.second.empty() && (index + 1 == tokens.size() || tokens[index + 1] != verb.second)) continue;
      Marks subjects = subjects_near(tokens, index);
      if (!subjects.empty()) return Caption{verb.role, std::move(subjects)};
    }
  }
  return std::nullopt;
}

}  // namespace connect4::formats
