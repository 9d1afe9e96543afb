#include "plan/telling.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "connect4/error.hpp"
#include "connect4/threats.hpp"
#include "threats.hpp"

namespace connect4::coach {
namespace {

/// A longer list of moves is drawn, and not read out.
constexpr std::size_t kLongestListedLeadUp = 5;

/// Of the threats that the cornered side must play under, the one that theory would point at, and then the
/// oldest.
Cell deciding_threat(const Plan& plan, const Board& cornered) {
  const Board settled = plan.after_lead_up();
  const auto weight = [&](Action move) {
    const Cell cell = above(landing(cornered, move));
    return std::tuple(heir_of_row(cornered.rules(), cell.row) == plan.winner,
                      is_threat(plan.board, cell, plan.winner), is_threat(settled, cell, plan.winner));
  };
  const std::vector<Action> columns = cornered.moves_from_centre();
  return above(landing(cornered, *std::max_element(columns.begin(), columns.end(), [&](Action a, Action b) {
                         return weight(a) < weight(b);
                       })));
}

Message threat_in_words(const Plan& plan, const Board& cornered) {
  const Cell threat = plan.threats.front();
  const Message row = heir_of_row(cornered.rules(), threat.row) == plan.winner
                          ? kRowSuits(plan.winner, Threat{threat}.is_odd() ? 1 : 2)
                          : kRowSuitsOther(opponent(plan.winner));
  if (is_threat(plan.board, threat, plan.winner))
    return kThreatDecides(plan.winner, named_threat(threat), row);
  const std::vector<Cell>& line = lines_completed(cornered, threat, plan.winner).front()->cells;
  return kCanBuildThreat(plan.winner, named_threat(threat), line.front(), line.back(), row);
}

Message tell_zugzwang(Plan& plan, const Board& cornered, Cell threat, bool is_the_only_one) {
  plan.threats = {threat};
  const Player loser = opponent(plan.winner);
  const Message fate = (is_the_only_one ? kPlayUnderIt : kPlayUnderOne)({threat.column, threat.row - 1});
  const Message ending = plan.replies.empty()
                             ? kIsCornered(loser, fate)
                             : kRuleCorners(rule_in_words(plan.winner, plan.replies), loser, fate);
  return sentences({threat_in_words(plan, cornered), after_lead_up(plan.board, plan.lead_up, ending)});
}

Message tell_double_threat(Plan& plan, const std::vector<Cell>& playable) {
  const Cell first = playable.front();
  const bool is_stacked = playable.size() == 1;
  plan.threats = {first, is_stacked ? above(first) : playable.back()};
  const Player loser = opponent(plan.winner);
  const Message ending = is_stacked ? kThreatensStacked(loser, first, plan.winner, above(first))
                                    : kThreatensBoth(plan.winner, first, playable.back(), loser);
  if (plan.replies.empty()) return after_lead_up(plan.board, plan.lead_up, ending);
  return sentences(
      {after_lead_up(plan.board, plan.lead_up, rule_in_words(plan.winner, plan.replies)), kAtLast(ending)});
}

Message tell_ending(Plan& plan, const Board& cornered) {
  const std::vector<Cell> playable = playable_threats(cornered, plan.winner);
  if (playable.empty())
    return tell_zugzwang(plan, cornered, deciding_threat(plan, cornered), cornered.legal_moves().size() == 1);
  // A defence that ends on two stacked threats had no better move left, and is beaten by the upper one.
  if (playable.size() == 1 && !plan.replies.empty())
    return tell_zugzwang(plan, cornered, above(playable.front()), true);
  return tell_double_threat(plan, playable);
}

}  // namespace

Message named_threat(Cell cell) { return (Threat{cell}.is_odd() ? kNamedOddThreat : kNamedEvenThreat)(cell); }

Message named_threats(const Plan& plan) {
  return plan.threats.size() == 1 ? named_threat(plan.threats.front())
                                  : kTwoThreats(plan.threats.front(), plan.threats.back());
}

std::vector<std::pair<Cell, Cell>> couples_in(const std::vector<PlanReply>& replies) {
  std::set<std::pair<Cell, Cell>> couples;
  for (const PlanReply& reply : replies) {
    if (!reply.is_on_top()) couples.insert(std::minmax(reply.played, reply.answer));
  }
  return {couples.begin(), couples.end()};
}

Message rule_in_words(Player side, const std::vector<PlanReply>& replies) {
  const std::vector<std::pair<Cell, Cell>> couples = couples_in(replies);
  Message rule = kAnswersOnTop(side);
  for (const auto& couple : couples) {
    rule = (couple == *couples.begin() ? kExceptCouple : kAnotherCouple)(std::move(rule), couple.first,
                                                                         couple.second);
  }
  return rule;
}

Message after_lead_up(const Board& board, const std::vector<Action>& lead_up, Message clause) {
  if (lead_up.empty()) return kSentence(std::move(clause));
  if (lead_up.size() == 1)
    return kAfterOneMove(board.to_move(), landing(board, lead_up.front()), std::move(clause));
  if (lead_up.size() <= kLongestListedLeadUp)
    return kAfterListedLeadUp({board.to_move(), lead_up}, std::move(clause));
  return kAfterLeadUp(static_cast<long long>(lead_up.size()), std::move(clause));
}

Plan tell(const Board& board, Player winner, const Route& route) {
  Plan plan;
  plan.board = board;
  plan.winner = winner;
  plan.lead_up = route.lead_up;
  Board last = plan.after_lead_up();
  if (last.winner() == winner && plan.lead_up.size() == 1) {
    plan.threats = {landing(board, plan.lead_up.front())};
    plan.message = kWinsAt(winner, plan.threats.front());
  } else {
    std::optional<Rule> rule =
        last.is_over() || last.to_move() == winner ? std::nullopt : play_out(last, route.replies, Goal::win);
    if (!rule) throw InvalidInput(kUnsoundPlan());
    plan.replies = std::move(rule->replies);
    last = rule->cornered;
    plan.message = tell_ending(plan, last);
  }
  plan.supporting_cells = discs_behind(last, plan.threats, winner);
  plan.text = render(plan.message);
  return plan;
}

}  // namespace connect4::coach
