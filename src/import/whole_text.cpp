#include <algorithm>
#include <cstdint>

#include "connect4/position_reader.hpp"
#include "formats/text.hpp"
#include "link/link.hpp"
#include "readers.hpp"

namespace connect4 {
namespace {

constexpr Phrase<> kEmpty{"empty_text", "it is empty"};
constexpr Phrase<long long> kNotOne{"not_one_position", "it holds {0} {0:position|positions}, not one"};
constexpr Phrase<> kMany{"many_positions", "it holds many positions, not one"};
constexpr Phrase<std::string> kOnlyMoves{"only_the_moves",
                                         "the moves {0} were read, and the rest of the text was left out"};

/// Longer text is no list of moves, and more entries are not worth counting.
constexpr std::size_t kLongestGame = 8192;
constexpr std::size_t kMostCounted = 100;

/// True for "4 4 9", whose last number is a bad move and must not pass for a score.
bool is_separated_moves(std::string_view text) {
  return text.find_first_not_of("0123456789,; \t\r\n") == std::string_view::npos &&
         trimmed(text).find_first_of(",; \t\r\n") <= 2;
}

PositionRecord checked(PositionRecord record, const ReadOptions& options) {
  formats::check_turn(record, options.to_move);
  if (!record.position) throw InvalidInput(record.cause);
  return record;
}

/// Stops early once it has more than `most`.
std::vector<PositionRecord> records_in(std::string_view text, PositionReader& reader, std::size_t most) {
  std::vector<PositionRecord> records;
  for (std::size_t number = 1; !text.empty() && records.size() <= most; ++number) {
    const auto end = static_cast<std::size_t>(
        std::find_if(text.begin(), text.end(), [](char byte) { return byte == '\r' || byte == '\n'; }) -
        text.begin());
    reader.read_line(text.substr(0, end), number, records);
    text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
  }
  reader.finish(records);
  return records;
}

}  // namespace

Game PositionRecord::whole_game() const {
  Game game(position.value().board.rules(), position.value().moves);
  for (const Action move : later_moves) game.play(move);
  return game;
}

std::vector<PositionRecord> read_positions(std::string_view bytes, const ReadOptions& options,
                                           std::string_view format) {
  return records_in(decoded(bytes), *make_position_reader(format, options), SIZE_MAX);
}

PositionRecord read_game(std::string_view bytes, const ReadOptions& options) {
  const std::string whole = decoded(bytes);
  const std::string text = plain_typing(whole);
  if (trimmed(text).empty()) throw InvalidInput(kEmpty());
  std::vector<PositionRecord> records = records_in(whole, *make_position_reader("", options), kMostCounted);
  const auto is_moves = [](const PositionRecord& record) { return record.origin == Origin::moves; };
  const auto is_refused = [](const PositionRecord& record) { return !record.position; };
  const bool is_linked = has_link(text);
  // The words of a message round a link are no faults.
  if (is_linked && (records.empty() || std::any_of(records.begin(), records.end(), is_refused))) {
    PositionRecord linked = formats::read_link(text, 1, options).value();
    const auto differs = [&](const PositionRecord& record) {
      return record.position ? record.position->board != linked.position->board : !is_moves(record);
    };
    if (std::none_of(records.begin(), records.end(), differs)) return checked(std::move(linked), options);
  }
  const bool are_moves = !is_linked && std::all_of(records.begin(), records.end(), is_moves);
  bool is_whole = false;
  if (are_moves && text.size() <= kLongestGame) {
    try {
      records = {{1, parse_position(text, options.notation)}};
      is_whole = true;
    } catch (const InvalidInput&) {
      if (is_separated_moves(text)) throw;
    }
  }
  if (is_whole) return checked(std::move(records[0]), options);
  for (const PositionRecord& record : records) {
    if (!record.position) throw InvalidInput(record.cause);
  }
  if (records.size() != 1)
    throw InvalidInput(records.size() > kMostCounted ? kMany() : kNotOne(std::ssize(records)));
  PositionRecord& record = records.front();
  const Rules& rules = record.position->board.rules();
  if (are_moves && rules == options.notation.rules) {
    record.note = kOnlyMoves(format_moves(record.position->moves, {rules, options.notation.first_column}));
  }
  return std::move(record);
}

}  // namespace connect4
