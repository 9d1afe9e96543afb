// The coach's small parts that several views share.

import type { App } from '../app/app';
import type { Context } from '../app/context';
import type { Line, Position, Teaching } from '../engine/protocol';
import { Button } from './controls';
import { use_keys } from './keys';

/** Defines the terms that appear in `of` for the first time. */
export function NewTerms({ context, of, place }: { context: Context; of: Teaching; place?: string }) {
  const terms = context.glossary.new_in(of, place);
  return terms.length > 0 ? <p class="quiet terms">{terms.join(' ')}</p> : null;
}

export function WhyButton({ app, line }: { app: App; line: Line }) {
  const ask = () => app.explain(line);
  use_keys({ w: ask });
  return <Button icon="why" label="Show why" shortcut="W" on_press={ask} />;
}

export function ThreatsSwitch({ context: { settings }, kind }: { context: Context; kind?: 'tool' }) {
  const flip = () => settings.update((old) => ({ ...old, threats: !old.threats }));
  use_keys({ t: flip });
  const pressed = settings.value.threats === true;
  return <Button kind={kind} icon="threat" label="Threats" shortcut="T" pressed={pressed} on_press={flip} />;
}

export const overlay_of = ({ settings }: Context, position: Position) =>
  settings.value.threats ? position.threats : undefined;

/** What the overlay shows, in words. */
export function ThreatsNote({ context, position }: { context: Context; position: Position }) {
  if (!overlay_of(context, position) || position.result) return null;
  const { rules, columns } = position;
  const threats = context.library.call('threats', { rules, columns });
  return (
    <>
      <p class="terms">{threats.text}</p>
      <NewTerms context={context} of={threats} />
    </>
  );
}
