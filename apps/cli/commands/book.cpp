#include "connect4/book.hpp"

#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/io/console.hpp"
#include "cli/io/interrupt.hpp"
#include "cli/options/shared_options.hpp"
#include "connect4/batch.hpp"
#include "connect4/random.hpp"
#include "formats/text.hpp"
#include "json/result_json.hpp"

namespace connect4::cli {
namespace {

constexpr std::string_view kFileHelp = "A book file (default: the built-in book)";

std::shared_ptr<const Book> open_book(const std::string& file) {
  return file.empty() ? Book::built_in({}) : Book::load(file);
}

std::string in_words(const Book& book) {
  std::string text = fmt::format(
      "A book for {}, format version {}, {} bytes.\nIt has every position with up to {}.\n\ndiscs     stored",
      to_string(book.rules()), Book::kVersion, with_separators(book.byte_size()),
      counted(book.depth(), "disc"));
  for (int discs = 0; discs <= book.deepest(); ++discs) {
    text += fmt::format("\n{:>5} {:>10}", discs, with_separators(book.size(discs)));
  }
  return text;
}

class InfoCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.text("FILE", "FILE", file_, std::string(kFileHelp));
    options.flag("--json", json_, "One JSON object");
  }

  ExitStatus run() override {
    const auto book = open_book(file_);
    print_line(json_ ? json_text(json_of(*book)) : in_words(*book));
    return ExitStatus::success;
  }

 private:
  std::string file_;
  bool json_ = false;
};

/// Plays at random within the book, to one of its deeper layers. Their scores were searched for, and all
/// others rest on them.
Game sample_position(const Book& book, Random& random) {
  const int discs = book.depth() + random.below(book.deepest() - book.depth() + 1);
  Game deepest(book.rules());
  for (int attempt = 0; attempt < 200 && deepest.ply() < discs; ++attempt) {
    Game game(book.rules());
    while (game.ply() < discs) {
      std::vector<Action> columns = game.board().legal_moves();
      std::erase_if(columns, [&](Action move) {
        const Board next = game.board().after(move);
        return book.find(next).value_or(win_score(next.rules(), next.discs())) ==
               win_score(next.rules(), next.discs());
      });
      if (columns.empty()) break;
      game.play(random.pick(columns));
    }
    if (game.ply() > deepest.ply()) deepest = game;
  }
  return deepest;
}

class VerifyCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.text("FILE", "FILE", file_, std::string(kFileHelp));
    options.integer("--count", "N", count_, 1, 10'000'000, "How many positions to solve (default 200)");
    seed_.declare(options);
    solver_flags_.declare_without_book(options);
  }

  ExitStatus run() override {
    const auto book = open_book(file_);
    Solver solver(solver_flags_.solver_options());
    Random random(seed_.seed());
    int checked = 0;
    int wrong = 0;
    Batch batch(solver, {}, interruptible());
    for (int index = 0; index < count_; ++index) {
      const Game game = sample_position(*book, random);
      const std::string moves = format_moves(game.moves(), {book->rules()});
      batch.add(game.board(), [&, moves, stored = book->find(game.board())](const Answer& answer) {
        throw_if_interrupted();
        show_progress(fmt::format("Checked {} of {}", ++checked, count_));
        if (stored == answer.score.value()) return;
        ++wrong;
        print_error(fmt::format("{}: the book has {}, but the score is {}", moves,
                                stored ? std::to_string(*stored) : "nothing", answer.score.lower()));
      });
    }
    batch.finish();
    print_line(fmt::format("{} solved again, {} wrong", counted(checked, "position"), wrong));
    return status_of(wrong == 0);
  }

 private:
  std::string file_;
  int count_ = 200;
  SeedOption seed_;
  SolverFlags solver_flags_;
};

}  // namespace

std::unique_ptr<Command> make_book_info_command() { return std::make_unique<InfoCommand>(); }
std::unique_ptr<Command> make_book_verify_command() { return std::make_unique<VerifyCommand>(); }

}  // namespace connect4::cli
