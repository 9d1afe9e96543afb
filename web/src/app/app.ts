import { batch, effect, signal } from '@preact/signals';
import { Analysis } from '../analyse/analysis';
import { notes_on, type Pasted } from '../analyse/paste';
import { Editor } from '../editor/editor';
import type { Choice } from '../engine/learning';
import { message_of, Refusal } from '../engine/module';
import type { Game, Line, Players } from '../engine/protocol';
import { line_of, same_line, same_rules, swapped } from '../game/lines';
import { is_pending } from '../game/moves';
import { HUMAN, lone_human, position_words, TWO_PEOPLE } from '../game/words';
import { Live, type LiveState } from '../live/live';
import type { Invitation } from '../live/protocol';
import { game_like, new_game, Play, type Place } from '../play/play';
import { is_puzzle, Puzzles } from '../puzzles/puzzles';
import type { GameReview } from '../review/game_review';
import { Address } from '../router/address';
import {
  fields_of,
  format_link,
  game_of_fields,
  parse_link,
  TABS,
  type Link,
  type Tab,
  type View,
} from '../router/link';
import { game_of_link, last_game } from '../storage/recognise';
import { kept_game, type GameRecord } from '../storage/record';
import { is_object } from '../storage/store';
import { import_games } from '../storage/transfer';
import { Proof } from '../why/proof';
import type { Context } from './context';
import { Studies, type StudiesState } from './studies';

const ENTRY_VERSION = 2;
const MOST_UNSAVED = 100;

/** What a history entry holds beside its address, so that a reload loses nothing. */
interface Entry {
  version: typeof ENTRY_VERSION;
  place: Place;
  studies: StudiesState;
  /** Where the explanation on show was asked for. */
  asked_from?: View;
  /** What storage would not take. */
  unsaved: GameRecord[];
  live?: LiveState;
}

const is_entry = (state: unknown): state is Entry => is_object(state) && state.version === ENTRY_VERSION;

/**
 * The views and the ways between them. The address always says what is on show: a move rewrites the current
 * history entry, and a change of view, of game or of puzzle adds one.
 */
export class App {
  readonly view = signal<View>('play');
  readonly play: Play;
  readonly analysis: Analysis;
  readonly review: GameReview;
  readonly puzzles: Puzzles;
  readonly live: Live;
  readonly proof: Proof;
  readonly explorer: Analysis;
  readonly editor: Editor;
  private asked_from: View | undefined;
  private readonly studies: Studies;
  private readonly address = new Address(() => this.follow_address());

  constructor(readonly context: Context) {
    this.play = new Play(context);
    this.studies = new Studies(context, this.play);
    this.analysis = this.studies.analysis;
    this.review = this.studies.review;
    this.puzzles = new Puzzles(context);
    this.live = new Live(context, {
      is_shown: () => this.view.value === 'live',
      show: (game) => this.open_live(game),
    });
    this.proof = new Proof(context);
    this.explorer = new Analysis(context);
    this.editor = new Editor(context);
  }

  start() {
    if (location.hash === '') this.live.mention_unfinished();
    this.restore();
    this.follow_address();
    effect(() => this.write_address());
    this.context.archive.records.subscribe(() => this.follow_archive());
    this.context.book.subscribe((book) => {
      if (book !== 'ready') return;
      this.review.forget_estimates();
      const view = this.view.value;
      if (view === 'why' || view === 'openings') this.resume();
      if (view === 'review' && !this.review.review.value) this.review.resume();
      if (view === 'analyse' && this.analysis.values.value.some((value) => value?.estimated)) this.resume();
    });
  }

  get link(): Link {
    const view = this.view.value;
    const whole = (line: Line, players: Players) => fields_of(this.context.library, line, players);
    const { analysis, review } = this;
    switch (view) {
      case 'play':
      case 'live':
        if (view === 'live' && this.live.state) return { view, live: this.live.state.game };
        return { view: 'play', game: whole(this.play.game, this.play.game.players) };
      case 'analyse':
        return { view, game: whole(analysis.line.value, analysis.players), ply: analysis.ply.value };
      case 'review':
        return { view, game: whole(review.line.value, review.seats.value), ply: review.chosen_ply.value };
      case 'puzzles':
        return { view, puzzle: this.puzzles.choice.value };
      case 'why':
        return { view, game: whole(this.proof.line.value, TWO_PEOPLE) };
      case 'openings':
        return { view, game: whole(this.explorer.line.value, TWO_PEOPLE), ply: this.explorer.ply.value };
      case 'editor':
        return { view, cells: this.editor.cells.value };
      case 'learn':
      case 'progress':
      case 'games':
        return { view };
    }
  }

  /** An explanation belongs to the tab in which it was asked for, and a live game to Play. */
  get tab(): Tab | undefined {
    const view = this.view.value === 'why' ? this.asked_from : this.view.value;
    if (view === 'live') return 'play';
    if (view === 'puzzles' && !is_puzzle(this.puzzles.choice.value)) return 'learn';
    return TABS.find((tab) => tab === view) ?? (view && 'learn');
  }

  go(wanted: View) {
    const view = this.view.value;
    const from = view === 'live' ? view : (this.tab ?? 'games');
    const live = this.live.current.value;
    const to = wanted === 'play' && live ? 'live' : wanted;
    // A live game goes along to the coach only once it is over.
    const shown = from === 'live' ? live?.shown.value : undefined;
    const finished = shown?.state.result ? shown.game : undefined;
    if (finished && to === 'review') this.review_game(finished);
    else if (finished && to === 'analyse') this.analyse(finished, finished.players);
    else if (to === 'puzzles' && !is_puzzle(this.puzzles.choice.value))
      this.open_puzzle(this.puzzles.usual_choice);
    else if (to !== view) this.navigate(to, () => to !== from && this.studies.pass(from, to));
  }

  /** Opens a new live game, or the one with that id. Throws Refusal. */
  open_live(target: Invitation | string) {
    this.navigate('live', () => this.live.open(target));
  }

  leave_live() {
    this.show_game(() => undefined);
  }

  /** Shows why an unfinished position is won or drawn. */
  explain(line: Line) {
    this.navigate('why', () => {
      this.asked_from = this.view.value;
      this.proof.load(line);
    });
  }

  leave_explanation() {
    if (this.asked_from) this.navigate(this.asked_from, () => undefined);
    else this.analyse(this.proof.line.value);
  }

  /** Plays the side to move, against the opponent in `seats` or else the last one. */
  play_from(line: Line, seats: Players = TWO_PEOPLE) {
    const last = lone_human(seats) ? seats : this.play.game.players;
    const players = last[this.context.library.position(line).to_move] === HUMAN ? last : swapped(last);
    this.start_game({
      ...new_game(line.rules, players),
      ...line_of(line),
      preset_moves: line.columns.length,
    });
  }

  start_game(game: Game) {
    this.show_game(() => this.play.start(game));
  }

  /** Throws Refusal. */
  open_game(record: GameRecord) {
    this.show_game(() => this.play.open(record));
  }

  analyse(line: Line, players: Players = TWO_PEOPLE, ply?: number) {
    this.navigate('analyse', () => this.analysis.load(line, players, ply));
    this.context.messages.announce(position_words(this.analysis.position.value));
  }

  /** Throws Refusal. */
  review_game(game: Game) {
    this.navigate('review', () => this.studies.load_review(game, game.players));
    this.studies.touch('review');
  }

  /** Without a seed, any puzzle of that difficulty. Throws Refusal. */
  open_puzzle(choice: Choice) {
    this.navigate('puzzles', () => this.puzzles.load(choice));
  }

  /** Throws Refusal. */
  open_pasted(pasted: Pasted) {
    if ('puzzle' in pasted) {
      this.open_puzzle(pasted.puzzle);
      return;
    }
    if ('live' in pasted) {
      this.open_live(pasted.live);
      return;
    }
    this.analyse(pasted.game, pasted.game.players, pasted.ply);
    this.tell(pasted.notes);
  }

  async open_file(file: File) {
    const { library, archive } = this.context;
    try {
      if (await import_games(this.context, file)) return;
      const { max_file_bytes, standard } = library.catalogue;
      const bytes = new Uint8Array(await file.slice(0, max_file_bytes + 1).arrayBuffer());
      const { game, note } = library.read(bytes, standard);
      if (game.made_up) {
        this.analyse(game, game.players);
      } else if (game.columns.length === 0) {
        this.start_game(game);
      } else {
        for (const { record } of archive.merge([kept_game(library, game)]))
          this.show_game(() => this.look_at(record, game));
      }
      this.tell(notes_on(game, note));
    } catch (error) {
      this.refuse(file.name, error);
    }
  }

  refuse(what: string, error: unknown) {
    const text = `Could not open ${what}: ${message_of(error)}. Your game is unchanged.`;
    this.context.messages.notify({ topic: 'input', text });
  }

  private tell(notes: string[]) {
    if (notes.length > 0) this.context.messages.notify({ topic: 'input', text: notes.join(' ') });
  }

  private show_game(change: () => void) {
    this.navigate('play', change);
    this.studies.touch('play');
    this.context.messages.announce(position_words(this.play.session.value.position, this.play.seats));
  }

  private navigate(view: View, change: () => void) {
    this.context.messages.dismiss('input');
    batch(() => {
      change();
      this.view.value = view;
      this.address.add_entry();
    });
    this.write_address();
    this.resume();
  }

  private resume() {
    const { play, analysis: analyse, review, puzzles, proof: why, explorer: openings } = this;
    const searching: Partial<Record<View, { resume: () => void }>> = {
      play,
      analyse,
      review,
      puzzles,
      why,
      openings,
    };
    const view = this.view.value;
    if (view === 'play' && this.live.current.value) this.live.close();
    if (view === 'live') this.context.messages.dismiss('live');
    const model = searching[view];
    if (model) model.resume();
    else this.context.cancel_task();
  }

  private write_address() {
    const entry: Entry = {
      version: ENTRY_VERSION,
      place: this.play.place,
      studies: this.studies.state,
      asked_from: this.asked_from,
      unsaved: this.context.archive.unsaved.value.slice(0, MOST_UNSAVED),
      live: this.live.state,
    };
    this.address.write(format_link(this.link), entry);
  }

  private follow_address() {
    // One batch, or the first change would rewrite the address before it is read.
    batch(() => {
      this.context.messages.dismiss('input');
      this.context.archive.refresh();
      try {
        const link = parse_link(location.hash);
        if (link) this.open(link, history.state);
      } catch (error) {
        this.refuse('the link', error);
      }
    });
    this.write_address();
    this.resume();
  }

  private follow_archive() {
    const { id } = this.play.place;
    try {
      if (!this.play.catch_up() || this.view.value !== 'play') return;
    } catch (error) {
      this.refuse('the game from another tab', error);
      return;
    }
    this.report_if_deleted(id);
    this.context.messages.announce(position_words(this.play.session.value.position, this.play.seats));
    this.play.resume();
  }

  private report_if_deleted(id: string) {
    if (this.context.archive.was_deleted(id))
      this.context.messages.notify({ topic: 'input', text: 'That game was deleted. This is a new one.' });
  }

  /** Throws Refusal before it changes anything. */
  private open({ view, game: fields, ply, puzzle, live, cells }: Link, state: unknown) {
    const game = fields && game_of_fields(this.context.library, fields);
    if (live) this.live.open(live);
    if (view === 'puzzles' && puzzle) this.puzzles.load(puzzle);
    if (game && view === 'analyse') {
      if (is_entry(state)) this.analysis.restore(state.studies.analysis);
      else this.analysis.load(game, game.players, ply);
    }
    if (game && view === 'review') this.studies.load_review(game, game.players, ply);
    if (view === 'editor' && cells !== undefined) this.editor.load(cells);
    if (game && view === 'openings') {
      if (!same_rules(game.rules, this.editor.rules))
        throw new Refusal('the openings are those of the standard board');
      this.explorer.load(game, TWO_PEOPLE, ply);
    }
    if (game && view === 'why') {
      this.proof.load(game);
      this.asked_from = is_entry(state) ? state.asked_from : undefined;
    }
    if (game && view === 'play') {
      const place = is_entry(state) ? state.place : place_of_version_1(state, game);
      if (place) this.play.return_to(place);
      else this.open_linked_game(game);
      if (place) this.report_if_deleted(place.id);
    }
    this.view.value = view;
  }

  private open_linked_game(linked: Game) {
    const { archive, library } = this.context;
    const record = game_of_link(archive.games.value, linked);
    if (!record) {
      // Somebody else's moves against the computer are a position to start from, and no result of ours.
      this.play.start({ ...linked, preset_moves: lone_human(linked.players) ? linked.columns.length : 0 });
      this.play.keep(false);
    } else if (
      linked.columns.length > record.columns.length ||
      (is_pending(record.opening) && linked.opening?.taken)
    ) {
      const { played_here } = record;
      const { columns, opening } = linked;
      const answered = kept_game(library, { ...record, columns, opening }, record.id);
      this.play.open(archive.save({ ...answered, played_here }, record));
    } else {
      this.look_at(record, linked);
    }
  }

  /** Opens a kept game at the position that `start` reaches. */
  private look_at(record: GameRecord, start: Line) {
    this.play.open(record, start.columns.length);
    if (same_line(record, this.play.game)) return;
    const run = () =>
      this.show_game(() => this.play.return_to({ id: record.id, game: record, behind: false }));
    const text = 'A game of yours goes on from this position.';
    this.context.messages.notify({ topic: 'input', text, action: { label: 'Go to its last move', run } });
  }

  /** After a reload every view is as it was. Otherwise an unfinished game goes on. */
  private restore() {
    const { archive } = this.context;
    const state: unknown = history.state;
    try {
      if (is_entry(state)) {
        archive.recover(state.unsaved);
        if (state.live) this.live.restore(state.live);
        this.play.return_to(state.place);
        this.studies.restore(state.studies);
        return;
      }
      const last = last_game(archive.records.value);
      if (last?.result) this.play.start(game_like(last));
      else if (last) this.play.open(last);
    } catch (error) {
      this.refuse('your last game', error);
    }
  }
}

/** The history entries of version 1 held only the id of their game. */
function place_of_version_1(state: unknown, game: Game): Place | undefined {
  return is_object(state) && typeof state.game === 'string'
    ? { id: state.game, game, behind: false }
    : undefined;
}
