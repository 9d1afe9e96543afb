import type { ComponentType } from 'preact';
import type { App } from '../app/app';
import { Refusal } from '../engine/module';
import type { Game, Line, Link, Players, View } from '../engine/protocol';
import { line_of, same_rules } from '../game/lines';
import { TWO_PEOPLE } from '../game/words';
import { open_game_link } from '../play/kept_games';
import { PlayView } from '../play/play_view';
import { is_puzzle } from '../puzzles/puzzles';
import { is_entry } from '../storage/history_entry';

export const TABS = ['play', 'analyse', 'review', 'puzzles', 'learn', 'games'] as const;
export type Tab = (typeof TABS)[number];
export type Screen = ComponentType<{ app: App }>;

interface ViewEntry {
  /** Its code, which is fetched when the view is first opened. */
  load: () => Promise<Screen>;
  /** The tab that is marked while it shows. */
  tab: (app: App) => Tab | undefined;
  /** What the address says of it. */
  link?: (app: App) => Partial<Link>;
  /** Takes what a link and its history entry say. Throws Refusal before it changes anything. */
  open?: (app: App, link: Link<Game>, state: unknown) => void;
  /** Starts its searches. Without this, showing it cancels the search that runs. */
  resume?: (app: App) => void;
  /** True if it should search again now that the opening book is there. */
  gains_from_book?: (app: App) => boolean;
}

const whole = (line: Line, players: Players = TWO_PEOPLE) => ({ ...line_of(line), players });
const play_link = ({ play }: App): Link => ({ view: 'play', game: play.game });

export const VIEWS: Record<View, ViewEntry> = {
  play: {
    load: () => Promise.resolve(PlayView),
    tab: () => 'play',
    link: play_link,
    open: (app, { game }, state) => game && open_game_link(app, game, state),
    resume({ live, play }) {
      live.leave();
      play.resume();
    },
  },
  live: {
    load: async () => (await import('../live/live_view')).LiveView,
    tab: () => 'play',
    link: (app) => (app.live.state.game ? { live: app.live.state.game } : play_link(app)),
    open: (app, { live }) => live && app.live.open(live),
    resume({ context }) {
      context.messages.dismiss('live');
      context.cancel_task();
    },
  },
  analyse: {
    load: async () => (await import('../analyse/analyse_view')).AnalyseView,
    tab: () => 'analyse',
    link: (app) => ({
      game: whole(app.analysis.line.value, app.analysis.players),
      ply: app.analysis.ply.value,
    }),
    open({ analysis }, { game, ply }, state) {
      if (game && is_entry(state)) analysis.restore(state.studies.analysis);
      else if (game) analysis.load(game, game.players, ply);
    },
    resume: ({ analysis }) => analysis.resume(),
    gains_from_book: ({ analysis }) => analysis.values.value.some((value) => value?.estimated),
  },
  review: {
    load: async () => (await import('../review/review_view')).ReviewView,
    tab: () => 'review',
    link: (app) => ({
      game: whole(app.review.line.value, app.review.seats.value),
      ply: app.review.chosen_ply.value,
    }),
    open: ({ studies }, { game, ply }) => game && studies.load_review(game, game.players, ply),
    resume: ({ review }) => review.resume(),
    gains_from_book: ({ review }) => !review.review.value,
  },
  why: {
    load: async () => (await import('../why/why_view')).WhyView,
    tab: (app) => app.asked_from && VIEWS[app.asked_from].tab(app),
    link: (app) => ({ game: whole(app.proof.line.value) }),
    open(app, { game }, state) {
      if (!game) return;
      app.proof.load(game);
      app.asked_from = is_entry(state) ? state.asked_from : undefined;
    },
    resume: ({ proof }) => proof.resume(),
    gains_from_book: () => true,
  },
  puzzles: {
    load: async () => (await import('../puzzles/puzzles_view')).PuzzlesView,
    tab: ({ puzzles }) => (is_puzzle(puzzles.choice.value) ? 'puzzles' : 'learn'),
    link: ({ puzzles }) => ({ puzzle: puzzles.choice.value }),
    open: ({ puzzles }, { puzzle }) => puzzle && puzzles.load(puzzle),
    resume: ({ puzzles }) => puzzles.resume(),
  },
  learn: {
    load: async () => (await import('../learn/learn_view')).LearnView,
    tab: () => 'learn',
  },
  openings: {
    load: async () => (await import('../openings/openings_view')).OpeningsView,
    tab: () => 'learn',
    link: (app) => ({ game: whole(app.explorer.line.value), ply: app.explorer.ply.value }),
    open({ context, explorer }, { game, ply }) {
      if (!game) return;
      if (!same_rules(game.rules, context.library.catalogue.standard))
        throw new Refusal('the openings are those of the standard board');
      explorer.load(game, TWO_PEOPLE, ply);
    },
    resume: ({ explorer }) => explorer.resume(),
    gains_from_book: () => true,
  },
  editor: {
    load: async () => (await import('../editor/editor_view')).EditorView,
    tab: () => 'learn',
    link: ({ editor }) => ({ cells: editor.cells.value }),
    open: ({ editor }, { cells }) => cells !== undefined && editor.load(cells),
  },
  progress: {
    load: async () => (await import('../progress/progress_view')).ProgressView,
    tab: () => 'learn',
  },
  games: {
    load: async () => (await import('../games/games_view')).GamesView,
    tab: () => 'games',
  },
};
