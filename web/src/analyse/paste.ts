import type { App } from '../app/app';
import type { Choice } from '../engine/learning';
import { TurnInDoubt, type Library } from '../engine/library';
import type { Game, Rules } from '../engine/protocol';
import { same_rules } from '../game/lines';
import { as_sentence, capitalised, made_up_words, rules_name } from '../game/words';

/** The notes say what was assumed in reading it. */
export type Pasted = { game: Game; ply?: number; notes: string[] } | { puzzle: Choice } | { live: string };

export const notes_on = (game: Game, note = '') =>
  [note && as_sentence(note), game.made_up ? made_up_words(game) : ''].filter(Boolean);

/** The question and its two answers, for a board that either side may have begun. */
export const turn_question = ({ message, sides }: TurnInDoubt, read_with: (to_move: string) => void) => ({
  text: as_sentence(message),
  choices: sides.map((side) => ({ label: `${capitalised(side)} to move`, run: () => read_with(side) })),
});

/** For input that came without a dialog: asks whose turn it is, or else tells why it was refused. */
export function refuse_or_ask(app: App, what: string, error: unknown, read_with: (to_move: string) => void) {
  if (error instanceof TurnInDoubt)
    app.context.messages.notify({ topic: 'input', ...turn_question(error, read_with) });
  else app.refuse(what, error);
}

/** Reads a link of this page's, or else whatever the library reads. Throws Refusal. */
export function read_pasted(library: Library, text: string, rules: Rules, to_move?: string): Pasted {
  const link = library.link_in(text, rules);
  if (link?.view === 'puzzles') return { puzzle: link.puzzle ?? {} };
  if (link?.live) return { live: link.live };
  if (link?.game) return { game: link.game, ply: link.ply, notes: notes_on(link.game) };
  // Chat programs put fences round text that must keep its spacing.
  const { game, note } = library.read(
    new TextEncoder().encode(text.replace(/^```\w*/gm, '')),
    rules,
    to_move,
  );
  const notes = notes_on(game, note);
  if (!same_rules(game.rules, library.catalogue.standard))
    notes.unshift(`Read as ${rules_name(game.rules)}.`);
  return { game, notes };
}
