#include "book/bytes.hpp"
#include "connect4/random.hpp"
#include "connect4/score.hpp"
#include "fuzzing.hpp"

namespace connect4::fuzz {
namespace {

void look_along_games(const Book& book) {
  Random random(1);
  for (int game = 0; game < 8; ++game) {
    for (Board board(book.rules()); !board.is_over() && board.discs() <= book.deepest() + 1;
         board.play(random.pick(board.legal_moves()))) {
      const std::optional<int> score = book.find(board);
      require(score == book.find(board.mirrored()), "mirror images score alike");
      require(std::abs(score.value_or(0)) <= win_score(book.rules(), board.discs()), "a score is possible");
    }
  }
}

}  // namespace

/// The input is a book without its checksum, which no fuzzer would guess.
void try_input(std::string_view input) {
  book::Bytes bytes(input.begin(), input.end());
  book::put_fixed(bytes, book::checksum(bytes), 4);
  std::shared_ptr<const Book> opened;
  try {
    opened = Book::from_bytes(bytes);
  } catch (const InvalidBook& error) {
    return require_fit_to_show(error.what());
  }
  require(opened->depth() <= opened->deepest(), "a book has the layers that it claims");
  look_along_games(*opened);
}

}  // namespace connect4::fuzz
