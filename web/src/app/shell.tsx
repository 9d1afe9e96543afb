import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { mute_sounds } from '../board/sounds';
import { capitalised } from '../game/words';
import { TABS } from '../router/views';
import { Busy, Button } from '../ui/controls';
import { Icon } from '../ui/icon';
import type { App } from './app';
import type { Messages } from './messages';

const dark_system = matchMedia('(prefers-color-scheme: dark)');
const system_is_dark = signal(dark_system.matches);
dark_system.addEventListener('change', (event) => (system_is_dark.value = event.matches));

/** Switching to the system's own theme goes back to following the system. */
function ThemeSwitch({ app }: { app: App }) {
  const { settings } = app.context;
  const system = system_is_dark.value ? 'dark' : 'light';
  const theme = settings.value.theme ?? system;
  const other = theme === 'dark' ? 'light' : 'dark';
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    const page = getComputedStyle(document.documentElement).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', page);
  }, [theme]);
  const flip = () => settings.update((old) => ({ ...old, theme: other === system ? null : other }));
  return (
    <Button
      kind="icon"
      icon={other === 'dark' ? 'moon' : 'sun'}
      label={`Use the ${other} theme`}
      on_press={flip}
    />
  );
}

function SoundSwitch({ app }: { app: App }) {
  const { settings } = app.context;
  const muted = settings.value.muted === true;
  useLayoutEffect(() => void mute_sounds(muted), [muted]);
  const flip = () => settings.update((old) => ({ ...old, muted: !muted }));
  return (
    <Button
      kind="icon"
      icon={muted ? 'mute' : 'sound'}
      label={`Turn sounds ${muted ? 'on' : 'off'}`}
      on_press={flip}
    />
  );
}

function Notices({ messages }: { messages: Messages }) {
  return (
    <div class="notices" role="alert">
      {messages.notices.value.map(({ topic, text, action, choices = action ? [action] : [] }) => {
        const dismiss = () => messages.dismiss(topic);
        const act = (run: () => void) => () => {
          dismiss();
          run();
        };
        return (
          <div class="notice" key={text}>
            <p>{text}</p>
            {choices.map(({ label, run }) => (
              <Button key={label} label={label} on_press={act(run)} />
            ))}
            <Button kind="icon" icon="close" label="Dismiss" on_press={dismiss} />
          </div>
        );
      })}
    </div>
  );
}

const Announcements = ({ messages }: { messages: Messages }) => (
  <div class="unseen" role="log" aria-live="polite" aria-label="Announcements">
    {messages.announcements.value.map(({ number, text }) => (
      <p key={number}>{text}</p>
    ))}
  </div>
);

/** In place of a view that has not arrived. A browser fetches a script again only after a reload. */
const Missing = ({ has_failed }: { has_failed: boolean }) => (
  <div class="sheet">
    {!has_failed ? (
      <Busy>Loading…</Busy>
    ) : (
      <>
        <p role="alert">This part of the page did not load. Check your connection, and reload.</p>
        <Button kind="primary" label="Reload" on_press={() => location.reload()} />
      </>
    )}
  </div>
);

export function Shell({ app }: { app: App }) {
  const view = app.router.view.value;
  const Screen = app.router.screens.value[view];
  const main = useRef<HTMLElement>(null);
  const first_view = useRef(true);
  const topic = app.live.call ?? capitalised(view);
  useLayoutEffect(() => {
    document.title = topic === 'Play' ? 'Connect Four' : `${topic} · Connect Four`;
  }, [topic]);
  useLayoutEffect(() => {
    // The control that led here may have gone with the last view.
    if (!first_view.current && document.activeElement === document.body) main.current?.focus();
    main.current?.scrollTo(0, 0);
    first_view.current = false;
  }, [view]);

  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" /> Connect Four
        </h1>
        <nav aria-label="Views">
          {TABS.map((name) => (
            <button
              type="button"
              aria-current={name === app.router.tab ? 'page' : undefined}
              onClick={() => app.go(name)}
            >
              <Icon name={name} />
              {capitalised(name)}
            </button>
          ))}
        </nav>
        <div class="switches">
          <SoundSwitch app={app} />
          <ThemeSwitch app={app} />
        </div>
      </header>
      <Notices messages={app.context.messages} />
      <main
        ref={main}
        aria-busy={Screen === undefined}
        tabIndex={-1}
        aria-label={capitalised(view)}
        data-book={app.context.book.value}
      >
        {Screen ? <Screen app={app} /> : <Missing has_failed={Screen === null} />}
      </main>
      <Announcements messages={app.context.messages} />
    </>
  );
}
