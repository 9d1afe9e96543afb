import { useLayoutEffect } from 'preact/hooks';

/** By `KeyboardEvent.key`, with letters in lower case. */
export type Keys = Record<string, (() => void) | undefined>;

export const is_typing = (event: Event) =>
  document.querySelector('dialog[open]') !== null ||
  (event.target instanceof Element && event.target.closest('input, textarea, select') !== null);

/** Page-wide keys, which give way to dialogs, fields, the browser's shortcuts and the focused control. */
export function use_keys(keys: Keys) {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || is_typing(event))
        return;
      const action = keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', press);
    return () => removeEventListener('keydown', press);
  });
}

export function stepping_keys(ply: number, plies: number, go_to: (ply: number) => void): Keys {
  const back = () => go_to(ply - 1);
  const next = () => go_to(ply + 1);
  return {
    ArrowLeft: back,
    ArrowRight: next,
    '[': back,
    ']': next,
    Home: () => go_to(0),
    End: () => go_to(plies),
  };
}

/** Puts the focus on the board's current column. */
export const focus_board = () => document.querySelector<HTMLElement>('.column[tabindex="0"]')?.focus();
