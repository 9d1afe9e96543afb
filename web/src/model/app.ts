import { batch, effect, signal } from '@preact/signals';
import { message_of } from '../engine/module';
import type { Game, Line, Players } from '../engine/protocol';
import { Analysis } from './analysis';
import type { GameRecord } from './archive';
import type { Context } from './context';
import { GameReview } from './game_review';
import { same_line, starts_with } from './lines';
import { fields_of, format_link, parse_link, type Link, type View } from './link';
import { Play } from './play';
import { Puzzles } from './puzzles';
import { is_object } from './storage';
import { lone_human, position_words } from './words';

/**
 * The views and the ways between them. The address always says what is on show: a move rewrites the current
 * history entry, and a change of view or of game adds one.
 */
export class App {
  readonly view = signal<View>('play');
  readonly play: Play;
  readonly analysis: Analysis;
  readonly review: GameReview;
  readonly puzzles: Puzzles;
  /** The game in progress as it stood when it was last taken to the analysis board. */
  private analysed: Line | undefined;

  constructor(readonly context: Context) {
    this.play = new Play(context);
    this.analysis = new Analysis(context);
    this.review = new GameReview(context);
    this.puzzles = new Puzzles(context);
  }

  start() {
    this.restore_last_game();
    this.follow_address();
    addEventListener('popstate', () => this.follow_address());
    effect(() => this.write_address());
    this.context.book.subscribe((book) => {
      if (book !== 'ready') return;
      this.review.forget_estimates();
      const view = this.view.value;
      if (view === 'review' && !this.review.review.value) this.review.resume();
      if (view === 'analyse' && this.analysis.values.value.some((value) => value?.estimated)) this.resume();
    });
  }

  get link(): Link {
    const view = this.view.value;
    const whole = (line: Line, players?: Players) => fields_of(this.context.library.position(line), players);
    const { analysis, review } = this;
    switch (view) {
      case 'play':
        return { view, game: whole(this.play.game, this.play.game.players) };
      case 'analyse':
        return { view, game: whole(analysis.line.value), ply: analysis.ply.value };
      case 'review':
        return { view, game: whole(review.line.value, review.players.value), ply: review.chosen_ply.value };
      case 'puzzles':
        return { view, puzzle: this.puzzles.choice.value };
      case 'games':
        return { view };
    }
  }

  /** Changes view, taking along the game that was on show. */
  go(view: View) {
    const from = this.view.value;
    const { analysis, review, play } = this;
    if (view === from) return;
    this.navigate(view, () => {
      if (view === 'analyse' && from === 'review') {
        analysis.load(review.line.value, review.ply.value);
      } else if (view === 'analyse' && !(this.analysed && same_line(this.analysed, play.game))) {
        analysis.load((this.analysed = play.game));
      } else if (view === 'review' && from === 'analyse') {
        const line = analysis.line.value;
        const known = [play.game, { ...review.line.value, players: review.players.value }];
        review.load(line, known.find((game) => same_line(game, line))?.players);
      } else if (view === 'review') {
        review.load(play.game, play.game.players);
      }
    });
  }

  start_game(game: Game, id?: string) {
    this.navigate('play', () => this.play.load(game, id));
    const { position, players } = this.play.session.value;
    this.context.messages.announce(position_words(position, players));
  }

  analyse(line: Line & Pick<Game, 'made_up_order'>) {
    this.navigate('analyse', () => this.analysis.load(line));
    if (line.made_up_order) {
      const text = 'That board came without its moves. Those shown are one order of play that reaches it.';
      this.context.messages.notify({ topic: 'input', text });
    }
    this.context.messages.announce(position_words(this.analysis.position.value));
  }

  review_game(game: Game) {
    this.navigate('review', () => this.review.load(game, game.players));
  }

  /** Throws Refusal. */
  game_of(record: GameRecord): Game {
    const { started, preset_moves } = record;
    return { ...this.context.library.call('read_fields', record), started, preset_moves };
  }

  /** Reads moves, a drawn board, a saved game or a link. Throws Refusal. */
  read_pasted(text: string, rules = this.analysis.line.value.rules): Game {
    const { library } = this.context;
    const hash = /^\s*(?:https?:\/\/[^\s#]*)?(#\w+=\S*)\s*$/.exec(text)?.[1];
    const fields = hash === undefined ? undefined : parse_link(hash)?.game;
    if (fields) return library.call('read_fields', fields);
    // Chat programs put fences round text that must keep its spacing.
    return library.read(new TextEncoder().encode(text.replace(/^```\w*/gm, '')), rules);
  }

  async open_file(file: File) {
    const { library } = this.context;
    try {
      const { max_file_bytes, standard } = library.catalogue;
      const bytes = new Uint8Array(await file.slice(0, max_file_bytes + 1).arrayBuffer());
      const game = library.read(bytes, standard);
      if (game.made_up_order) this.analyse(game);
      else this.start_game(game, this.earlier_record(game)?.id);
    } catch (error) {
      this.refuse(file.name, error);
    }
  }

  refuse(what: string, error: unknown) {
    const text = `Could not open ${what}: ${message_of(error)}. Your game is unchanged.`;
    this.context.messages.notify({ topic: 'input', text });
  }

  private navigate(view: View, change: () => void) {
    history.pushState(history.state, '', location.href);
    this.context.messages.dismiss('input');
    batch(() => {
      change();
      this.view.value = view;
    });
    this.resume();
  }

  private resume() {
    const { play, analysis: analyse, review, puzzles } = this;
    const view = this.view.value;
    if (view === 'games') this.context.cancel_task();
    else ({ play, analyse, review, puzzles })[view].resume();
  }

  private write_address() {
    const address = format_link(this.link);
    const state = { game: this.play.id.value };
    try {
      history.replaceState(state, '', address);
    } catch {
      // Safari refuses more than a few changes a second; the next one catches up.
    }
  }

  private follow_address() {
    try {
      const link = parse_link(location.hash);
      if (link) batch(() => this.open(link));
      this.context.messages.dismiss('input');
    } catch (error) {
      this.refuse('the link', error);
    }
    this.write_address();
    this.resume();
  }

  /** Throws Refusal before it changes anything. */
  private open({ view, game: fields, ply, puzzle }: Link) {
    const game = fields && this.context.library.call('read_fields', fields);
    if (view === 'puzzles' && puzzle) this.puzzles.load(puzzle);
    if (game && view === 'analyse') {
      this.analysis.load(game, ply);
      this.analysed = this.play.game;
    }
    if (game && view === 'review') this.review.load(game, game.players, ply);
    if (game && view === 'play') this.open_game(game);
    this.view.value = view;
  }

  /** A history entry of ours names its game, which may have gone on since the entry was written. */
  private open_game(linked: Game) {
    const state: unknown = history.state;
    const id = is_object(state) && typeof state.game === 'string' ? state.game : undefined;
    if (id === this.play.id.value) return;
    const own = this.context.archive.find(id);
    const record = own ?? this.earlier_record(linked);
    const game = record && this.game_of(record);
    const newest = game && { ...game, columns: (own ? game : linked).columns };
    // Somebody else's moves against the computer are a position to start from, and no result of ours.
    const preset_moves = lone_human(linked.players) ? linked.columns.length : 0;
    this.play.load(newest ?? { ...linked, preset_moves }, record?.id ?? id);
  }

  /** The kept game that `game` repeats or continues by a move, as when a link comes back from a friend. */
  private earlier_record(game: Game): GameRecord | undefined {
    const fields = fields_of(this.context.library.position(game), game.players);
    return this.context.archive.games.find(
      (record) =>
        [0, 1].includes(game.columns.length - record.plies) &&
        (['size', 'connect', 'x', 'o'] as const).every((name) => record[name] === fields[name]) &&
        fields.moves.startsWith(record.moves) &&
        starts_with(game, this.game_of(record)),
    );
  }

  /** An unfinished game goes on; after a finished one the same opponent waits at an empty board. */
  private restore_last_game() {
    const last = this.context.archive.games[0];
    if (!last) return;
    try {
      const game = this.game_of(last);
      if (last.result) this.play.load({ ...game, columns: [], started: '' });
      else this.play.load(game, last.id);
    } catch (error) {
      this.refuse('your last game', error);
    }
  }
}
