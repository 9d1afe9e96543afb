import { useRef } from 'preact/hooks';
import type { App } from '../app/app';
import type { Point } from '../engine/learning';
import { counted, theme_name } from '../game/words';
import { NextStep } from '../learn/learn_view';
import { Button } from '../ui/controls';

const MOST_POINTS = 200;
const MOST_THEMES = 5;

const day_of = ({ time }: Point) => new Date(time).toLocaleDateString([], { dateStyle: 'medium' });

/** The latest values, evenly spaced, between their least and their greatest. */
function Trend({ points: all, unit = '' }: { points: Point[]; unit?: string }) {
  const points = all.slice(-MOST_POINTS);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || points.length < 2) return null;
  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const worded = (value: number) => `${value}${unit}`;
  const place = (value: number, index: number) =>
    `${(100 * index) / (values.length - 1)},${95 - (90 * (value - low)) / (high - low || 1)}`;
  return (
    <figure class="trend">
      <div class="plot" aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={values.map(place).join(' ')} />
        </svg>
      </div>
      <figcaption class="quiet">
        From {worded(first.value)} on {day_of(first)} to {worded(last.value)} on {day_of(last)}; between{' '}
        {worded(low)} and {worded(high)}.
      </figcaption>
    </figure>
  );
}

export function ProgressView({ app }: { app: App }) {
  const { progress, messages } = app.context;
  const { learner } = progress;
  const accuracy = learner.accuracies.at(-1);
  const chooser = useRef<HTMLInputElement>(null);
  const take = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { added, known } = await progress.import(file);
      messages.tell(`Imported ${counted(added, 'event')}; ${known} already here.`);
    } catch (error) {
      app.refuse(file.name, error);
    }
    input.value = '';
  };
  return (
    <div class="sheet learn">
      <h2>Your progress</h2>
      <NextStep app={app} learner={learner} />
      <section>
        <h3>Puzzle rating: {learner.rating}</h3>
        <p class="quiet">After {counted(learner.ratings.length, 'puzzle')}.</p>
        <Trend points={learner.ratings} />
      </section>
      <section>
        <h3>Accuracy{accuracy && `: ${accuracy.value}%`}</h3>
        <p class="quiet">
          {accuracy
            ? `In the last of ${counted(learner.accuracies.length, 'reviewed game')}.`
            : 'Review a game against the computer to get one.'}
        </p>
        <Trend points={learner.accuracies} unit="%" />
      </section>
      {learner.missed_themes.length > 0 && (
        <section>
          <h3>Themes most often missed</h3>
          <ul>
            {learner.missed_themes.slice(0, MOST_THEMES).map(({ theme, missed, tried }) => (
              <li>
                <button
                  type="button"
                  class="link"
                  onClick={() => app.open_puzzle({ activity: 'rated', theme })}
                >
                  {theme_name(theme)}
                </button>
                : {missed} of {tried}
              </li>
            ))}
          </ul>
        </section>
      )}
      <div class="actions">
        <Button icon="download" label="Export" on_press={() => progress.export()} />
        <Button icon="plus" label="Import" on_press={() => chooser.current?.click()} />
        <input ref={chooser} type="file" hidden onChange={(event) => void take(event.currentTarget)} />
      </div>
      <p class="quiet">
        Progress is kept in this browser only. Export makes a file that another browser, or the terminal
        program, adds to its own.
      </p>
    </div>
  );
}
