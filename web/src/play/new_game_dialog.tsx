import { useState } from 'preact/hooks';
import type { App } from '../app/app';
import { DiscIcon } from '../board/disc';
import { capitalised, HUMAN, lone_human, SIDES } from '../game/words';
import { InviteDialog } from '../live/invite_dialog';
import { Button, Choices, Dialog } from '../ui/controls';
import { RulesFields } from '../ui/rules_fields';
import { game_like, new_game } from './play';

export function NewGameDialog({ app, on_close }: { app: App; on_close: () => void }) {
  const { catalogue } = app.context.library;
  const { players, rules: last_rules, opening: last_opening } = game_like(app.play.game);
  const [opponent, set_opponent] = useState(players.o === HUMAN ? players.x : players.o);
  const [side, set_side] = useState<string>(lone_human(players) ?? 'x');
  const [rules, set_rules] = useState(last_rules);
  const [opening, set_opening] = useState(last_opening?.rule ?? 'free');
  const [invites, set_invites] = useState(false);
  if (invites) return <InviteDialog app={app} on_close={on_close} />;

  const start = () => {
    on_close();
    app.start_game(
      new_game(rules, side === 'x' ? { x: HUMAN, o: opponent } : { x: opponent, o: HUMAN }, opening),
    );
  };

  return (
    <Dialog title="New game" on_close={on_close} submit={{ label: 'Start game', run: start }}>
      {app.live.is_offered && (
        <Button icon="friend" label="Play a friend, live" on_press={() => set_invites(true)} />
      )}
      <Choices
        legend="Opponent"
        look="cards"
        value={opponent}
        on_change={set_opponent}
        options={[
          { value: HUMAN, label: 'A friend', detail: 'On this device, or by sending a link' },
          ...catalogue.levels.map(({ name, description }) => ({
            value: name,
            label: capitalised(name),
            detail: description,
          })),
        ]}
      />
      {opponent !== HUMAN && (
        <Choices
          legend="You play"
          look="segments"
          value={side}
          on_change={set_side}
          options={SIDES.map((player) => ({
            value: player,
            label: (
              <>
                <DiscIcon player={player} /> {player === 'x' ? 'First' : 'Second'}
              </>
            ),
          }))}
        />
      )}
      <RulesFields catalogue={catalogue} {...{ rules, set_rules, opening, set_opening }} />
      {rules.connect > Math.max(rules.width, rules.height) && (
        <p class="quiet">No line of {rules.connect} fits on this board, so every game is a draw.</p>
      )}
    </Dialog>
  );
}
