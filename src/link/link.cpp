#include "link/link.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <utility>

#include "formats/arrangement.hpp"
#include "formats/letters.hpp"
#include "formats/text.hpp"
#include "formats/tokens.hpp"
#include "link/fields.hpp"

namespace connect4 {
namespace {

using formats::has_only;
using formats::parse_moves;
using links::Fields;
using Word = std::string;

constexpr Phrase<> kSeveralLinks{"several_links", "the line has several links; give one a line"};
constexpr Phrase<long long> kLongLink{"long_link", "the link is longer than {0} characters"};
constexpr Phrase<> kWrapped{"wrapped_link", "the link seems to go on in the next line; join the two"};
constexpr Phrase<> kNewerLink{"newer_link", "the link was made by a newer version of this program"};
constexpr Phrase<> kBadGameId{"bad_game_id", "the link is cut short or damaged after 'live='"};
constexpr Phrase<Word> kNoMovesInLink{"link_without_moves",
                                      "the link has '{0}' but no moves; is it cut short?"};
constexpr Phrase<Word, long long, long long> kFewMoves{
    "link_with_few_moves", "the link has {0}={1} but only {2} {2:move|moves}; is it cut short?"};
constexpr Phrase<Word> kStrangeField{"strange_field",
                                     "the link's '{0}' is not understood, and might change the position"};
constexpr Phrase<Word, Word> kStrayField{"stray_field", "'{0}' does not belong in a link to the view {1}"};
constexpr Phrase<Word, Word> kNoSuchValue{"no_such_value", "there is no {0} called '{1}'"};
constexpr Phrase<Word, Word> kNotWhole{"not_whole", "{0} should be a whole number, not '{1}'"};
constexpr Phrase<long long> kBadCells{"bad_cells", "a board is {0} cells of x, o and ."};
constexpr Phrase<Word> kNoGameInLink{"link_without_game", "the link leads to {0}, and has no position in it"};
constexpr Phrase<Word, Word> kOtherRules{"link_of_other_rules", "the link is for {0}, not {1}"};

constexpr std::size_t kMaxNameCharacters = 60;
constexpr std::string_view kIdCharacters = "abcdefghijklmnopqrstuvwxyz0123456789";

/// What a view shows, and so which fields it takes. `steps` is a game with a `ply`.
enum class Shows : std::uint8_t { nothing, game, steps, cells, choice };

/// A link that names no view leads to the first that takes its fields.
constexpr std::array<std::pair<std::string_view, Shows>, 10> kViews{{{"play", Shows::game},
                                                                     {"analyse", Shows::steps},
                                                                     {"editor", Shows::cells},
                                                                     {"puzzles", Shows::choice},
                                                                     {"review", Shows::steps},
                                                                     {"openings", Shows::steps},
                                                                     {"why", Shows::game},
                                                                     {"learn", Shows::nothing},
                                                                     {"progress", Shows::nothing},
                                                                     {"games", Shows::nothing}}};

/// `words` has a space round each.
bool is_listed(std::string_view word, std::string_view words) {
  return word.find(' ') == std::string::npos && words.find(' ' + Word(word) + ' ') != std::string::npos;
}

bool is_tracker(std::string_view field) { return field.starts_with("utm_") || field.ends_with("clid"); }

Shows purpose_of(std::string_view field) {
  if (is_listed(field, " size connect variant opening taken x o x_name o_name made_up moves "))
    return Shows::game;
  if (std::count(Link::kChoiceFields.begin(), Link::kChoiceFields.end(), field) > 0) return Shows::choice;
  return field == "ply" ? Shows::steps : field == "cells" ? Shows::cells : Shows::nothing;
}

Word value_of(const Fields& fields, std::string_view name, std::string_view otherwise = {}) {
  const auto found = fields.find(name);
  return Word(found == fields.end() ? otherwise : trimmed(found->second));
}

/// Of up to 15 digits, which a page holds exactly.
long long number_of(const Fields& fields, std::string_view name, std::string_view otherwise = "0") {
  const Word text = value_of(fields, name, otherwise);
  if (text.empty() || text.size() > 15 || !has_only(text, "0123456789"))
    throw InvalidInput(kNotWhole(Word(name), printable(text, 20)));
  long long number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// Another site's fields, in this project's terms. Those that are about its page are dropped.
Fields translated(const Fields& foreign) {
  Fields fields;
  for (const auto& [name, value] : foreign) {
    const bool is_moves = is_listed(name, " pos position moves ");
    const bool is_kept = is_moves || is_listed(name, " size connect variant ply ");
    const bool is_about_page =
        is_tracker(name) || is_listed(name, " level lang language locale hl theme ref source id ");
    if (is_kept
            ? !fields.emplace(is_moves ? "moves" : name, is_moves && value.empty() ? "start" : value).second
            : !is_about_page)
      throw InvalidInput(kStrangeField(printable(name, 20)));
  }
  return fields;
}

SavedGame game_of(const Fields& fields, const Rules& usual) {
  SavedGame saved;
  try {
    const auto connect = std::min(number_of(fields, "connect", std::to_string(usual.connect())), 1000LL);
    const Word size = std::to_string(usual.width()) + 'x' + std::to_string(usual.height());
    const Rules rules = parse_rules(value_of(fields, "size", size), static_cast<int>(connect),
                                    value_of(fields, "variant", to_string(usual.variant())));
    saved.game = Game(rules, parse_moves(value_of(fields, "moves"), {rules}).moves);
  } catch (const InvalidRules& error) {
    throw InvalidInput(error.message());
  }
  const Word rule = lower_case(value_of(fields, "opening", "free"));
  const Word taken = lower_case(value_of(fields, "taken"));
  const std::optional<OpeningRule> opening = parse_opening_rule(rule);
  if (!opening) throw InvalidInput(kNoSuchValue("opening", printable(rule, 20)));
  saved.opening.rule = *opening;
  for (const Player side : {Player::x, Player::o}) {
    const Word name{symbol(side)};
    Seat seat = parse_seat(lower_case(value_of(fields, name, "human")));
    // A link is somebody else's text, so it starts no engine.
    if (seat.kind == Seat::Kind::engine)
      throw InvalidInput(kNoSuchValue("level", printable(to_string(seat), 20)));
    seat.name = printable(value_of(fields, name + "_name"), kMaxNameCharacters);
    saved.players[side] = seat;
    if (taken == name) saved.opening.taken = side;
  }
  if (!taken.empty() && !saved.opening.taken) throw InvalidInput(kNoSuchValue("side", printable(taken, 20)));
  saved.opening.check(saved.game);
  return saved;
}

/// Throws unless the view takes every field.
std::pair<std::string_view, Shows> view_of(const Fields& fields) {
  Shows needs = Shows::game;
  for (const auto& field : fields) needs = std::max(needs, purpose_of(field.first));
  const Word named = lower_case(value_of(fields, "view"));
  const auto* const view = std::find_if(kViews.begin(), kViews.end(), [&](const auto& each) {
    return fields.contains("view") ? each.first == named : each.second == needs;
  });
  if (view == kViews.end()) throw InvalidInput(kNoSuchValue("view", printable(named, 20)));

  const bool shows_game = view->second == Shows::game || view->second == Shows::steps;
  const bool needs_moves = shows_game && value_of(fields, "moves").empty();
  for (const auto& [name, value] : fields) {
    if (is_tracker(name) || name == "v" || name == "view") continue;
    if (needs_moves) throw InvalidInput(kNoMovesInLink(printable(name, 20)));
    const Shows purpose = purpose_of(name);
    if (purpose == Shows::nothing) throw InvalidInput(kStrangeField(printable(name, 20)));
    if (shows_game ? purpose > Shows::steps : purpose != view->second)
      throw InvalidInput(kStrayField(name, Word(view->first)));
  }
  if (needs_moves && !fields.contains("view")) throw InvalidInput(kNoMovesInLink("v"));
  return *view;
}

Link link_of(const Fields& fields, const Rules& usual) {
  if (number_of(fields, "v") > Link::kVersion) throw InvalidInput(kNewerLink());
  if (fields.contains("live")) {
    Word id = lower_case(value_of(fields, "live"));
    id.resize(std::min(id.size(), id.find_first_not_of(kIdCharacters)));
    if (!is_game_id(id)) throw InvalidInput(kBadGameId());
    return {.live = id, .view = "live"};
  }
  const auto [view, shows] = view_of(fields);
  Link link{.view = Word(view)};
  for (const auto& [name, value] : fields) {
    if (purpose_of(name) != Shows::choice) continue;
    link.choice[name] = Link::is_number(name) ? std::to_string(number_of(fields, name)) : value;
  }
  if (fields.contains("cells")) {
    Word cells = lower_case(value_of(fields, "cells"));
    if (!has_only(cells, "xo.") || std::ssize(cells) > Rules().cells())
      throw InvalidInput(kBadCells(Rules().cells()));
    // Empty cells at the end are lost as punctuation.
    cells.resize(static_cast<std::size_t>(Rules().cells()), '.');
    link.cells = cells;
  }
  if (!fields.contains("moves")) return link;

  SavedGame& saved = link.game.emplace(game_of(fields, usual));
  const auto count_of = [&](const char* name) {
    const long long count = number_of(fields, name);
    if (count > saved.game.ply()) throw InvalidInput(kFewMoves(name, count, saved.game.ply()));
    return static_cast<std::size_t>(count);
  };
  saved.made_up = count_of("made_up");
  if (!fields.contains("ply")) return link;
  if (const std::size_t ply = count_of("ply"); shows == Shows::steps) {
    link.ply = ply;
  } else {
    saved.game = saved.game.beginning(ply);
    saved.opening.check(saved.game);
    saved.made_up = std::min(saved.made_up, ply);
  }
  return link;
}

/// True if the next line starts like the rest of a link that a mail program has broken.
bool is_wrapped(std::string_view rest) {
  const std::size_t start = rest.find_first_not_of(" \t\r\n>");
  if (start == std::string::npos || rest.find_first_of("\r\n") > start) return false;
  const std::string_view word = rest.substr(start, rest.find_first_of(" \t\r\n", start) - start);
  return has_only(word, "0123456789p,.)>") ||
         (word.find('=') != std::string::npos && word.find('/') == std::string::npos);
}

}  // namespace

bool links::is_field(std::string_view name) {
  return purpose_of(name) != Shows::nothing || is_listed(name, " v view live ");
}

Game Link::whole_game() const {
  if (game) return game->game;
  if (!cells) throw InvalidInput(kNoGameInLink(live.empty() ? "the view " + view : "a live game"));
  std::vector<Board::Disc> discs;
  for (const char mark : *cells)
    discs.push_back(mark == '.' ? Board::Disc() : mark == 'x' ? Player::x : Player::o);
  return {Rules(), position_from_cells(Rules(), discs).moves};
}

Position Link::position() const {
  const Game shown = ply ? whole_game().beginning(*ply) : whole_game();
  return {shown.board(), shown.moves()};
}

std::optional<Link> find_link(std::string_view text, const Rules& rules) {
  if (formats::has_only_numbers(text)) return std::nullopt;
  const Word plain = plain_typing(text);
  const std::vector<links::WrittenLink> found = links::links_in(plain);
  if (found.empty()) return std::nullopt;
  if (found.size() > 1) throw InvalidInput(kSeveralLinks());
  const links::WrittenLink& written = found.front();
  if (written.fields.size() > Link::kMaxBytes) throw InvalidInput(kLongLink(Link::kMaxBytes));
  if (is_wrapped(written.rest)) throw InvalidInput(kWrapped());
  const Fields fields = links::fields_of(written.fields);
  Link link = written.is_of_other_site ? link_of(translated(fields), rules) : link_of(fields, {});
  link.page = written.page;
  return link;
}

bool has_link(std::string_view text) { return !links::links_in(plain_typing(text)).empty(); }

std::string format_link(const Link& link) {
  if (!link.live.empty()) return link.page + "#live=" + link.live;
  Word text = link.page + "#v=" + std::to_string(link.game ? link.game->version() : 1);
  const auto add = [&](std::string_view name, std::string_view value, std::string_view unsaid = {}) {
    if (value != unsaid) text.append("&").append(name).append("=").append(links::escaped(value));
  };
  add("view", link.view, "play");
  for (const std::string_view name : Link::kChoiceFields) {
    if (const auto found = link.choice.find(Word(name)); found != link.choice.end()) add(name, found->second);
  }
  if (link.cells) text += "&cells=" + *link.cells;
  if (!link.game) return text;

  const SavedGame& saved = *link.game;
  const Rules& rules = saved.game.rules();
  if (link.ply) add("ply", std::to_string(*link.ply));
  add("size", std::to_string(rules.width()) + 'x' + std::to_string(rules.height()));
  add("connect", std::to_string(rules.connect()));
  add("variant", to_string(rules.variant()), "standard");
  add("opening", to_string(saved.opening.rule), "free");
  if (saved.opening.taken) add("taken", Word{symbol(*saved.opening.taken)});
  for (const Player side : {Player::x, Player::o}) {
    const Seat& seat = saved.players[side];
    if (seat.kind == Seat::Kind::level) add(Word{symbol(side)}, to_string(seat));
    add(Word{symbol(side)} + "_name", seat.name);
  }
  add("made_up", std::to_string(saved.made_up), "0");
  // Last, where a full stop or a bracket from the sentence round the link does no harm.
  add("moves", format_moves(saved.game.moves(), {rules}));
  return text;
}

bool is_game_id(std::string_view text) {
  return text.size() >= 12 && text.size() <= 20 && has_only(text, kIdCharacters);
}

Position parse_position(std::string_view moves, const Notation& notation) {
  const std::optional<Link> link = find_link(moves, notation.rules);
  if (!link) return parse_moves(moves, notation);
  Position position = link->position();
  if (position.board.rules() == notation.rules) return position;
  throw InvalidInput(kOtherRules(to_string(position.board.rules()), to_string(notation.rules)));
}

Game parse_game(std::string_view moves, const Notation& notation) {
  return {notation.rules, parse_position(moves, notation).moves};
}

}  // namespace connect4
