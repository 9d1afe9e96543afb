#include "caption.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

#include "formats/letters.hpp"
#include "formats/text.hpp"
#include "formats/unicode.hpp"
#include "import/harmless.hpp"
#include "import/readers.hpp"
#include "import/table_text.hpp"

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
                            Verb{"enter", "move", Role::to_move},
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

/// Words that may stand in a caption without changing what it says.
constexpr std::string_view kPlainWords =
    "it is s the now player of your my you i am are whose who current next turn move up to for with side "
    "game has "
    "one two play go first last on enter moved moves played plays went goes just started starts";
/// Words that may turn a caption round, wherever they stand in it.
constexpr std::string_view kTurningWords =
    "or not t no opponent against vs after before if when unless was were had previous suppose";
/// Words that speak of a side, besides its mark and the colours that can be marks.
constexpr std::string_view kSideWords =
    "player plays drops goes mover side began begins waiting thinking crosses noughts xs os pink brown gold "
    "silver "
    "grey gray cyan magenta violet teal lime";
/// Parts of the names of things whose number is no side, as in "Board 2" and {"score": -1}.
constexpr std::string_view kCountedThings =
    "board figure diagram puzzle position problem example test case game episode round level step ply move "
    "action best row col depth count time version seed index number score value eval reward win result "
    "outcome "
    "label class target";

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

/// "O to move" names its side before the verb, and "Turn: O" after it. A comma sets a word further off. Only
/// a verb such as "to move" is sure enough to have other words in its sentence, and no side past them counts.
Marks subjects_near(const Tokens& tokens, std::size_t verb, bool is_sure) {
  std::multimap<int, Mark> by_distance;
  for (const int step : {-1, 1}) {
    int distance = 0;
    bool is_past_words = false;
    for (std::size_t index = verb + step; index < tokens.size(); index += step) {
      const std::string_view token = tokens[index];
      if (has_only(token, ".;|!")) break;
      if (is_listed(token, kTurningWords)) return {};
      distance += token == "," ? 5 : 1;
      if (const std::optional<Mark> mark = subject_at(tokens, index)) {
        if (!is_past_words) by_distance.emplace(distance, *mark);
      } else if (!key_of(token).empty() && !is_listed(token, kPlainWords)) {
        if (index > 0 && tokens[index - 1] == "(" && !is_digit(token[0])) continue;  // "O (Robin) to move"
        if (!is_sure) return {};
        is_past_words = true;
      }
    }
  }
  Marks subjects;
  for (const auto& [distance, mark] : by_distance) subjects += mark;
  return subjects;
}

/// For words that were not understood: empty if they name no side, else as `Caption::subjects`.
std::optional<Marks> sides_named(const Tokens& tokens) {
  Marks marks;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    const auto near = [&](int step) { return index + step < tokens.size() ? tokens[index + step] : " "; };
    const auto is_in_list = [&](int step) {
      return is_digit(near(step)[0]) || near(step) == "⊖" ||
             (has_only(near(step), ",.:-/x") && is_digit(near(2 * step)[0]));
    };
    const std::string_view token = tokens[index];
    if (is_listed(token, kSideWords) || (token == "turn" && !is_digit(near(1)[0])) ||
        (is_listed(token, "next first") && near(1) == ":") || (token == "up" && near(-1) == "is") ||
        (token == "moves" && index == 1 && tokens.size() < 4 && !is_digit(near(-1)[0])) ||
        (token == "first" && is_listed(near(-1), "moved went goes moves played")) ||
        (is_listed(token, "move play go") && is_listed(near(-1), "to s your my") &&
         !is_listed(near(-2), "what where how column move"))) {
      return Marks();
    }
    const Mark mark = lone_mark(token).value_or(kBlank);
    const std::string name = side_name(mark);
    if (name == "o" || (mark >= 0x80 && is_colour(mark))) return Marks();
    if (name == "x" && !(is_in_list(-1) && is_in_list(1))) {
      if (near(1) != "=") return Marks();
      marks += mark;
    }
    const std::string_view label = has_only(near(-1), ":=#") ? near(-2) : near(-1);
    if (is_listed(name, "1 2 -1") && !is_in_list(-1) && !is_in_list(1) && near(-1) != "[" &&
        !has_part(label, kCountedThings) && label != "id") {
      marks += mark;
    }
  }
  return marks.empty() ? std::nullopt : std::optional(marks);
}

/// With the names of colours put back.
std::string words_to_show(std::string_view text) {
  std::string words;
  for (text = trimmed(trimmed(text).substr(trimmed(text).starts_with('#') ? 1 : 0)).substr(0, 200);
       !text.empty();) {
    const Mark mark = take_character(text);
    mark < 0x80 ? append_character(words, mark) : void(words += side_name(mark));
  }
  return printable(words, 40);
}

bool names(Mark subject, Mark mark) {
  const std::string name = side_name(subject);
  return name == side_name(mark) || (is_colour(subject) && side_name(mark) == name.substr(0, 1));
}

/// In this program's own dialogue, x always begins.
bool is_own_dialogue(const std::string& lower) {
  const auto has = [&](std::string_view part) { return lower.find(part) != std::string::npos; };
  return has(" enter move: ") || has(" is not a valid column ") ||
         (lower.starts_with("move ") && has(": player ") && has(" played column ")) ||
         ((lower.starts_with("you play ") || lower.starts_with("i play ")) && has(" in column "));
}

}  // namespace

std::optional<int> Caption::side_among(Mark first, Mark second) const {
  for (const Mark subject : subjects) {
    if (names(subject, first) != names(subject, second)) return names(subject, first) ? 0 : 1;
    if (subject == first || subject == second) return subject == first ? 0 : 1;
  }
  return std::nullopt;
}

std::optional<Caption> parse_caption(std::string_view text) {
  const std::string lower = lower_case(trimmed(text.substr(0, kMaxRowBytes)));
  if (is_own_dialogue(lower)) return std::nullopt;
  if (const Mark mark = lone_mark(text).value_or(kBlank); seniority(mark) != kNoSeniority || is_colour(mark))
    return Caption{Role::unclear, {}, words_to_show(text), true};
  const Tokens tokens = tokens_of(lower);
  for (const Verb& verb : kVerbs) {
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      if (tokens[index] != verb.first) continue;
      if (!verb.second.empty() && (index + 1 == tokens.size() || tokens[index + 1] != verb.second)) continue;
      Marks subjects = subjects_near(tokens, index, verb.first == "to" || verb.second == "first");
      if (!subjects.empty()) return Caption{verb.role, std::move(subjects), words_to_show(text)};
      break;
    }
  }
  std::optional<Marks> sides = sides_named(tokens);
  if (!sides) return std::nullopt;
  return Caption{Role::unclear, std::move(*sides), words_to_show(text)};
}

std::optional<Caption> caption_beside(std::string_view text) {
  if (has_only(text, " \t\r,")) return std::nullopt;
  std::optional<Caption> caption = parse_caption(text);
  if (caption && caption->role != Role::unclear) return caption;
  const std::string lower = lower_case(trimmed(text));
  // "In [3]: b" is a notebook's prompt.
  if (is_own_dialogue(lower) || lower.starts_with("in [") || is_harmless(text)) return caption;
  if (!caption) caption = {Role::unclear, {}, words_to_show(text)};
  caption->subjects.clear();
  if (is_written_game(text, {})) caption->moves = text;
  return caption;
}

std::optional<Caption> caption_of_field(std::string_view name, std::string_view value) {
  const std::string key = key_of(name);
  const bool is_turn = is_listed(key,
                                 "turn tomove toplay sidetomove playertomove currentplayer nextplayer "
                                 "activeplayer currentturn nextturn playerturn whoseturn next stm");
  const bool is_first = is_listed(key, "firstplayer startingplayer starter");
  const bool is_count = parse_int(value) > 2 && (key.starts_with("turn") || name.empty());
  if (trimmed(value).empty() || is_count || (!is_turn && is_label(name))) return std::nullopt;
  if (is_listed(key, "player1 player2 columns inarow") || (key == "mark" && value == "1"))
    return std::nullopt;
  const Mark mark = lone_mark(value).value_or(kBlank);
  Caption caption{
      Role::unclear, {}, printable(std::string(name) + ": " + std::string(value), 40), key == "turn"};
  if (mark != kBlank && (is_turn || is_first)) {
    caption.role = is_turn ? Role::to_move : Role::moved_first;
    caption.subjects = {mark};
  }
  if (is_turn || is_first) return caption;
  const bool is_known = is_harmless_name(name);
  if (is_known && has_only(value, "0123456789+-.,[] nul")) return std::nullopt;
  std::optional<Caption> said = caption_beside(plain_drawing(value));
  return is_known || (said && said->role != Role::unclear) ? said : caption;
}

std::optional<Mark> lone_mark(std::string_view text) {
  text = trimmed(text);
  if (lower_case(text.substr(0, 6)) == "player")
    text.remove_prefix(std::min(text.find_first_not_of(" _", 6), text.size()));
  if (text.size() > 80) return std::nullopt;
  const std::string plain = plain_drawing(text);
  text = trimmed(plain);
  const Mark mark = text.empty() ? kBlank : take_character(text);
  return text.empty() && !is_empty_mark(mark) ? std::optional(mark) : std::nullopt;
}

}  // namespace connect4::formats
