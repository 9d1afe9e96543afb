#include "words.hpp"

#include <cstddef>
#include <span>
#include <utility>

#include "connect4/threats.hpp"

namespace connect4::coach {
namespace {

Moves moves_of(Player first, std::span<const Action> columns) {
  return {first, {columns.begin(), columns.end()}};
}

Message double_threat_ending(const Tactic& tactic) {
  const Cell blocked = tactic.threats.front();
  const Cell winning = tactic.threats.back();
  return blocked.column == winning.column ? kWinsAboveBlock(opponent(tactic.owner), blocked, tactic.owner)
                                          : kCannotBlockBoth(opponent(tactic.owner), blocked, winning);
}

// A first move that the text has named need not be the quickest win, so it is not called best play.
Message best_play(Player owner, std::span<const Action> line, bool first_move_named) {
  return first_move_named ? kBestPlayGoesOn(moves_of(opponent(owner), line.subspan(1)))
                          : kBestPlayIs(moves_of(owner, line));
}

Message forcing_detail(const Tactic& tactic, bool first_move_named) {
  const std::span<const Action> line(tactic.line.data(), tactic.line.size() - 2);
  const std::size_t start = 2 * static_cast<std::size_t>(tactic.preparation);
  const Moves attack = moves_of(tactic.owner, line.subspan(start));
  const Message ending = double_threat_ending(tactic);
  const bool is_forcing = tactic.motif == Motif::forcing_line;
  if (start > 0) {
    return sentences({kSentence(best_play(tactic.owner, line.first(start), first_move_named)),
                      (is_forcing ? kThenAllForced : kThenAfterMoves)(attack, ending)});
  }
  if (is_forcing) return kAllForced(attack, ending);
  return first_move_named ? kThen(ending) : kAfterMoves(attack, ending);
}

Message threat_detail(const Tactic& tactic, bool first_move_named) {
  const std::span<const Action> line(tactic.line.data(),
                                     (2 * static_cast<std::size_t>(tactic.preparation)) + 1);
  const Message ending = tactic.motif == Motif::lasting_threat ? kWinsOnThatCell(tactic.owner)
                                                               : kRunsOutOfMoves(opponent(tactic.owner));
  if (line.size() > 1) return kInTheEnd(best_play(tactic.owner, line, first_move_named), ending);
  return first_move_named ? kWithBestPlay(ending)
                          : kAfterMovesWithBestPlay(moves_of(tactic.owner, line), ending);
}

}  // namespace

Message name_threat(Cell cell) { return Threat{cell}.is_odd() ? kOddThreat(cell) : kEvenThreat(cell); }

Message deed_of(const Tactic& tactic, VerbForm form) {
  const auto verb = static_cast<long long>(form);
  const bool at_once = tactic.preparation == 0;
  if (tactic.motif == Motif::double_threat) return (at_once ? kMakeTwoThreats : kPrepareTwoThreats)(verb);
  if (tactic.motif == Motif::forcing_line) return (at_once ? kStartForcing : kPrepareForcing)(verb);
  const Message threat = name_threat(tactic.threats.front());
  const auto& deed = tactic.standing ? kWinWithThreat : at_once ? kGainThreat : kBuildThreat;
  return deed(verb, tactic.motif == Motif::zugzwang ? kDecidesZugzwang(threat) : threat);
}

Message detail_of(const Tactic& tactic, bool first_move_named) {
  return tactic.threats.size() == 2 ? forcing_detail(tactic, first_move_named)
                                    : threat_detail(tactic, first_move_named);
}

void append(Reason& reason, Message sentence) {
  reason.message = sentences({std::move(reason.message), std::move(sentence)});
  reason.text = render(reason.message);
}

}  // namespace connect4::coach
