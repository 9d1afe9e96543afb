#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/phrases.hpp"
#include "formats/text.hpp"
#include "kaggle_json.hpp"

namespace connect4::formats {
namespace {

using Text = std::string;
constexpr Phrase<> kOtherBoard{"episode_off_its_board",
                               "the episode's actions do not lead to the board of its last step"};
constexpr Phrase<> kNoSteps{"no_steps", "\"steps\" is not a list of steps"};
constexpr Phrase<long long, Message> kAtStep{"at_step", "step {0}: {1}"};
constexpr Phrase<> kNoAgents{"no_agents", "it is not a list of two agents"};
constexpr Phrase<> kNoAction{"no_action", "the agent to move has no action"};
constexpr Phrase<Text, long long> kBadAction{"bad_action", "the action is {0}, not 0 to {1}"};
constexpr Phrase<> kActionAfterEnd{"action_after_end", "the game is already over"};
constexpr Phrase<Text> kActionInFullColumn{"action_in_full_column", "the column of action {0} is full"};
constexpr Phrase<Text> kOtherGame{"other_game", "the replay is of {0}, not of Connect Four"};
constexpr Phrase<> kNoHistory{"no_action_history", "the replay lacks its \"actionHistory\""};

constexpr std::size_t kLongestName = 37;

void play_action(Position& position, const Json& action, std::size_t step) {
  const auto refuse = [step](const Message& cause) {
    return InvalidInput(kAtStep(static_cast<long long>(step), cause));
  };
  const int width = position.board.rules().width();
  const int column = whole_number(action).value_or(-1);
  if (column < 0 || column >= width) throw refuse(kBadAction(shown(action), width - 1));
  if (position.board.is_over()) throw refuse(kActionAfterEnd());
  if (!position.board.can_drop(column)) throw refuse(kActionInFullColumn(shown(action)));
  position.board.drop(column);
  position.moves.push_back(column);
}

/// Kaggle records the answer of an agent that lost by a fault, but does not play it.
bool has_forfeited(const Json& agent) {
  const Json* const status = member(&agent, "status");
  const std::string word =
      status != nullptr && status->is_string() ? lower_case(status->get<std::string>()) : "";
  return word.starts_with("invalid") || word == "error" || word == "timeout";
}

void require_same_board(const Json& recorded, const Board& played) {
  const Rules& rules = played.rules();
  std::vector<Board::Disc> cells;
  for (int row = rules.height() - 1; row >= 0; --row) {
    for (const Board::Disc disc : played.row(row)) cells.push_back(disc);
  }
  if (cells_of(recorded, rules) != cells) {
    throw InvalidInput(kOtherBoard());
  }
}

Position play_episode(const Json& steps, const Rules& rules) {
  if (!steps.is_array() || steps.empty()) throw InvalidInput(kNoSteps());
  Position position{Board(rules), {}};
  for (std::size_t step = 0; step < steps.size(); ++step) {
    const auto number = static_cast<long long>(step);
    if (!steps[step].is_array() || steps[step].size() != 2) throw InvalidInput(kAtStep(number, kNoAgents()));
    if (step == 0) continue;
    const Json& agent = steps[step][(step - 1) % 2];
    if (has_forfeited(agent)) break;
    const Json* const action = member(&agent, "action");
    if (action == nullptr) throw InvalidInput(kAtStep(number, kNoAction()));
    play_action(position, *action, step);
  }
  if (const Json* const board = board_of(steps.back()[0])) require_same_board(*board, position.board);
  return position;
}

/// The Game Arena runs OpenSpiel. Its history has the actions that were applied, a set opening included.
Position play_replay(const Json& replay, const Json& game, const Rules& rules) {
  if (game != "connect_four") throw InvalidInput(kOtherGame(shown(game)));
  const Json* const history = member(member(&replay, "info"), "actionhistory");
  if (history == nullptr || !history->is_array()) throw InvalidInput(kNoHistory());
  Position position{Board(rules), {}};
  for (const Json& action : *history) play_action(position, action, position.moves.size() + 1);
  return position;
}

}  // namespace

std::optional<PositionRecord> read_episode(const Json& value, std::size_t line, const Rules& rules) {
  const bool is_bare = value.is_array() && !value.empty() && value[0].is_array() && !value[0].empty() &&
                       value[0][0].is_object();
  const Json* const steps = is_bare ? &value : member(&value, "steps");
  if (steps == nullptr) return std::nullopt;
  const Json* const game = member(member(&value, "configuration"), "openspielgamename");
  PositionRecord record{line,
                        game != nullptr ? play_replay(value, *game, rules) : play_episode(*steps, rules),
                        Origin::episode};
  const Json* const names = member(member(&value, "info"), "teamnames");
  for (std::size_t side = 0; names != nullptr && names->is_array() && names->size() == 2 && side < 2;
       ++side) {
    if ((*names)[side].is_string())
      record.names[side] = printable(trimmed((*names)[side].get_ref<const Text&>()), kLongestName);
  }
  return record;
}

}  // namespace connect4::formats
