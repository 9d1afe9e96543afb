// The part of the address after "#". It never reaches the host.

import type { Choice } from '../engine/learning';
import type { Library } from '../engine/library';
import { Refusal } from '../engine/module';
import type { Game, GameFields, Line, Players } from '../engine/protocol';
import { branch_of, players_of } from '../game/lines';
import { is_pending } from '../game/moves';
import { HUMAN, SIDES } from '../game/words';

/** Version 2 is only for a game that a page of version 1 would misread. */
const VERSION = 2;
const MOST_CHARACTERS = 4096;
export const TABS = ['play', 'analyse', 'review', 'puzzles', 'learn', 'games'] as const;
const VIEWS = [...TABS, 'why', 'openings', 'editor', 'progress'] as const;
export type Tab = (typeof TABS)[number];
/** A live game has no button of its own, but stands in the place of Play. */
export type View = (typeof VIEWS)[number] | 'live';

export interface Link {
  view: View;
  game?: GameFields;
  ply?: number;
  puzzle?: Choice;
  /** The editor's board. */
  cells?: string;
  /** The id of a live game. */
  live?: string;
}

const CHOICE_WORDS = ['activity', 'difficulty', 'theme', 'lesson', 'side', 'line'] as const;
const CHOICE_NUMBERS = ['step', 'seed'] as const;

const FIELDS = [
  'v',
  'view',
  'ply',
  ...CHOICE_WORDS,
  ...CHOICE_NUMBERS,
  'cells',
  'size',
  'connect',
  'variant',
  'opening',
  'taken',
  'x',
  'o',
  'x_name',
  'o_name',
  'made_up',
  'moves',
  'live',
];
const quoted = (text: string) => `'${text.length > 20 ? `${text.slice(0, 20)}...` : text}'`;

export function fields_of(
  library: Library,
  line: Line & Pick<Game, 'opening'>,
  players: Players,
): GameFields {
  const { width, height, connect, variant } = line.rules;
  const { moves } = library.position(line);
  return {
    size: `${width}x${height}`,
    connect: String(connect),
    variant,
    opening: line.opening,
    ...players_of(players),
    made_up: line.made_up,
    moves,
  };
}

/** Throws Refusal. */
export function game_of_fields(library: Library, fields: GameFields): Game {
  const game = library.call('read_fields', fields);
  return { ...game, ...branch_of({ ...game, made_up: fields.made_up }, game.columns.length) };
}

export function format_link({ view, game, ply, puzzle, live, cells }: Link): string {
  if (live) return `#live=${live}`;
  const parts = [`v=${game?.variant !== undefined || is_pending(game?.opening) ? VERSION : 1}`];
  if (view !== 'play') parts.push(`view=${view}`);
  for (const [name, value] of Object.entries<string | number>({ ...puzzle })) parts.push(`${name}=${value}`);
  if (cells !== undefined) parts.push(`cells=${cells}`);
  if (ply !== undefined) parts.push(`ply=${ply}`);
  if (game) {
    parts.push(`size=${game.size}`, `connect=${game.connect}`);
    if (game.variant) parts.push(`variant=${game.variant}`);
    if (game.opening) parts.push(`opening=${game.opening.rule}`);
    if (game.opening?.taken) parts.push(`taken=${game.opening.taken}`);
    for (const side of SIDES) {
      const name = game[`${side}_name`];
      if (game[side] !== HUMAN) parts.push(`${side}=${game[side]}`);
      if (name) parts.push(new URLSearchParams({ [`${side}_name`]: name }).toString());
    }
    if (game.made_up) parts.push(`made_up=${game.made_up}`);
    // Last, where a full stop or a bracket from the sentence round the link does no harm.
    parts.push(`moves=${game.moves}`);
  }
  return `#${parts.join('&')}`;
}

const FIRST_FIELD = new RegExp(`(?:#|%23|^)((?:${FIELDS.join('|')})(?:=|%3D)[^\\s()<>[\\]]*)`, 'i');
/** As in "example.org/#4453". A "#" at the start of several lines is a comment or a disc. */
const SHORT_LINK = /^\S*?(?:#|%23)((?:\d|start)\S*)$/;

/** The part after the "#" of a link of this page's, with or without its host, anywhere in `text`. */
export function find_link(text: string): string | undefined {
  const start = text.trim().slice(0, 2 * MOST_CHARACTERS);
  return (FIRST_FIELD.exec(start) ?? SHORT_LINK.exec(start))?.[1];
}

/** Undefined for an empty address. Throws Refusal; the game is left for the library to check. */
export function parse_link(hash: string): Link | undefined {
  let text = hash.replace(/^#/, '');
  if (text === '') return undefined;
  if (text.length > MOST_CHARACTERS) throw new Refusal(`it is longer than ${MOST_CHARACTERS} characters`);
  // Mail and chat programs escape links in each of these ways, and take in the punctuation after them.
  if (!text.includes('&')) text = text.replace(/%26/g, '&');
  text = text
    .replace(/%3D/gi, '=')
    .replace(/&amp;/g, '&')
    .replace(/\\(?=[&_=])/g, '');
  text = text.replace(/[.,;:!?)\]>"'`]+$/, '');
  const live = /^live=([a-z0-9]*)/.exec(text.toLowerCase())?.[1];
  if (live !== undefined) {
    if (live.length < 12 || live.length > 20) throw new Refusal("it is cut short or damaged after 'live='");
    return { view: 'live', live };
  }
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
  for (const name of CHOICE_WORDS) if (fields.has(name)) (link.puzzle ??= {})[name] = fields.get(name) ?? '';
  for (const name of CHOICE_NUMBERS) if (fields.has(name)) (link.puzzle ??= {})[name] = whole_number(name);
  link.cells = fields.get('cells') ?? undefined;
  const moves = fields.get('moves');
  if (moves !== null) {
    const rule = fields.get('opening');
    link.game = {
      variant: fields.get('variant') ?? undefined,
      opening:
        rule === null
          ? undefined
          : { rule, taken: SIDES.find((side) => side === fields.get('taken')) ?? null },
      size: fields.get('size') ?? '7x6',
      connect: fields.get('connect') ?? '4',
      x: fields.get('x') ?? HUMAN,
      o: fields.get('o') ?? HUMAN,
      x_name: fields.get('x_name') ?? undefined,
      o_name: fields.get('o_name') ?? undefined,
      made_up: whole_number('made_up'),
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
