#include "live/client.hpp"

#include <gmock/gmock.h>

#include <deque>
#include <map>

#include "cli/program.hpp"
#include "server/hub.hpp"

namespace connect4::cli {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

/// Clients and a hub, joined by lines that can be slow, silent or cut, on a clock that the test turns.
class LiveClients : public ::testing::Test, public Sender {
 protected:
  static constexpr Milliseconds kStep = 50ms;

  struct Person {
    LiveClient client;
    SocketId socket = 0;
    std::string news = {};
    std::vector<LiveClient::Round> filed = {};
  };
  /// Either way, an empty text closes it. The first text towards the server opens it.
  struct Line {
    Person* person;
    std::deque<std::pair<Milliseconds, std::string>> up = {};
    std::deque<std::pair<Milliseconds, std::string>> down = {};
    Milliseconds silent_until{};
  };

  LiveClients() { start(); }

  void send(SocketId socket, std::string_view text) override {
    lines.at(socket).down.emplace_back(now + delay, text);
  }
  void close(SocketId socket) override { send(socket, ""); }

  void start() {
    store.emplace(home.path() / "data");
    hub.emplace(*store, *this, ServerLimits({}), "", [](const std::string&) {});
  }
  void stop() {
    hub.reset();
    store.reset();
    for (const auto& [socket, line] : lines) close(socket);
  }
  void back_up() {
    std::filesystem::remove(home.path() / "copy");
    Store::back_up(home.path() / "data", home.path() / "copy");
  }
  void restore() {
    stop();
    Store::restore(home.path() / "data", home.path() / "copy");
    start();
  }

  LiveClient& add(Request entry) {
    entry.secret = std::string(32, static_cast<char>('a' + people.size()));
    people.push_back({LiveClient({.entry = std::move(entry), .seed = people.size()})});
    wait(500ms);
    return people.back().client;
  }
  LiveClient& join(const std::string& name) {
    return add({Request::Kind::join, "", {.name = name}, ann().id()});
  }
  void seat_both(Invitation invitation = {}) {
    invitation.name = "Ann";
    add({Request::Kind::create, "", invitation});
    join("Bo");
  }
  LiveClient& ann() { return people[0].client; }
  LiveClient& bo() { return people[1].client; }
  void silence(const Person& person, Milliseconds length) {
    lines.at(person.socket).silent_until = now + length;
  }
  void ask(LiveClient& client, const LiveCommand& command) {
    client.ask(command);
    wait(300ms);
  }
  void play(std::string_view columns) {
    for (const char column : columns)
      ask(ann().is_my_turn() ? ann() : bo(), {.action = Action::drop(column - '1')});
  }

  void wait(Milliseconds length) {
    for (; length > 0ms; length -= kStep) {
      now += kStep;
      for (Person& person : people) {
        if (&person != suspended) carry(person);
      }
      if (hub) hub->pass_time(kStep);
      for (auto& [socket, line] : lines) {
        if (now >= line.silent_until && line.person != suspended) deliver(socket, line);
      }
      if (hub) hub->flush();
    }
  }
  void carry(Person& person) {
    using enum LiveClient::Order::Kind;
    person.client.pass_time(now);
    for (const LiveClient::Order& order : person.client.take_orders()) {
      if (order.kind == connect) person.socket = lines.emplace(lines.size() + 1, Line{&person}).first->first;
      lines.at(person.socket).up.emplace_back(now + delay, order.kind == connect ? "open" : order.text);
    }
    for (const LiveClient::News& news : person.client.take_news()) person.news += render(news.words) + '\n';
    if (auto results = person.client.take_results()) person.filed = *results;
  }
  void deliver(SocketId socket, Line& line) {
    for (; !line.up.empty() && line.up.front().first <= now; line.up.pop_front()) {
      const std::string& text = line.up.front().second;
      if (!hub) {
        close(socket);
      } else if (text == "open") {
        send(socket, text);
        hub->open(socket, "");
      } else {
        text.empty() ? hub->close(socket) : hub->receive(socket, text);
      }
    }
    for (; !line.down.empty() && line.down.front().first <= now; line.down.pop_front()) {
      const std::string& text = line.down.front().second;
      LiveClient& client = line.person->client;
      if (line.person->socket != socket) continue;
      text == "open" ? client.on_open() : text.empty() ? client.on_close("") : client.on_text(text);
    }
  }

  connect4::testing::Home home;
  std::optional<Store> store;
  std::optional<Hub> hub;
  std::deque<Person> people;
  std::map<SocketId, Line> lines;
  const Person* suspended = nullptr;
  Milliseconds now = 1h;
  Milliseconds delay{};
};

TEST_F(LiveClients, TapsOnASilentLineKeepTheFirstMoveAndDoNotPutOffReconnecting) {
  seat_both();
  silence(people[0], 24h);
  for (const int column : {3, 4, 5}) {
    ann().ask({.action = Action::drop(column)});
    EXPECT_EQ(ann().pending_move(), Action::drop(3));
    wait(1900ms);
  }
  EXPECT_EQ(bo().live().game().ply(), 1);
  EXPECT_EQ(bo().live().game().board().height(3), 1);
  EXPECT_THAT(people[0].news, HasSubstr("out of reach"));
  EXPECT_TRUE(ann().is_online() && ann().trouble().empty() && ann().refusal().empty());
}

TEST_F(LiveClients, ARefusalGoesWhenItStopsBeingTrue) {
  seat_both();
  ask(bo(), {});
  wait(20s);
  EXPECT_EQ(bo().refusal().id, "not_your_turn");
  ask(ann(), {LiveCommand::Kind::resign});
  EXPECT_TRUE(bo().refusal().empty());
  const LiveCommand rematch{.kind = LiveCommand::Kind::offer, .offer = Offer::rematch};
  ask(bo(), rematch);
  ask(ann(), {LiveCommand::Kind::decline});
  EXPECT_EQ(bo().objection(rematch).id, "already_asked");
  EXPECT_EQ(render(sentences({bo().standing(), bo().remarks()})), "You win! Ann resigned. Ann declined.");
  EXPECT_EQ(join("Cy").objection({}).id, "watching");
}

TEST_F(LiveClients, AClockStandsDuringAnOutageAndNeverGoesBackUp) {
  seat_both({.clock = TimeControl{60s, 0s}});
  play("44");
  Milliseconds shown = 60s;
  const auto watch = [&](Milliseconds length) {
    for (; length > 0ms; length -= kStep) {
      wait(kStep);
      ASSERT_LE(ann().time_left(Player::x), shown);
      shown = ann().time_left(Player::x);
    }
  };
  watch(5s);
  EXPECT_NEAR(shown.count(), 55000, 400);
  stop();
  watch(2min);
  EXPECT_NEAR(shown.count(), 55000, 400);
  start();
  watch(20s);
  EXPECT_NEAR(shown.count(),
              hub->games().find(ann().id())->live.time_left(Player::x, hub->games().now()).count(), 200);
}

TEST_F(LiveClients, AnyOtherHistoryIsNoticedAndItsResultsReplaceOurs) {
  // Shorter than what Bo has seen, as long, and longer.
  for (const std::string since : {"3", "343", "3435"}) {
    people.clear();
    lines.clear();
    stop();
    std::filesystem::remove_all(home.path() / "data");
    start();
    seat_both();
    play("1212");
    back_up();
    play("121");
    ASSERT_EQ(people[1].filed.size(), 1U);
    EXPECT_EQ(people[1].filed[0].you, Player::o);
    suspended = &people[1];
    restore();
    wait(2s);
    // Bo plays on from another terminal.
    people.push_back({LiveClient({.entry = {Request::Kind::join, std::string(32, 'b'), {}, ann().id()}})});
    wait(1s);
    for (const char column : since)
      ask(ann().is_my_turn() ? ann() : people[2].client, {.action = Action::drop(column - '1')});
    suspended = nullptr;
    wait(5s);
    EXPECT_TRUE(std::ranges::equal(bo().live().events(), ann().live().events())) << since;
    EXPECT_THAT(people[1].news, HasSubstr("gone back"));
    EXPECT_TRUE(people[1].filed.empty());
  }
}

TEST_F(LiveClients, AnInvitationIsWithdrawnUnlessTheFriendWasQuicker) {
  add({Request::Kind::create});
  silence(people[0], 1s);
  ann().withdraw();
  join("Bo");
  wait(2s);
  EXPECT_TRUE(ann().is_my_turn() && !ann().awaits_answer());

  LiveClient& host = add({Request::Kind::create});
  silence(people.back(), 24h);
  host.withdraw();
  wait(6s);
  EXPECT_TRUE(host.is_withdrawn());
  EXPECT_TRUE(add({Request::Kind::join, "", {}, host.id()}).is_gone());
}

class LiveClientsOnBadLines : public LiveClients, public ::testing::WithParamInterface<int> {};

TEST_P(LiveClientsOnBadLines, EndOnTheSameGameWhateverIsTapped) {
  Random random(static_cast<std::uint64_t>(GetParam()));
  seat_both({.rules = Rules(5, 4, 3, GetParam() % 2 == 0 ? Variant::standard : Variant::popout),
             .clock = TimeControl{40s, 1s},
             .opening = kOpeningRules.at(static_cast<std::size_t>(GetParam() % 3))});
  join("Cy");
  back_up();
  for (int turn = 0; turn < 500; ++turn) {
    Person& person = people[static_cast<std::size_t>(random.below(3))];
    const int fault = random.below(150);
    if (fault < 4) silence(person, Milliseconds(random.below(15000)));
    if (fault == 4) close(person.socket);
    if (fault == 5) delay = Milliseconds(random.below(2) * random.below(1500));
    if (fault == 6 && turn % 2 == 0) back_up();
    if (fault == 7 && turn % 2 == 0) restore();
    const std::vector<Action> others{Action::pop(random.below(5)), Action::take(Player::x),
                                     Action::take(Player::o)};
    person.client.ask({.action = random.below(3) == 0 ? random.pick(others) : Action::drop(random.below(6))});
    if (random.below(person.client.live().game().is_over() ? 1 : 8) == 0) {
      person.client.ask({.kind = static_cast<LiveCommand::Kind>(1 + random.below(4)),
                         .offer = static_cast<Offer>(random.below(3))});
    }
    wait(Milliseconds(50 + random.below(400)));
  }
  wait(2min);

  const LiveGame truth = store->read(ann().id())->live;
  EXPECT_GT(truth.last_number(), 2);
  for (const Person& person : people) {
    EXPECT_TRUE(std::ranges::equal(person.client.live().events(), truth.events()));
    EXPECT_TRUE(person.client.is_online() && person.client.trouble().empty() &&
                !person.client.awaits_answer());
    EXPECT_EQ(std::ssize(person.filed), truth.wins(Player::x) + truth.wins(Player::o) + truth.draws());
  }
  EXPECT_EQ(ann().side(), truth.host_side());
  EXPECT_EQ(bo().side(), opponent(truth.host_side()));
  const auto wins = std::ranges::count_if(
      people[0].filed, [](const auto& round) { return round.saved.game.result()->winner == round.you; });
  EXPECT_EQ(wins, truth.wins(truth.host_side()));
}

INSTANTIATE_TEST_SUITE_P(Seeds, LiveClientsOnBadLines, ::testing::Range(0, 6));

}  // namespace
}  // namespace connect4::cli
