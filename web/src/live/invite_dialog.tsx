import { useState } from 'preact/hooks';
import type { App } from '../app/app';
import { Choices, Dialog } from '../ui/controls';
import { RulesFields } from '../ui/rules_fields';
import type { TimeControl } from './protocol';

const MOST_NAME_CHARACTERS = 24;

const control = (minutes: number, seconds: number) => ({
  initial: minutes * 60_000,
  increment: seconds * 1000,
});
const CLOCKS = [
  null,
  control(1, 0),
  control(1, 2),
  control(3, 2),
  control(5, 3),
  control(10, 5),
  control(30, 0),
];

export function control_words(clock: TimeControl | null): string {
  if (!clock) return 'No clock';
  const each = clock.initial % 60_000 === 0 ? `${clock.initial / 60_000} min` : `${clock.initial / 1000} s`;
  return clock.increment === 0 ? each : `${each} + ${clock.increment / 1000} s a move`;
}

export const NameField = ({ name, set_name }: { name: string; set_name: (name: string) => void }) => (
  <label class="field">
    <span>Your name, if you like</span>
    <input
      type="text"
      autocomplete="nickname"
      maxLength={MOST_NAME_CHARACTERS}
      value={name}
      onInput={(event) => set_name(event.currentTarget.value)}
    />
  </label>
);

export function InviteDialog({ app, on_close }: { app: App; on_close: () => void }) {
  const [name, set_name] = useState(app.live.seats.last_name);
  const [side, set_side] = useState('x');
  const [clock, set_clock] = useState(0);
  const [rules, set_rules] = useState(app.play.game.rules);
  const [opening, set_opening] = useState(app.play.game.opening?.rule ?? 'free');

  const invite = () => {
    on_close();
    const is_first = side === 'random' ? Math.random() < 0.5 : side === 'x';
    app.open_live({ name, side: is_first ? 'x' : 'o', rules, opening, clock: CLOCKS[clock] ?? null });
  };

  return (
    <Dialog title="Play a friend" on_close={on_close} submit={{ label: 'Get the link', run: invite }}>
      <NameField name={name} set_name={set_name} />
      <Choices
        legend="You play"
        look="segments"
        value={side}
        on_change={set_side}
        options={[
          { value: 'x', label: 'First' },
          { value: 'o', label: 'Second' },
          { value: 'random', label: 'Either' },
        ]}
      />
      <label class="field">
        <span>Clock</span>
        <select value={clock} onChange={(event) => set_clock(Number(event.currentTarget.value))}>
          {CLOCKS.map((each, index) => (
            <option value={index}>{control_words(each)}</option>
          ))}
        </select>
      </label>
      <RulesFields
        catalogue={app.context.library.catalogue}
        {...{ rules, set_rules, opening, set_opening }}
      />
    </Dialog>
  );
}
