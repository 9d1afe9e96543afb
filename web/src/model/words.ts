import type { Disc, Player, Players, Position, Rules } from '../engine/protocol';

export const HUMAN = 'human';
export const SIDES = ['x', 'o'] as const;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

export const side_name = (side: Player) => side.toUpperCase();

/** The library's sentences, with the sides written as the page writes them. */
export const coach_words = (text: string) => capitalised(text.replace(/\b[xo]\b/g, capitalised));

export const rules_name = ({ width, height, connect }: Rules) => `${width}×${height}, connect ${connect}`;

/** The side of the only person in a game against the computer. */
export function lone_human(players: Players): Player | undefined {
  const humans = SIDES.filter((side) => players[side] === HUMAN);
  return humans.length === 1 ? humans[0] : undefined;
}

export function player_name(players: Players, side: Player): string {
  if (players[side] !== HUMAN) return capitalised(players[side]);
  return lone_human(players) ? 'You' : `Player ${side_name(side)}`;
}

export const TWO_PEOPLE: Players = { x: HUMAN, o: HUMAN };

export const move_words = (disc: Disc, players = TWO_PEOPLE) =>
  `${player_name(players, disc.player)} played column ${disc.column + 1}, row ${disc.row + 1}.`;

/** Whose move it is, or how the game ended. */
export function standing({ result, to_move }: Pick<Position, 'result' | 'to_move'>, players = TWO_PEOPLE) {
  if (result === 'draw') return 'The game is a draw.';
  const you = lone_human(players);
  if (result) return result === you ? 'You win!' : `${player_name(players, result)} wins!`;
  return to_move === you ? 'Your move.' : `${player_name(players, to_move)} to move.`;
}

/** The last move of a position and what follows from it, for a screen reader. */
export function position_words(position: Position, players = TWO_PEOPLE): string {
  const last = position.discs.at(-1);
  return `${last ? move_words(last, players) : 'The board is empty.'} ${standing(position, players)}`;
}
