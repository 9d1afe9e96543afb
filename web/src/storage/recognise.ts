// Which kept game an address means, when it does not say.

import type { Game } from '../engine/protocol';
import { same_line, same_players, starts_with } from '../game/lines';
import { is_pending } from '../game/moves';
import { HUMAN, SIDES } from '../game/words';
import type { GameRecord } from './record';

/**
 * A link has no id. It is of the newest game that it repeats, or continues by a friend's move; or else it is
 * an older link of a game that has gone on. Nothing is lost if this is wrong: looking at a game changes
 * nothing, and a different move starts a separate one.
 */
export function game_of_link(games: GameRecord[], linked: Game): GameRecord | undefined {
  if (linked.columns.length === 0) return undefined;
  const candidates = games.filter(
    ({ players, opening }) =>
      same_players(players, linked.players) &&
      opening?.rule === linked.opening?.rule &&
      (is_pending(opening) || opening?.taken === linked.opening?.taken),
  );
  const between_people = SIDES.every((side) => linked.players[side] === HUMAN);
  const is_answered = (game: GameRecord) =>
    !game.result &&
    between_people &&
    linked.columns.length === game.columns.length + 1 &&
    starts_with(linked, game);
  return (
    candidates.find((game) => same_line(game, linked) || is_answered(game)) ??
    candidates.find((game) => starts_with(game, linked))
  );
}

/** For the bare address: the game last played in, unless it is over and an unfinished one has come since. */
export function last_game(records: GameRecord[]): GameRecord | undefined {
  const played = records.find(({ played_here }) => played_here);
  if (played && !played.result) return played;
  return records.find((record) => record === played || !record.result);
}
