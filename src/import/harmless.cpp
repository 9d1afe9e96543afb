#include "harmless.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "formats/letters.hpp"
#include "formats/text.hpp"
#include "formats/unicode.hpp"
#include "table_text.hpp"

namespace connect4::formats {
namespace {

constexpr std::string_view kLabels =
    "id uuid name names date time timestamp at event site round source url author seed version elo rating "
    "score scores value eval evaluation reward result outcome winner label class target nodes seconds ms "
    "duration depth count length plies";
/// None of these can tell a side, a start, a numbering or a rule, alone or with the others.
constexpr std::string_view kCommonWords =
    "a an the this these that here is are it s i my our some all more of for from in on to and with what how "
    "do should can please help thanks hi hello find solve solved solver play played best good new old long "
    "short easy medium hard weak strong random final current legal valid full one two three four board "
    "boards "
    "grid position positions game games move moves ply step puzzle puzzles problem problems example examples "
    "sample samples test tests case cases figure diagram exercise exercises level number no index list set "
    "data dataset file table sheet log note notes comment title results export exported saved generated "
    "benchmark training practice analysis study openings middle end endgame endgames club night school class "
    "league match matches tournament today yesterday week monday tuesday wednesday thursday friday saturday "
    "sunday january february march april may june july august september october november december win wins "
    "won loss draw done over terminal status active ok true false null info debug root server sent got "
    "received out output input obs observation state array dtype torch np int uint float shape uci kaggle "
    "connectx row rows column col remaining overage timeout";

/// In lower case: runs of letters, runs of digits, and "?" for a letter or picture from beyond ASCII.
std::vector<std::string> plain_words(std::string_view text) {
  std::vector<std::string> words;
  for (char32_t last = ' '; !text.empty();) {
    char32_t code = take_character(text);
    if (code == U'×') code = 'x';
    const char letter = code < 0x80 ? static_cast<char>(code) : ' ';
    const bool is_sign = code < 0xc0 || (code >= 0x2000 && code < 0x2300);
    const auto before = static_cast<char>(last);
    // A capital starts a word in "gameId".
    const bool goes_on =
        is_digit(letter) ? is_digit(before) : is_letter(before) && (letter >= 'a' || before < 'a');
    if (is_letter(letter) || is_digit(letter)) {
      (goes_on ? words.back() : words.emplace_back()) += static_cast<char>(letter | 0x20);
    } else if (!is_sign) {
      words.emplace_back("?");
    }
    last = static_cast<char32_t>(letter);
  }
  return words;
}

bool is_common(std::string_view word) {
  return is_digit(word[0]) || is_listed(word, kLabels) || is_listed(word, kCommonWords);
}

/// The number in "5" or "five", or 0.
int number_in_word(std::string_view word) {
  int number = 3;
  for (const std::string_view name : {"three", "four", "five", "six", "seven"}) {
    if (word == name) return number;
    ++number;
  }
  return parse_int(word).value_or(0);
}

}  // namespace

bool names_other_rules(std::string_view text, const Rules& rules) {
  std::vector<std::string> words = plain_words(text);
  words.resize(words.size() + 3);
  for (std::size_t at = 0; at + 3 < words.size(); ++at) {
    const int number = number_in_word(words[at]);
    const int other = is_listed(words[at + 1], "x by") ? number_in_word(words[at + 2]) : 0;
    const bool is_size = (number == rules.width() && other == rules.height()) ||
                         (number == 6 && other == 7 && rules.width() == 7 && rules.height() == 6);
    const std::string next = words[at + 1] + words[at + 2];
    const bool is_line =
        (at > 0 && words[at - 1] == "connect") || next == "towin" || next + words[at + 3] == "inarow";
    if (std::min(number, other) > 2 && std::max(number, other) <= Rules::kMaxSide && !is_size) return true;
    if (number > 2 && is_line && number != rules.connect()) return true;
  }
  return has_part(key_of(text), "popout") && !rules.has_pops();
}

bool is_harmless(std::string_view text, const Rules& rules) {
  const std::vector<std::string> words = plain_words(text);
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at];
    const std::string_view before = at > 0 ? std::string_view(words[at - 1]) : " ";
    const std::string_view after = at + 1 < words.size() ? std::string_view(words[at + 1]) : " ";
    const bool may_be_moves = (word.size() > 4 && has_only(word, "1234567")) ||
                              (word == "moves" && is_digit(after[0]) && !is_listed(before, "legal valid"));
    const bool is_rule = word == "connect" || before == "connect" || (word == "popout" && rules.has_pops()) ||
                         (word == "x" && is_digit(before[0]) && is_digit(after[0]));
    // As in "Turn 3", "v2" and "L3 R1".
    const bool is_count =
        is_digit(after[0]) && (is_listed(word, "turn v l") || (word == "r" && is_digit(before[0])));
    if (may_be_moves || !(is_rule || is_count || is_common(word))) return false;
  }
  return !names_other_rules(text, rules);
}

bool is_label(std::string_view name) {
  const std::vector<std::string> words = plain_words(name);
  return !words.empty() && is_listed(words.back(), kLabels) &&
         !has_part(key_of(name), "turn next current active wait mover first start connect");
}

bool is_harmless_name(std::string_view name, std::string_view more) {
  const std::vector<std::string> words = plain_words(name);
  return is_label(name) || std::all_of(words.begin(), words.end(), [&](const std::string& word) {
           return (is_common(word) && !is_listed(word, "active current from")) || is_listed(word, more);
         });
}

}  // namespace connect4::formats
