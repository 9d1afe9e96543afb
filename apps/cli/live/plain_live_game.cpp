#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "cli/io/console.hpp"
#include "cli/live/front_ends.hpp"
#include "cli/play/move_prompt.hpp"
#include "connect4/describe.hpp"
#include "formats/text.hpp"
#include "platform/streams.hpp"

namespace connect4::cli {
namespace {

using Kind = LiveCommand::Kind;

constexpr std::chrono::milliseconds kPatience{50};
constexpr std::string_view kHelp = R"(Type a column to drop a disc. Or type:
  draw              offer a draw
  undo              ask to take back your last move
  accept, decline   answer an offer
  resign            give up this game
  history           list the moves
  quit              leave; connect4 join with the link brings you back)";

/// Ends the wait for an answer that is no longer wanted.
class Overtaken : public std::exception {};

class PlainLiveGame {
 public:
  PlainLiveGame(LiveConnection& connection, const PlayContext& context)
      : connection_(connection),
        client_(connection.client()),
        context_(context),
        prompt_(context.first_column, [this] { wait_for_answer(); }) {}

  void run() {
    const LiveGame& live = client_.live();
    print_note(client_.side() ? fmt::format("You play {}.", symbol(*client_.side()))
                              : render(advice_to_watcher()));
    if (const std::string rules = rules_help(); !rules.empty()) print_note(trimmed(rules));
    if (live.has_free_seat()) print_note(connection_.waiting_words());
    if (live.open_offer() != nullptr) print_note(render(client_.remarks()));
    if (live.game().board().discs() > 0) print(draw_board(live.game().board()));
    if (live.game().is_over()) show_ending(live.game());
    while (true) {
      show_news();
      if (client_.is_withdrawn()) return print_note("The invitation is withdrawn.");
      // Only a person is asked for a rematch: a script expects the end.
      const bool may_play_again = is_on_terminal() && client_.side();
      if (has_seen_end_ && !may_play_again) return;
      flush_output();
      if (!has_question()) {
        if (live.has_free_seat() && script_withdraws()) client_.withdraw();
        connection_.run(kPatience);
      } else if (!ask()) {
        break;
      }
    }
    if (!client_.live().game().is_over())
      print_note("To go on with this game: connect4 join '" + connection_.link().text() + "'");
  }

 private:
  std::string rules_help() const {
    return help_on_rules(client_.live().game().rules(), client_.live().opening().rule, context_.first_column);
  }

  /// A script is read only on its turn. A person also answers offers, and may withdraw or ask for a rematch.
  bool has_question() const {
    if (client_.awaits_answer()) return false;
    if (client_.is_my_turn()) return true;
    if (!is_on_terminal() || !client_.side()) return false;
    const LiveGame& live = client_.live();
    return client_.is_asked() || (!live.to_move() && live.open_offer() == nullptr);
  }

  /// Any other first line keeps for the script's turn.
  bool script_withdraws() try {
    if (is_on_terminal() || has_peeked_ || !platform::wait_for_input(platform::kStandardInput, 0))
      return false;
    has_peeked_ = true;
    return prompt_.peek() == "withdraw";
  } catch (const Overtaken&) {
    return false;
  }

  void show_news() { show(connection_.take_news()); }

  void show(const std::vector<LiveClient::News>& all) {
    for (const LiveClient::News& news : all) {
      if (!news.words.empty()) print_note(render(news.words, {context_.first_column}));
      if (news.calls && is_on_terminal()) print("\a");
      if (!news.game || (has_seen_end_ && !is_on_terminal())) continue;
      if (news.game->board().is_over() || !news.game->is_over()) print(draw_board(news.game->board()));
      if (news.game->is_over()) show_ending(*news.game);
    }
  }

  void show_ending(const Game& game) {
    context_.print_ending(game);
    has_seen_end_ = true;
  }

  /// The connection stays alive while the player thinks.
  void wait_for_answer() {
    while (!platform::wait_for_input(platform::kStandardInput, 0)) {
      connection_.run(kPatience);
      if (!connection_.has_news()) continue;
      const std::vector<LiveClient::News> all = connection_.take_news();
      const bool is_overtaken = is_on_terminal() || std::any_of(all.begin(), all.end(), [](const auto& news) {
                                  return news.game.has_value();
                                });
      if (is_overtaken) print_line("");
      show(all);
      if (is_overtaken) throw Overtaken();
    }
  }

  /// Prompts once and acts on the answer. Returns false if the player has left.
  bool ask() {
    const LiveGame& live = client_.live();
    if (live.clock() && !live.game().is_over()) {
      print_note(fmt::format("Time left: x {}, o {}", clock_words(client_.time_left(Player::x)),
                             clock_words(client_.time_left(Player::o))));
    }
    const bool is_asked = client_.is_asked();
    if (is_asked && client_.is_my_turn()) print_note("Type accept or decline, or just move.");
    std::optional<MovePrompt::Reply> reply;
    try {
      reply = client_.is_my_turn() ? prompt_.ask(live.game(), live.opening())
                                   : prompt_.ask(is_asked               ? "Type accept or decline: "
                                                 : live.has_free_seat() ? "Wait, or type withdraw or quit: "
                                                                        : "Type rematch or quit: ");
    } catch (const Overtaken&) {
      return true;
    }
    if (!reply || reply->word == "quit" || reply->word == "exit") return false;
    obey(*reply);
    return true;
  }

  void obey(const MovePrompt::Reply& reply) {
    static const std::map<std::string, LiveCommand> kCommands{
        {"accept", {Kind::accept}},
        {"decline", {Kind::decline}},
        {"resign", {Kind::resign}},
        {"draw", {.kind = Kind::offer, .offer = Offer::draw}},
        {"undo", {.kind = Kind::offer, .offer = Offer::takeback}},
        {"rematch", {.kind = Kind::offer, .offer = Offer::rematch}}};
    const Game& game = client_.live().game();
    const Opening& opening = client_.live().opening();
    if (reply.word == "draw" && client_.is_my_turn() && game.board().can_play(Action::draw())) {
      client_.ask({.action = Action::draw()});
    } else if (const auto found = kCommands.find(reply.word); found != kCommands.end()) {
      client_.ask(found->second);
    } else if (reply.word == "withdraw" && client_.live().has_free_seat()) {
      client_.withdraw();
    } else if (reply.word == "help" || reply.word == "?" || reply.word == "rules") {
      print(rules_help());
      print_line(kHelp);
    } else if (reply.word == "hint") {
      print_line("There are no hints in a live game. The review is there afterwards.");
    } else if (reply.word == "history") {
      print_line("Moves: " + format_moves(game.moves(), {game.rules(), context_.first_column}));
    } else if (const std::optional<Action> move =
                   client_.is_my_turn() ? prompt_.move_of(reply, game, opening) : std::nullopt) {
      client_.ask({.action = *move});
    }
  }

  LiveConnection& connection_;
  LiveClient& client_;
  const PlayContext& context_;
  MovePrompt prompt_;
  bool has_seen_end_ = false;
  bool has_peeked_ = false;
};

}  // namespace

void play_plain_live_game(LiveConnection& connection, const PlayContext& context) {
  PlainLiveGame(connection, context).run();
}

}  // namespace connect4::cli
