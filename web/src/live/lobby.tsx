import { useState } from 'preact/hooks';
import type { App } from '../app/app';
import { as_sentence, rules_name } from '../game/words';
import { Busy, Button } from '../ui/controls';
import { GameLink } from './game_link';
import { control_words, InviteDialog, NameField } from './invite_dialog';
import type { LiveGame } from './live_game';
import type { Table } from './protocol';

const Terms = ({ table: { state, game, you } }: { table: Table }) => (
  <p class="quiet">
    {rules_name(game.rules)} ·{game.opening && ` ${game.opening.rule} opening ·`}{' '}
    <span class="fact">{control_words(state.clock)}</span> · You play{' '}
    {(you ?? state.free_seat) === 'x' ? 'first' : 'second'}
  </p>
);

/** Everything before the first board: connecting, waiting for a friend, being invited, or why there is no game. */
export function Lobby({ app, live }: { app: App; live: LiveGame }) {
  const [name, set_name] = useState(app.live.seats.last_name);
  const [invites, set_invites] = useState(false);
  const { table, trouble, failure, is_online, is_withdrawn } = live.view.value ?? {};
  const leave = <Button label="Leave" on_press={() => app.leave_live()} />;

  if (failure) {
    return (
      <div class="sheet lobby">
        <h2>{is_withdrawn ? 'The invitation is withdrawn' : 'The game cannot be opened'}</h2>
        <p role="alert">{is_withdrawn ? 'Its link no longer works.' : as_sentence(failure)}</p>
        <div class="actions">
          <Button icon="friend" label="Play a friend" on_press={() => set_invites(true)} />
          {leave}
        </div>
        {invites && <InviteDialog app={app} on_close={() => set_invites(false)} />}
      </div>
    );
  }
  if (!table) {
    return (
      <div class="sheet lobby">
        <Busy>{trouble || 'Connecting…'}</Busy>
        {app.live.seats.find(live.id)?.unsent && <p>Your move is kept, and will be sent.</p>}
        <div class="actions">{leave}</div>
      </div>
    );
  }
  if (table.you) {
    return (
      <div class="sheet lobby">
        <h2>Send this link to your friend</h2>
        <Terms table={table} />
        <GameLink app={app} game={live.id}>
          <Button
            label="Withdraw"
            name="Withdraw the invitation"
            enabled={is_online && !table.is_sending}
            on_press={() => live.input({ input: 'withdraw' })}
          />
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
  const { x_name, o_name } = table.game.players;
  return (
    <form class="sheet lobby" onSubmit={join}>
      <h2>{x_name ?? o_name ?? 'A friend'} invites you to play</h2>
      <Terms table={table} />
      <NameField name={name} set_name={set_name} />
      <button class="button primary submit">Join the game</button>
      {!is_online && <Busy>{trouble || 'Joining…'}</Busy>}
      <p class="quiet">Only here to watch? The board appears when somebody has joined.</p>
    </form>
  );
}
