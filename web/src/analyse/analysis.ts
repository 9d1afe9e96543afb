import { batch, computed, signal, type Signal } from '@preact/signals';
import type { Context, Refused } from '../app/context';
import type { Line, Players, Value } from '../engine/protocol';
import { branch_of, clamp_ply, line_of, players_of, same_line, starts_with } from '../game/lines';
import { is_drop, move_word } from '../game/moves';
import { capitalised, position_words, TWO_PEOPLE } from '../game/words';

/** The columns with the top value. An exact score settles what the coarser advantage leaves tied. */
export function best_columns(values: (Value | null | undefined)[]): number[] {
  const rank = (value?: Value | null) => (value ? value.advantage * 1000 + (value.score ?? 0) : -Infinity);
  const top = Math.max(...values.map(rank));
  return values.flatMap((value, column) => (value && rank(value) === top ? [column] : []));
}

export interface AnalysisState {
  game: Line;
  players: Players;
  line: Line;
  ply: number;
}

/** A game to step through, one side line, and the value of each column of the position on show. */
export class Analysis {
  /** The game as it was loaded, and the line on show, which may have left it. */
  private readonly game: Signal<Line>;
  readonly line: Signal<Line>;
  private readonly game_players = signal<Players>(TWO_PEOPLE);
  readonly ply = signal(0);
  readonly position = computed(() => this.context.library.position(this.line.value, this.ply.value));
  /** Filled in as they are found. */
  readonly values = signal<(Value | null | undefined)[]>([]);
  /** True once every move has a value, which may be an estimate while `searching` goes on. */
  readonly complete = computed(() => this.position.value.legal.every((move) => this.values.value[move]));
  readonly searching = signal(false);

  constructor(private readonly context: Context) {
    this.game = signal({ rules: context.library.catalogue.standard, columns: [] });
    this.line = signal(this.game.value);
  }

  /** The number of moves that the line shares with the game, if it has left the game. */
  get branch(): number | undefined {
    const game = this.game.value;
    const line = this.line.value;
    if (game.columns.length === 0 || same_line(line, game)) return undefined;
    if (starts_with(line, game)) return game.columns.length;
    return game.columns.findIndex((column, ply) => line.columns[ply] !== column);
  }

  /** Nobody played a side line. */
  get players(): Players {
    return same_line(this.line.value, this.game.value) ? this.game_players.value : TWO_PEOPLE;
  }

  get state(): AnalysisState {
    return {
      game: this.game.value,
      players: this.game_players.value,
      line: this.line.value,
      ply: this.ply.value,
    };
  }

  restore({ game, players, line, ply }: AnalysisState) {
    batch(() => {
      this.game.value = game;
      this.game_players.value = players;
      this.line.value = line;
      this.ply.value = ply;
    });
  }

  /** Loading the side line that is already on show keeps the game that it came from. */
  load(loaded: Line, seats: Players, ply = loaded.columns.length) {
    const line = line_of(loaded);
    const is_side_line = this.branch !== undefined && same_line(line, this.line.value);
    const { game, players } = is_side_line ? this.state : { game: line, players: players_of(seats) };
    this.restore({ game, players, line, ply: clamp_ply(line, ply) });
  }

  go_to(wanted: number) {
    const ply = clamp_ply(this.line.value, wanted);
    if (ply !== this.ply.value) this.show(this.line.value, ply);
  }

  drop(column: number): Refused {
    const position = this.position.value;
    const refused = this.context.check_move(position, column);
    if (refused) return refused;
    const next = branch_of(this.line.value, this.ply.value, [column]);
    const known = [this.line.value, this.game.value].find((line) => starts_with(line, next));
    this.show(known ?? next, next.columns.length);
    return undefined;
  }

  return_to_game() {
    this.show(this.game.value, this.branch ?? this.ply.value);
  }

  resume() {
    const position = this.position.value;
    this.values.value = [];
    this.searching.value = position.result === null;
    this.context.cancel_task();
    if (position.result) return;
    this.context.start_task(async (signal) => {
      await this.context.wait_for_book(position.rules);
      const values = await this.context.searcher.run('values', line_of(position), {
        signal,
        on_partial: ({ column, value }) => {
          const known = [...this.values.value];
          known[column] = value;
          this.values.value = known;
        },
      });
      this.values.value = values;
      this.searching.value = false;
      this.context.messages.announce(this.verdict);
    });
  }

  /** Empty until every column has its value. */
  get verdict(): string {
    const best = this.complete.value ? best_columns(this.values.value) : [];
    const value = this.values.value[best[0] ?? -1];
    if (!value) return '';
    const columns = best.map(move_word).join(', ');
    const noun = best.every(is_drop) ? 'column' : 'move';
    return `${capitalised(value.text)}. Best: ${noun}${best.length > 1 ? 's' : ''} ${columns}.`;
  }

  private show(line: Line, ply: number) {
    this.restore({ ...this.state, line, ply });
    this.context.messages.announce(position_words(this.position.value));
    this.resume();
  }
}
