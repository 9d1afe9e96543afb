import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icon';

interface ButtonProps {
  label: string;
  on_press: () => void;
  icon?: IconName;
  kind?: 'plain' | 'primary' | 'tool' | 'icon';
  enabled?: boolean;
  /** For a screen reader, where the label alone would not tell one button from another. */
  name?: string;
  shortcut?: string;
  /** For a switch. */
  pressed?: boolean;
}

/** A button that is not enabled keeps the focus, so that a keyboard never loses its place. */
export function Button({
  label,
  on_press,
  icon,
  kind = 'plain',
  enabled = true,
  name,
  shortcut,
  pressed,
}: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-disabled={!enabled}
      aria-label={name ?? (kind === 'icon' ? label : undefined)}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      title={shortcut ? `${label} (${shortcut})` : kind === 'icon' ? label : undefined}
      onClick={enabled ? on_press : undefined}
    >
      {icon && <Icon name={icon} />}
      {kind !== 'icon' && label}
    </button>
  );
}

interface DialogProps {
  title: string;
  on_close: () => void;
  /** The one thing that the dialog does, also on Enter. */
  submit?: { label: string; run: () => void };
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, on_close, submit, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('input:checked')?.focus();
    // Closing, unlike removing, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      // A dialog that has been replaced closes too, and must not take the next one with it.
      onClose={({ currentTarget }) => currentTarget.isConnected && on_close()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          submit?.run();
        }}
      >
        <h2 id={heading}>{title}</h2>
        {children}
        {submit && <button class="button primary submit">{submit.label}</button>}
        <Button kind="icon" icon="close" label="Close" on_press={on_close} />
      </form>
    </dialog>
  );
}

interface ChoicesProps {
  legend: string;
  value: string;
  options: { value: string; label: ComponentChildren; detail?: string }[];
  on_change: (value: string) => void;
  look: 'cards' | 'segments';
}

export function Choices({ legend, value, options, on_change, look }: ChoicesProps) {
  const group = useId();
  return (
    <fieldset class={`choices ${look}`}>
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={group}
              checked={option.value === value}
              onChange={() => on_change(option.value)}
            />
            <b>{option.label}</b>
            {option.detail && <small>{option.detail}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export const Busy = ({ children }: { children: ComponentChildren }) => (
  <p class="busy">
    <span class="spinner" />
    {children}
  </p>
);

interface StepperProps {
  ply: number;
  plies: number;
  go_to: (ply: number) => void;
}

export const Stepper = ({ ply, plies, go_to }: StepperProps) => (
  <>
    <Button kind="tool" icon="first" label="Start" enabled={ply > 0} on_press={() => go_to(0)} />
    <Button
      kind="tool"
      icon="back"
      label="Back"
      shortcut="["
      enabled={ply > 0}
      on_press={() => go_to(ply - 1)}
    />
    <Button
      kind="tool"
      icon="forward"
      label="Next"
      shortcut="]"
      enabled={ply < plies}
      on_press={() => go_to(ply + 1)}
    />
    <Button kind="tool" icon="last" label="End" enabled={ply < plies} on_press={() => go_to(plies)} />
  </>
);
