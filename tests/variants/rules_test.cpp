#include <gmock/gmock.h>

#include <map>

#include "connect4/position_reader.hpp"
#include "connect4/saved_game.hpp"
#include "formats/arrangement.hpp"
#include "support/positions.hpp"
#include "variants/reference.hpp"

namespace connect4::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Game popout(std::string_view moves, int width = 7, int height = 6) {
  return parse_game(moves, {{width, height, 4, Variant::popout}});
}

void for_random_games(const std::function<void(const Game&)>& check) {
  Random random(20);
  for (int index = 0; index < 120; ++index) {
    const Variant variant = kVariants.at(index % kVariants.size());
    const Rules size = random_rules(random, index < 100 ? 7 : 11);
    const Rules rules = variant == Variant::five_in_a_row
                            ? Rules::of(variant)
                            : Rules(size.width(), size.height(), size.connect(), variant);
    Game game(rules);
    while (!game.is_over() && game.ply() < 150) game.play(random.pick(game.board().legal_moves()));
    SCOPED_TRACE(to_string(rules) + " " + format_moves(game.moves(), {rules}));
    check(game);
  }
}

TEST(Variants, RandomPlayFollowsThePlainRules) {
  for_random_games([](const Game& game) {
    PlainPosition plain(game.board_at(0));
    std::map<std::string, int> times{{plain.key(), 1}};
    for (std::size_t ply = 0; const Move& move : game.history()) {
      const Board& before = game.board_at(ply++);
      ASSERT_EQ(before.legal_moves(), plain.moves());
      plain = plain.after(move.action());
      const Board& board = move.board_after;
      ASSERT_EQ(PlainPosition(board).key(), plain.key());
      const char result = plain.result == 0 && ++times[plain.key()] == 3 ? '=' : plain.result;
      ASSERT_EQ(board.winner() ? symbol(*board.winner()) : board.is_draw() ? '=' : 0, result);
      ASSERT_EQ(before.wins_by(move.action()), board.winner() == move.player);
      ASSERT_EQ(board.winning_cells().empty(), !board.winner());
      ASSERT_EQ(board.mirrored().mirrored(), board);
    }
  });
}

TEST(Variants, GamesSurviveUndoNotationAndSaving) {
  for_random_games([](const Game& game) {
    Game again = game;
    while (again.undo()) continue;
    EXPECT_EQ(again.board(), Board(game.rules()));
    while (again.redo()) continue;
    EXPECT_EQ(again.result(), game.result());

    for (const int first_column : {0, 1}) {
      const Notation notation{game.rules(), first_column};
      const std::string text = format_moves(game.moves(), notation);
      EXPECT_EQ(parse_game(text, notation).moves(), game.moves());
      EXPECT_EQ(read_game(text + "\r\n", {notation}).position->moves, game.moves());
    }
    const std::string file = format_saved_game({game, {}, ""});
    EXPECT_THAT(
        file, HasSubstr(game.rules().variant() == Variant::standard ? R"("version": 1)" : R"("version": 2)"));
    const Game read = parse_saved_game(file).game;
    EXPECT_EQ(read.rules(), game.rules());
    EXPECT_EQ(read.moves(), game.moves());
  });
}

TEST(Variants, ABoardWithoutMovesIsReadUnlessItHasPops) {
  for_random_games([](const Game& game) {
    std::vector<Board::Disc> cells;
    for (int row = game.rules().height() - 1; row >= 0; --row) {
      for (const Board::Disc disc : game.board().row(row)) cells.push_back(disc);
    }
    if (game.rules().has_pops()) {
      EXPECT_THAT([&] { position_from_cells(game.rules(), cells); },
                  ThrowsMessage<InvalidInput>(HasSubstr("whose turn")));
    } else {
      EXPECT_EQ(position_from_cells(game.rules(), cells).board, game.board());
    }
  });
  EXPECT_THAT([] { position_from_cells(Rules::of(Variant::five_in_a_row), std::vector<Board::Disc>(54)); },
              ThrowsMessage<InvalidInput>(HasSubstr("outer columns")));
}

TEST(PopOut, ThePopperWinsIfBothGetALineAndLosesIfOnlyTheOtherDoes) {
  // Popping column 4 brings o's disc down beside its three. Given three above those, x has a line too.
  EXPECT_EQ(popout("44716273p4").result()->winner, Player::o);
  EXPECT_EQ(popout("4441122337p4").result()->winner, Player::x);
}

TEST(PopOut, TheThirdTimeIsADraw) {
  Game game = popout("12p1p212p1");
  EXPECT_EQ(game.board().stood_twice().size(), 4);
  game.play(Action::pop(1));
  EXPECT_EQ(game.result(), (Result{std::nullopt, Cause::repetition}));
  EXPECT_THROW(game.play(0), IllegalMove);
  game.undo();
  EXPECT_FALSE(game.is_over());
}

TEST(PopOut, OnAFullBoardTheMoverPopsOrTakesTheDraw) {
  Game game = popout("1212212134344343", 4, 4);
  EXPECT_FALSE(game.is_over());
  EXPECT_EQ(game.board().legal_moves().back(), Action::draw());
  game.play(Action::draw());
  EXPECT_EQ(game.result(), (Result{std::nullopt, Cause::full_board}));
}

TEST(PopOut, ALongGameEndsAtTheLimit) {
  Random random(1);
  const Game game = open_game(random, {6, 6, 8, Variant::popout}, 2 * Board::kMostMoves, 3);
  ASSERT_EQ(game.ply(), Board::kMostMoves - 1);
  EXPECT_EQ(game.board().after(game.board().legal_moves().front()).result()->cause, Cause::move_limit);
}

TEST(PopOut, ARefusalNamesTheMoveAndTheCause) {
  EXPECT_THAT([] { popout("4p4"); },
              ThrowsMessage<InvalidInput>(HasSubstr("move 2: the bottom of column 4")));
  EXPECT_THAT([] { popout("44draw"); }, ThrowsMessage<InvalidInput>(HasSubstr("only on a full board")));
  EXPECT_THAT([] { popout("44p8"); }, ThrowsMessage<InvalidInput>(HasSubstr("'p8' is not a column")));
  EXPECT_THAT([] { parse_game("44p4"); }, ThrowsMessage<InvalidInput>(HasSubstr("only the variant popout")));
  EXPECT_THROW(Game().play(16), IllegalMove);
  EXPECT_THROW(Game().play(Action::pop(0)), IllegalMove);
  EXPECT_EQ(popout("4 4 P4").moves(), popout("4,4,p4").moves());
}

TEST(FiveInARow, StartsWithItsOuterColumnsAndHasOneSize) {
  const Board board(Rules::of(Variant::five_in_a_row));
  EXPECT_EQ(PlainPosition(board).key(), "xoxoxo" + std::string(42, '.') + "oxoxoxx");
  EXPECT_EQ(parse_game("2233445", {board.rules()}).result()->winner, Player::x);
  EXPECT_THROW(Rules(7, 6, 5, Variant::five_in_a_row), InvalidRules);
}

}  // namespace
}  // namespace connect4::testing
