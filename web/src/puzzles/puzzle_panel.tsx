// What a puzzle has beside its board, and a lesson has not.

import type { App } from '../app/app';
import { capitalised, theme_name } from '../game/words';
import { Button } from '../ui/controls';

const RATED = 'rated';

export function PuzzleHead({ app }: { app: App }) {
  const { library, settings } = app.context;
  const { activity, difficulty, theme } = app.puzzles.choice.value;
  const { difficulties, themes } = library.catalogue;
  const choose = (name: string) => {
    const by_difficulty = difficulties.includes(name);
    settings.update((old) => ({ ...old, by_difficulty, difficulty: by_difficulty ? name : old.difficulty }));
    app.open_puzzle(
      by_difficulty ? { difficulty: name } : { activity: RATED, theme: name === RATED ? undefined : name },
    );
  };
  return (
    <div class="puzzle-head">
      <label>
        <span class="unseen">Difficulty or theme</span>
        <select
          value={theme ?? activity ?? difficulty}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          <option value={RATED}>My rating</option>
          <optgroup label="Difficulty">
            {difficulties.map((name) => (
              <option value={name}>{capitalised(name)}</option>
            ))}
          </optgroup>
          <optgroup label="Theme">
            {themes.map(({ name }) => (
              <option value={name}>{theme_name(name)}</option>
            ))}
          </optgroup>
        </select>
      </label>
      <p class="streak">
        Streak <b>{settings.value.streak}</b>
      </p>
      <p class="streak">
        Best <b>{settings.value.best_streak}</b>
      </p>
    </div>
  );
}

export function AboutPuzzle({ app }: { app: App }) {
  const { puzzles, context } = app;
  const attempt = puzzles.attempt.value;
  // The themes would give the move away.
  const themes = attempt?.is_finished ? attempt.puzzle.themes.map(theme_name).join(', ') : '';
  return (
    <>
      <p class="quiet rating">
        Your rating is <b>{context.progress.rating}</b>.
        {attempt && ` This puzzle's is ${attempt.puzzle.rating}.`}
        {themes && ` Themes: ${themes}.`}
      </p>
      <Button
        icon="download"
        label={puzzles.printing.value ? 'Making it…' : 'A worksheet to print'}
        enabled={attempt !== null && attempt.stage !== 'judging' && !puzzles.printing.value}
        on_press={() => puzzles.make_worksheet()}
      />
    </>
  );
}
