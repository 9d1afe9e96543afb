import { Analysis } from '../analyse/analysis';
import type { Pasted } from '../analyse/paste';
import { Editor } from '../editor/editor';
import type { Choice } from '../engine/learning';
import { message_of } from '../engine/module';
import type { Game, Line, Players, View } from '../engine/protocol';
import { line_of, swapped } from '../game/lines';
import { HUMAN, lone_human, position_words, TWO_PEOPLE } from '../game/words';
import { Live } from '../live/live';
import type { Invitation } from '../live/protocol';
import { follow_archive, open_last_game } from '../play/kept_games';
import { new_game, Play } from '../play/play';
import { is_puzzle, Puzzles } from '../puzzles/puzzles';
import type { GameReview } from '../review/game_review';
import { Router } from '../router/router';
import { is_entry, restore } from '../storage/history_entry';
import type { GameRecord } from '../storage/record';
import { Proof } from '../why/proof';
import type { Context } from './context';
import { Studies } from './studies';

/** The views' controllers, and the ways from one view to another. */
export class App {
  readonly router = new Router(this);
  readonly play: Play;
  readonly studies: Studies;
  readonly analysis: Analysis;
  readonly review: GameReview;
  readonly puzzles: Puzzles;
  readonly live: Live;
  readonly proof: Proof;
  readonly explorer: Analysis;
  readonly editor: Editor;
  /** Where the explanation on show was asked for. */
  asked_from: View | undefined;

  constructor(readonly context: Context) {
    this.play = new Play(context);
    this.studies = new Studies(context, this.play);
    this.analysis = this.studies.analysis;
    this.review = this.studies.review;
    this.puzzles = new Puzzles(context);
    this.live = new Live(context, {
      is_shown: () => this.router.view.value === 'live',
      show: (game) => this.open_live(game),
    });
    this.proof = new Proof(context);
    this.explorer = new Analysis(context);
    this.editor = new Editor(context);
  }

  /** After a reload every view is as it was. Otherwise an unfinished game goes on. */
  async start() {
    try {
      const state: unknown = history.state;
      if (is_entry(state)) restore(this, state);
      else open_last_game(this);
    } catch (error) {
      this.refuse('your last game', error);
    }
    const started = this.router.start();
    this.live.start();
    await started;
    this.context.archive.records.subscribe(() => follow_archive(this));
    // Games that storage would not take are only in this tab, so the browser asks before it goes.
    addEventListener('beforeunload', (event) => {
      if (this.context.archive.unsaved.value.length > 0) event.preventDefault();
    });
  }

  go(wanted: View) {
    const view = this.router.view.value;
    const from = view === 'live' ? view : (this.router.tab ?? 'games');
    const live = this.live.current.value;
    const to = wanted === 'play' && live ? 'live' : wanted;
    // A live game goes along to the coach only once it is over.
    const shown = from === 'live' ? live?.table : undefined;
    const finished = shown?.position.result ? shown.game : undefined;
    if (finished && to === 'review') this.review_game(finished);
    else if (finished && to === 'analyse') this.analyse(finished, finished.players);
    else if (to === 'puzzles' && !is_puzzle(this.puzzles.choice.value))
      this.open_puzzle(this.puzzles.usual_choice);
    else if (to !== view) this.router.navigate(to, () => to !== from && this.studies.pass(from, to));
  }

  /** Opens a new live game, or the one with that id. Throws Refusal. */
  open_live(target: Invitation | string) {
    this.router.navigate('live', () => this.live.open(target));
  }

  leave_live() {
    this.show_game();
  }

  /** Shows why an unfinished position is won or drawn. */
  explain(line: Line) {
    this.router.navigate('why', () => {
      if (this.router.view.value !== 'why') this.asked_from = this.router.view.value;
      this.proof.load(line);
    });
  }

  leave_explanation() {
    if (this.asked_from) this.router.navigate(this.asked_from);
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
    this.router.navigate('analyse', () => this.analysis.load(line, players, ply));
    this.context.messages.announce(position_words(this.analysis.position.value));
  }

  /** Throws Refusal. */
  review_game(game: Game) {
    this.router.navigate('review', () => this.studies.load_review(game, game.players));
    this.studies.touch('review');
  }

  /** Without a seed, any puzzle of that difficulty. Throws Refusal. */
  open_puzzle(choice: Choice) {
    this.router.navigate('puzzles', () => this.puzzles.load(choice));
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
    this.context.messages.tell(...pasted.notes);
  }

  refuse(what: string, error: unknown) {
    this.context.messages.tell(`Could not open ${what}: ${message_of(error)}. Your game is unchanged.`);
  }

  /** Goes to Play, unless `change` throws. */
  show_game(change?: () => void) {
    this.router.navigate('play', change);
    this.studies.touch('play');
    this.play.announce();
  }
}
