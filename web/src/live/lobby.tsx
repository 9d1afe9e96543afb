import { useState } from 'preact/hooks';
import type { App } from '../app/app';
import { unless_free } from '../game/moves';
import { rules_name } from '../game/words';
import { Busy, Button } from '../ui/controls';
import { GameLink } from './game_link';
import { NameField } from './invite_dialog';
import type { LiveGame, Shown } from './live_game';
import { control_words, other_side } from './words';

function Terms({ shown: { state, seats } }: { shown: Shown }) {
  const turn = (seats.you ?? state.free_seat) === 'x' ? 'first' : 'second';
  return (
    <p class="quiet">
      {rules_name(state.rules)} ·{unless_free(state.opening) && ` ${state.opening.rule} opening ·`}{' '}
      {control_words(state.clock)} · You play {turn}
    </p>
  );
}

/** Everything before the first board: connecting, waiting for a friend, being invited, or why there is no game. */
export function Lobby({ app, live }: { app: App; live: LiveGame }) {
  const [name, set_name] = useState(app.live.seats.last_name);
  const shown = live.shown.value;
  const free_seat = shown?.state.free_seat;
  const trouble = live.trouble.value;
  const leave = <Button label="Leave" on_press={() => app.leave_live()} />;

  if (live.failure.value) {
    return (
      <div class="sheet lobby">
        <h2>The game cannot be opened</h2>
        <p role="alert">{live.failure.value}</p>
        <div class="actions">{leave}</div>
      </div>
    );
  }
  if (!shown || !free_seat) {
    return (
      <div class="sheet lobby">
        <Busy>{trouble || 'Connecting…'}</Busy>
        <div class="actions">{leave}</div>
      </div>
    );
  }
  if (shown.seats.you) {
    return (
      <div class="sheet lobby">
        <h2>Send this link to your friend</h2>
        <Terms shown={shown} />
        <GameLink app={app} game={live.id.value}>
          {leave}
        </GameLink>
        <Busy>{trouble || 'Waiting for them to join…'}</Busy>
      </div>
    );
  }
  const join = (event: Event) => {
    event.preventDefault();
    live.take_seat(name);
  };
  return (
    <form class="sheet lobby" onSubmit={join}>
      <h2>{shown.state.names[other_side(free_seat)] || 'A friend'} invites you to play</h2>
      <Terms shown={shown} />
      <NameField name={name} set_name={set_name} />
      <button class="button primary submit">Join the game</button>
      {live.news.value && <p class="problem">{live.news.value}</p>}
      {trouble && <Busy>{trouble}</Busy>}
      <p class="quiet">Only here to watch? The board appears when somebody has joined.</p>
    </form>
  );
}
