import { render, type ComponentChild } from 'preact';
import { App } from './app/app';
import { Context } from './app/context';
import { Shell } from './app/shell';
import { Library } from './engine/library';
import { message_of } from './engine/module';
import { guard_input } from './ui/input_guards';
import './styles/theme.css';
import './styles/layout.css';
import './styles/controls.css';
import './board/board.css';
import './board/marks.css';
import './styles/dialog.css';
import './styles/views.css';
import './styles/coach.css';
import './review/graph.css';
import './games/games.css';
import './live/live.css';
import './learn/learn.css';

async function keep_for_offline_use() {
  try {
    await navigator.serviceWorker.register('sw.js');
    // A forced reload goes round the worker, which must not fall back from the release that it showed.
    if (!navigator.serviceWorker.controller)
      (await navigator.serviceWorker.ready).active?.postMessage('update');
  } catch {
    // Plain http and blocked storage allow no service worker. The page works the same while online.
  }
}

async function start(root: HTMLElement) {
  const show = (page: ComponentChild) => {
    root.replaceChildren();
    render(page, root);
  };
  try {
    const context = new Context(await Library.load());
    const app = new App(context);
    context.searcher.warm_up();
    context.load_book();
    await app.start();
    guard_input();
    show(<Shell app={app} />);
  } catch (error) {
    show(
      <p class="failure" role="alert">
        Connect Four could not start: {message_of(error)}. Reload to try again. It needs at least Chrome 108,
        Firefox 121 or Safari 16.4.
      </p>,
    );
  }
  await keep_for_offline_use();
}

void start(document.getElementById('app') ?? document.body);
