// The part of the address after "#". It never reaches the host.

import { Refusal } from '../engine/module';
import type { GameFields, Position } from '../engine/protocol';
import { HUMAN, TWO_PEOPLE } from './words';

const VERSION = 1;
const MOST_CHARACTERS = 4096;
export const VIEWS = ['play', 'analyse', 'review', 'puzzles', 'games'] as const;
export type View = (typeof VIEWS)[number];

export interface Link {
  view: View;
  game?: GameFields;
  ply?: number;
  puzzle?: { difficulty: string; seed: number };
}

const FIELDS = ['v', 'view', 'ply', 'difficulty', 'seed', 'size', 'connect', 'x', 'o', 'moves'];
const quoted = (text: string) => `'${text.length > 20 ? `${text.slice(0, 20)}...` : text}'`;

export const fields_of = ({ rules, moves }: Position, players = TWO_PEOPLE): GameFields => ({
  size: `${rules.width}x${rules.height}`,
  connect: String(rules.connect),
  ...players,
  moves,
});

export function format_link({ view, game, ply, puzzle }: Link): string {
  const parts = [`v=${VERSION}`];
  if (view !== 'play') parts.push(`view=${view}`);
  if (puzzle) parts.push(`difficulty=${puzzle.difficulty}`, `seed=${puzzle.seed}`);
  if (ply !== undefined) parts.push(`ply=${ply}`);
  if (game) {
    parts.push(`size=${game.size}`, `connect=${game.connect}`);
    for (const side of ['x', 'o'] as const) if (game[side] !== HUMAN) parts.push(`${side}=${game[side]}`);
    // Last, where a full stop or a bracket from the sentence round the link does no harm.
    parts.push(`moves=${game.moves}`);
  }
  return `#${parts.join('&')}`;
}

/** Undefined for an empty address. Throws Refusal; the game is left for the library to check. */
export function parse_link(hash: string): Link | undefined {
  let text = hash.replace(/^#/, '');
  if (text === '') return undefined;
  if (text.length > MOST_CHARACTERS) throw new Refusal(`it is longer than ${MOST_CHARACTERS} characters`);
  // Mail and chat programs escape links in both of these ways.
  text = text.replace(/%3D/gi, '=').replace(/%26/g, '&').replace(/&amp;/g, '&');
  const fields = new URLSearchParams(text.includes('=') ? text : `moves=${text}`);

  const whole_number = (name: string) => {
    const value = fields.get(name);
    if (value === null) return undefined;
    if (!/^\d{1,15}$/.test(value))
      throw new Refusal(`${name} should be a whole number, not ${quoted(value)}`);
    return Number(value);
  };
  if ((whole_number('v') ?? VERSION) > VERSION)
    throw new Refusal('it was made by a newer version of this page');
  const view = VIEWS.find((name) => name === (fields.get('view') ?? 'play'));
  if (!view) throw new Refusal(`there is no view called ${quoted(fields.get('view') ?? '')}`);

  const link: Link = { view, ply: whole_number('ply') };
  const seed = whole_number('seed');
  if (seed !== undefined) link.puzzle = { difficulty: fields.get('difficulty') ?? '', seed };
  const moves = fields.get('moves');
  if (moves !== null) {
    link.game = {
      size: fields.get('size') ?? '7x6',
      connect: fields.get('connect') ?? '4',
      x: fields.get('x') ?? HUMAN,
      o: fields.get('o') ?? HUMAN,
      moves,
    };
  } else if (fields.has('size') || !fields.has('view')) {
    const stranger = [...fields.keys()].find((name) => !FIELDS.includes(name));
    throw new Refusal(
      stranger ? `it has ${quoted(stranger)} but no moves` : 'it is cut short before the moves',
    );
  }
  return link;
}
