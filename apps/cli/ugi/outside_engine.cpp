#include "cli/ugi/outside_engine.hpp"

#include <climits>
#include <utility>

#include "cli/io/interrupt.hpp"
#include "formats/text.hpp"

namespace connect4::cli {
namespace {

using Clock = std::chrono::steady_clock;

/// On top of the time-out, so that a short one does not rule out an engine that has a network to load.
constexpr std::chrono::seconds kTimeToStart{10};
constexpr std::chrono::milliseconds kTimeToQuit{500};
constexpr std::chrono::milliseconds kDefaultTimeout{10'000};

std::string position_line(const Game& game) {
  std::string line = game.history().empty() ? "position startpos" : "position startpos moves";
  for (const Action move : game.moves()) line += " " + ugi::move_word(move);
  return line;
}

std::string go_line(const OutsideEngineOptions& options) {
  std::string line = "go";
  if (options.nodes) line += " nodes " + std::to_string(*options.nodes);
  if (options.depth) line += " depth " + std::to_string(*options.depth);
  if (options.move_time && !options.nodes) line += " movetime " + std::to_string(options.move_time->count());
  return line;
}

}  // namespace

OutsideEngine::OutsideEngine(std::string command, const OutsideEngineOptions& options)
    : command_(std::move(command)), name_(printable(command_)), options_(options) {
  try {
    start();
  } catch (const AgentFault& failure) {
    throw Error("'" + printable(command_, 200) + "' does not run as a UGI engine: " + failure.what());
  }
}

OutsideEngine::~OutsideEngine() { quit(); }

void OutsideEngine::quit() {
  if (!process_) return;
  process_->write_line("quit");
  const auto deadline = Clock::now() + kTimeToQuit;
  while (process_->read_line(deadline)) {
  }
}

void OutsideEngine::start() {
  quit();
  process_ = std::make_unique<platform::ChildProcess>(std::vector<std::string>{"/bin/sh", "-c", command_},
                                                      options_.stop);
  last_position_.clear();
  ask("ugi", "ugiok", kTimeToStart);
  for (const std::string& setting : settings_for(options_.rules)) process_->write_line(setting);
  ask("isready", "readyok", kTimeToStart);
}

std::vector<std::string> OutsideEngine::settings_for(const Rules& rules) const {
  try {
    return rule_options_.settings_for(rules);
  } catch (const Unsupported& cause) {
    throw Unsupported("'" + name_ + "' cannot play " + to_string(rules) + ": " + cause.what());
  }
}

void OutsideEngine::hear(const ugi::Words& words) {
  if (words.size() < 3 || words[1] != "name") return;
  if (words[0] == "id") {
    name_ = words[2];
    for (std::size_t index = 3; index < words.size(); ++index) name_ += " " + words[index];
    name_ = printable(name_);
  } else if (words[0] == "option") {
    rule_options_.hear(words);
  }
}

std::optional<ugi::Words> OutsideEngine::await(std::string_view answer, std::chrono::milliseconds patience) {
  const auto deadline = Clock::now() + patience;
  while (const std::optional<std::string> reply = process_->read_line(deadline)) {
    ugi::Words words = ugi::split_words(*reply);
    if (!words.empty() && words[0] == answer) return words;
    hear(words);
  }
  return std::nullopt;
}

ugi::Words OutsideEngine::ask(const std::string& line, std::string_view answer,
                              std::chrono::milliseconds allowed, std::string_view reminder) {
  process_->write_line(line);
  if (auto words = await(answer, allowed)) return std::move(*words);
  if (!reminder.empty()) process_->write_line(reminder);
  const std::chrono::milliseconds timeout = options_.timeout.value_or(kDefaultTimeout);
  if (auto words = await(answer, timeout)) return std::move(*words);
  const auto patience = allowed + timeout;
  const std::unique_ptr<platform::ChildProcess> failed = std::move(process_);
  if (failed->output_ended()) throw AgentFault(Fault::crash, "it " + failed->fate());
  throw AgentFault(Fault::hang,
                   "it did not answer '" + line + "' within " + std::to_string(patience.count()) + " ms");
}

Action OutsideEngine::best_move(const Game& game) {
  if (game.board().is_over()) throw IllegalMove("the game is already over");
  require_support(game.rules());
  // An engine hears of the rules only as it starts.
  if (std::exchange(options_.rules, game.rules()) != game.rules() || !process_) start();
  const std::string position = position_line(game);
  const bool continues = !last_position_.empty() && position.starts_with(last_position_);
  if (!continues) process_->write_line("uginewgame");
  last_position_.clear();
  ask("isready", "readyok");
  process_->write_line(position);

  const ugi::Words words =
      ask(go_line(options_), "bestmove", options_.move_time.value_or(std::chrono::milliseconds{}),
          options_.nodes && options_.move_time ? "stop" : "");

  if (words.size() < 2) throw AgentFault(Fault::illegal_move, "it answered 'bestmove' with no move");
  const std::optional<Action> move = ugi::parse_move_word(words[1], game.rules());
  if (!move || !game.board().can_play(*move)) {
    throw AgentFault(Fault::illegal_move, "it played " + ugi::quote(words[1]) +
                                              (!move             ? ", which is not a column"
                                               : move->is_drop() ? ", which is full"
                                                                 : ", which is not legal"));
  }
  Game next = game;
  next.play(*move);
  last_position_ = position_line(next) + " ";
  return *move;
}

void OutsideEngineFlags::declare(Options& options) {
  options.integer("--movetime", "MS", move_time_ms_, 1, INT_MAX,
                  "An outside engine's time for a move (default 100, unless --nodes or --depth is given)");
  options.integer("--nodes", "N", nodes_, 1, INT_MAX, "An outside engine's nodes for a move");
  options.integer("--depth", "N", depth_, 1, Rules::kMaxSide * Rules::kMaxSide,
                  "An outside engine's depth for a move");
  options.seconds(
      "--timeout-each", timeout_,
      "An outside engine hangs if an answer is this late (default 10; for kaggle:, Kaggle's limits)");
  options.seconds("--timeout", whole_time_, "Limit for the whole command; reports what is finished by then");
}

void OutsideEngineFlags::begin(bool has_engine, bool has_outside_agent) const {
  for (const auto& [name, value] :
       {std::pair("--movetime", move_time_ms_), {"--nodes", nodes_}, {"--depth", depth_}}) {
    if (value > 0 && !has_engine)
      throw UsageError(name +
                       std::string(" is only for a ugi: engine, and there is none here; leave it out"));
  }
  if (timeout_ && !has_outside_agent)
    throw UsageError(
        "--timeout-each is only for a ugi: or kaggle: agent, and there is none here; leave it out");
  if (whole_time_) platform::interrupt_after(whole_time_->count());
}

OutsideEngineOptions OutsideEngineFlags::options(const Rules& rules) const {
  OutsideEngineOptions options;
  options.rules = rules;
  options.stop = &interrupt_flag();
  if (nodes_ > 0) options.nodes = nodes_;
  if (depth_ > 0) options.depth = depth_;
  if (options.nodes || options.depth) options.move_time.reset();
  if (move_time_ms_ > 0) options.move_time = std::chrono::milliseconds(move_time_ms_);
  if (timeout_) options.timeout = std::chrono::ceil<std::chrono::milliseconds>(*timeout_);
  return options;
}

}  // namespace connect4::cli
