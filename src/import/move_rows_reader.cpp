#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "formats/letters.hpp"
#include "formats/no_place.hpp"
#include "formats/text.hpp"
#include "readers.hpp"
#include "table_text.hpp"

namespace connect4::formats {
namespace {

constexpr Phrase<std::string> kRowOutOfOrder{
    "row_out_of_order", "the move is numbered '{0}', which does not follow the last row of its game"};
constexpr Phrase<std::string> kRowOutOfTurn{"row_out_of_turn", "it is not the turn of '{0}'"};
constexpr Phrase<std::string> kNoPlainMove{"no_plain_move",
                                           "the row says '{0}', so its move may not have been played"};
constexpr Phrase<> kNotOneMove{"not_one_move", "the row does not hold one move where the header says"};

constexpr Phrase<std::string, arg::Setting> kUnknownNumbering{
    "unknown_numbering",
    "it is not clear how '{0}' counts the columns; name it 'column', and set {1} to 0 if the first is 0"};

/// The places of the columns that matter, or kNone.
struct MoveRowHeader {
  char delimiter = ',';
  std::size_t fields = 0;
  std::size_t move = kNone;
  std::size_t order = kNone;
  std::size_t game = kNone;
  std::size_t player = kNone;
  std::size_t valid = kNone;
  Message fault = {};
  /// The names of those that may give another start or numbering, by their places.
  std::map<std::size_t, std::string> settings = {};
};

/// A table with one move a row. The rows of several games may be mixed, so none is answered before the end.
class MoveRowsReader final : public RowReader {
 public:
  MoveRowsReader(const MoveRowHeader& header, std::string_view heading, const Notation& notation)
      : header_(header), heading_(heading), notation_(notation) {}

  void finish(std::vector<PositionRecord>& records) override {
    const std::size_t before = records.size();
    RowReader::finish(records);
    if (records.size() > before) return;
    if (!header_.fault.empty()) return records.push_back(PositionRecord::refusal(first_line_, header_.fault));
    for (const Rows& game : games_) {
      try {
        if (!game.fault.empty()) throw InvalidInput(game.fault);
        records.push_back({game.line, parse_position(game.moves, notation_), Origin::episode});
      } catch (const InvalidInput& error) {
        records.push_back(PositionRecord::refusal(game.line, error.message()));
      }
    }
  }

 private:
  struct Rows {
    /// Of its first row, or of its fault.
    std::size_t line = 0;
    std::optional<int> first_number;
    int count = 0;
    std::string moves = {};
    std::array<std::string, 2> players = {};
    Message fault = {};
  };

  bool has_header() const override { return true; }

  void read_row(std::string_view row, std::size_t line, std::vector<PositionRecord>& /*records*/) override {
    if (first_line_ == 0) first_line_ = line;
    const std::string text = lower_case(plain_typing(row));
    if (is_comment(text) || has_only(text, "|-:,; \t\"`\x1a") || trimmed(text) == heading_) return;
    const std::vector<std::string_view> fields = split_fields(text, header_.delimiter);
    const auto field = [&](std::size_t place) {
      const std::string_view value = place < fields.size() ? fields[place] : "";
      return value.substr(0, value.size() - (value.ends_with(".0") || value.ends_with(",0") ? 2 : 0));
    };
    const std::optional<int> number = parse_int(field(header_.order));
    // A sheet may name each game only in its first row.
    if (!field(header_.game).empty()) name_ = field(header_.game);
    const auto [known, is_new] = places_.emplace(name_, games_.size());
    const bool starts_anew = !is_new && header_.game == kNone && number &&
                             number == games_.back().first_number && games_.back().count > 2;
    if (is_new || starts_anew) {
      known->second = games_.size();
      games_.push_back({line, number});
    }
    Rows& game = games_[known->second];
    const int ply = game.count++;
    if (!game.fault.empty()) return;

    const std::string_view move = field(header_.move);
    const std::string_view player = field(header_.player);
    if (ply < 2) game.players[ply] = player;
    const auto doubted = std::find_if(fields.begin(), fields.end(), [](std::string_view word) {
      return word.starts_with("invalid") || word.starts_with("illegal") ||
             is_listed(word, "error undo undone pop swap timeout rejected retry failed");
    });
    if (fields.size() > header_.fields || move.empty() ||
        move.size() > (notation_.needs_commas() || !is_digit(move[0]) ? 3 : 1)) {
      game.fault = kNotOneMove();
    } else if (doubted != fields.end() || is_listed(field(header_.valid), "false no 0")) {
      game.fault = kNoPlainMove(printable(doubted != fields.end() ? *doubted : field(header_.valid)));
    } else if (header_.order != kNone &&
               (!number || *number < 0 || (ply == 0 ? *number > 1 : *number - ply != game.first_number))) {
      game.fault = kRowOutOfOrder(printable(field(header_.order), 20));
    } else if (header_.player != kNone &&
               (player != game.players[ply % 2] || game.players[0] == game.players[1])) {
      game.fault = kRowOutOfTurn(printable(player, 20));
    }
    try {
      for (const auto& [place, name] : header_.settings) require_harmless(name, field(place), notation_);
    } catch (const InvalidInput& error) {
      game.fault = error.message();
    }
    if (!game.fault.empty()) game.line = line;
    game.moves.append(move).append(",");
  }

  MoveRowHeader header_;
  std::string heading_;
  Notation notation_;
  std::size_t first_line_ = 0;
  std::vector<Rows> games_;
  /// Of the games, by their names; and the name of the latest.
  std::map<std::string, std::size_t> places_;
  std::string name_;
};

}  // namespace

std::unique_ptr<PositionReader> move_rows_reader_under(std::string_view line, const Notation& notation) {
  if (line.size() > kMaxRowBytes || line.find_first_of("{[") != kNone || is_comment(line)) return nullptr;
  const std::string text = lower_case(trimmed(plain_typing(line)));
  MoveRowHeader header{delimiter_of(text)};
  std::vector<std::string> names;
  const std::vector<std::string_view> written = split_fields(text, header.delimiter);
  names.reserve(written.size());
  for (const std::string_view name : written) names.push_back(key_of(name));
  // Each column is taken once.
  const auto take = [&](std::string_view wanted) {
    const auto found = std::find_if(names.begin(), names.end(),
                                    [&](const std::string& name) { return is_listed(name, wanted); });
    if (found == names.end()) return kNone;
    found->clear();
    return static_cast<std::size_t>(found - names.begin());
  };
  header.fields = names.size();
  header.move = take("column col columnplayed chosencolumn");
  if (header.move == kNone) header.move = take("action");
  if (header.move == kNone) header.move = take("move");
  header.order = take("ply movenumber movenum moveno moveindex turnnumber step");
  if (header.order == kNone) header.order = take("move turn");
  header.game = take("game gameid gameno gamenumber match matchid episode episodeid");
  header.player = take("player side color colour mark");
  header.valid = take("valid legal isvalid islegal");
  for (std::size_t place = 0; place < names.size() && header.move == kNone; ++place) {
    if (!has_part(names[place], "col action") || has_part(names[place], "colo")) continue;
    header.move = place;
    header.fault = kUnknownNumbering(printable(written[place], 30), {"columns-from"});
  }
  for (std::size_t place = 0; place < names.size(); ++place) {
    if (written[place] != "fen" && is_setting(written[place])) header.settings.emplace(place, written[place]);
  }
  // Beside a position, a move is an answer to it.
  const bool has_positions =
      names.size() >= static_cast<std::size_t>(notation.rules.cells()) ||
      take("moves movelist sequence position pos movesequence movehistory history movesplayed") != kNone;
  if (header.delimiter == ' ' || header.move == kNone || has_positions ||
      (header.order == kNone && header.player == kNone))
    return nullptr;
  return std::make_unique<MoveRowsReader>(header, text, notation);
}

}  // namespace connect4::formats
