import type { Game, Line, PlayedMove, Player, Players, Position, Result, Rules } from '../engine/protocol';

import { DRAW, is_pop } from './moves';

export const HUMAN = 'human';
export const SIDES = ['x', 'o'] as const;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const as_sentence = (text: string) => capitalised(text.endsWith('.') ? text : `${text}.`);

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

export const theme_name = (theme: string) => capitalised(theme.replaceAll('-', ' '));

export const side_name = (side: Player) => side.toUpperCase();

export function rules_name({ width, height, connect, variant }: Rules, briefly?: 'briefly'): string {
  const length = (briefly || variant) && connect === 4 ? '' : `, connect ${connect}`;
  return `${width}×${height}${length}${variant ? `, ${variant}` : ''}`;
}

/** The side of the only person in a game against the computer. */
export function lone_human(players: Players): Player | undefined {
  const humans = SIDES.filter((side) => players[side] === HUMAN);
  return humans.length === 1 ? humans[0] : undefined;
}

/** The players as the page addresses them. */
export interface Seats extends Players {
  you: Player | null;
}

export const TWO_PEOPLE: Seats = { x: HUMAN, o: HUMAN, you: null };

/** Nobody is "you" in a game that was over before it came here. */
export function seats_of({
  players,
  columns,
  preset_moves,
  result,
  you,
}: Game & { result: Result | null; you?: Player }): Seats {
  const only_shown = result !== null && preset_moves >= columns.length;
  return { ...players, you: you ?? (only_shown ? null : (lone_human(players) ?? null)) };
}

export function player_name(seats: Seats, side: Player): string {
  const name = seats[`${side}_name`];
  if (name) return name;
  if (seats[side] !== HUMAN) return capitalised(seats[side]);
  return seats.you === side ? 'You' : `Player ${side_name(side)}`;
}

export function move_words({ player, column, row, move }: PlayedMove, seats = TWO_PEOPLE): string {
  const name = player_name(seats, player);
  if (move === DRAW) return `${name} took the draw.`;
  return is_pop(move)
    ? `${name} popped column ${column + 1}.`
    : `${name} played column ${column + 1}, row ${row + 1}.`;
}

/** Who is to do what while an opening is pending. */
export function opening_words(awaits_side: boolean, { you }: Seats): string {
  if (awaits_side)
    return you === 'o'
      ? 'Choose your side.'
      : you
        ? 'Your opponent chooses a side.'
        : 'Second player, choose a side.';
  return you === 'x' ? 'Your move.' : you ? 'Your opponent opens.' : 'The first player opens.';
}

export const choice_words = (taken: Player, { you }: Seats) =>
  `${you === taken ? 'You' : you ? 'Your opponent' : 'The second player'} chose to play ${side_name(taken)}.`;

/** Whose move it is, or how the game ended. */
export function standing({ result, to_move }: Pick<Position, 'result' | 'to_move'>, seats = TWO_PEOPLE) {
  if (result?.winner === null) return 'The game is a draw.';
  if (result) return result.winner === seats.you ? 'You win!' : `${player_name(seats, result.winner)} wins!`;
  return to_move === seats.you ? 'Your move.' : `${player_name(seats, to_move)} to move.`;
}

export const made_up_words = ({ columns, made_up = 0 }: Line) =>
  `That board came without its moves, so ${made_up < columns.length ? `the first ${made_up} here` : 'these'} ` +
  'are made up: one order of play that reaches it.';

/** The last move of a position and what follows from it, for a screen reader. */
export function position_words(position: Position, seats = TWO_PEOPLE): string {
  const last = position.history.at(-1);
  return `${last ? move_words(last, seats) : position.discs.length > 0 ? 'No move has been played.' : 'The board is empty.'} ${standing(position, seats)}`;
}
