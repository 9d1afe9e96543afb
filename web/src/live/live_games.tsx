import { useEffect } from 'preact/hooks';
import type { App } from '../app/app';
import { Button } from '../ui/controls';

/** The ways back to the live games that are not over. */
export function LiveGames({ app }: { app: App }) {
  const { seats, is_offered } = app.live;
  useEffect(() => app.live.check_all(), [app]);
  if (!is_offered || seats.listed.length === 0) return null;
  return (
    <ul class="games" aria-label="Live play">
      {seats.listed.map((seat) => (
        <li key={seat.game}>
          <button type="button" class="game" onClick={() => app.open_live(seat.game)}>
            <span class="badge ongoing">Live</span>
            <span>
              <b>{seat.title}</b>{' '}
              <small>
                {seat.detail}{' '}
                {new Date(seat.updated).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
              </small>
            </span>
          </button>
          {seat.stage !== 'playing' && (
            <Button
              kind="icon"
              icon="close"
              label="Hide"
              name={`Hide ${seat.title}`}
              on_press={() => seats.change(seat.game, { is_hidden: true })}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
