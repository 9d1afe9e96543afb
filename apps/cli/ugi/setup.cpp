#include "cli/ugi/setup.hpp"

#include <algorithm>
#include <utility>

#include "formats/arrangement.hpp"

namespace connect4::cli::ugi {
namespace {

using Row = std::vector<Board::Disc>;

/// Red is x here.
Row parse_row(std::string_view text) {
  Row row;
  std::size_t gap = 0;
  for (const char letter : text) {
    if (letter >= '0' && letter <= '9') {
      gap = (gap * 10) + static_cast<std::size_t>(letter - '0');
      if (gap > Rules::kMaxSide) throw InvalidInput("a row of the FEN is too long");
    } else if (letter == 'r' || letter == 'y') {
      row.resize(row.size() + std::exchange(gap, 0));
      row.emplace_back(letter == 'r' ? Player::x : Player::o);
    } else {
      throw InvalidInput("a FEN has r, y, digits and '/', not " + quote(std::string(1, letter)));
    }
  }
  row.resize(row.size() + gap);
  return row;
}

/// `turn` may be empty: red then moved first.
Setup parse_fen(std::string_view rows, const std::string& turn, const Rules& given) {
  Row cells;
  int height = 0;
  std::size_t width = 0;
  for (std::size_t start = 0; start <= rows.size(); ++height) {
    const std::size_t end = std::min(rows.find('/', start), rows.size());
    const Row row = parse_row(rows.substr(start, end - start));
    if (height > 0 && row.size() != width) throw InvalidInput("the rows of the FEN differ in length");
    width = row.size();
    cells.insert(cells.end(), row.begin(), row.end());
    start = end + 1;
  }
  const Rules rules(static_cast<int>(width), height, given.connect(), given.variant());

  if (!turn.empty() && turn != "r" && turn != "y") {
    throw InvalidInput("the side to move is r or y, not " + quote(turn));
  }
  const auto lead = std::count(rows.begin(), rows.end(), 'r') - std::count(rows.begin(), rows.end(), 'y');
  const bool yellow_began = (turn == "y" && lead == 0) || (turn == "r" && lead == -1);
  if (yellow_began) {
    for (Board::Disc& disc : cells) {
      if (disc) disc = opponent(*disc);
    }
  } else if ((lead != 0 || turn == "y") && (lead != 1 || turn == "r")) {
    throw InvalidInput("the numbers of r and y discs do not fit the side to move");
  }
  return {position_from_cells(rules, cells).board, yellow_began ? Player::o : Player::x};
}

}  // namespace

Setup parse_setup(const Words& words, const Rules& rules) {
  const auto moves = std::find(words.begin(), words.end(), "moves");
  const Words start(words.begin() + 1, moves);
  Setup setup{Board(rules)};
  if (start.size() >= 2 && start[0] == "fen" && start[1] != "startpos") {
    setup = parse_fen(start[1], start.size() > 2 ? start[2] : "", rules);
  } else if (start != Words{"startpos"} && start != Words{"fen", "startpos"}) {
    throw InvalidInput("expected 'startpos' or 'fen FEN', and then 'moves' before any move");
  }
  if (moves == words.end()) return setup;
  for (auto word = moves + 1; word != words.end(); ++word) {
    const std::string which = "move " + std::to_string(word - moves) + ": ";
    const std::optional<Action> move = parse_move_word(*word, setup.board.rules());
    if (!move) throw InvalidInput(which + quote(*word) + " is not a column");
    try {
      setup.board.play(*move);
    } catch (const IllegalMove& error) {
      throw InvalidInput(which + error.what());
    }
  }
  return setup;
}

}  // namespace connect4::cli::ugi
