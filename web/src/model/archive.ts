import type { GameFields, Result } from '../engine/protocol';
import type { Messages } from './messages';
import { is_object, Stored } from './storage';
import { lone_human } from './words';

const MOST_GAMES = 1000;

export interface GameRecord extends GameFields {
  id: string;
  started: string;
  preset_moves: number;
  plies: number;
  result: Result;
}

export interface Tally {
  won: number;
  drawn: number;
  lost: number;
}

// The library checks the game itself when it is opened.
const is_record = (data: unknown): data is GameRecord =>
  is_object(data) &&
  ['id', 'started', 'size', 'connect', 'moves', 'x', 'o'].every((name) => typeof data[name] === 'string') &&
  Number.isInteger(data.preset_moves) &&
  Number.isInteger(data.plies) &&
  (['x', 'o', 'draw', null] as unknown[]).includes(data.result);

/** The games played in this browser, the last one touched first. */
export class Archive {
  private readonly stored: Stored<GameRecord[]>;

  constructor(messages: Messages) {
    const is_list = (data: unknown) => Array.isArray(data) && data.every(is_record);
    this.stored = new Stored('connect4.games', [], is_list, messages);
  }

  get games(): GameRecord[] {
    return this.stored.value;
  }

  find(id: unknown): GameRecord | undefined {
    return this.games.find((game) => game.id === id);
  }

  save(record: GameRecord) {
    this.stored.update((games) =>
      [record, ...games.filter(({ id }) => id !== record.id)].slice(0, MOST_GAMES),
    );
  }

  remove(id: string) {
    this.stored.update((games) => games.filter((game) => game.id !== id));
  }

  /** The person's results against a level, in the games played from an empty board. */
  tally(level: string): Tally {
    const tally = { won: 0, drawn: 0, lost: 0 };
    for (const game of this.games) {
      const you = lone_human(game);
      if (!you || !game.result || game.preset_moves > 0 || ![game.x, game.o].includes(level)) continue;
      tally[game.result === 'draw' ? 'drawn' : game.result === you ? 'won' : 'lost'] += 1;
    }
    return tally;
  }
}
