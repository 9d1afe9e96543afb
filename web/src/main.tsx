import { render } from 'preact';
import { Library } from './engine/library';
import { message_of } from './engine/module';
import { App } from './model/app';
import { Context } from './model/context';
import { Shell } from './ui/shell';
import './styles/theme.css';
import './styles/layout.css';
import './styles/controls.css';
import './styles/board.css';
import './styles/dialog.css';
import './styles/views.css';
import './styles/coach.css';
import './styles/graph.css';
import './styles/games.css';

async function keep_for_offline_use() {
  try {
    await navigator.serviceWorker.register('sw.js');
  } catch {
    // Plain http and blocked storage allow no service worker. The page works the same while online.
  }
}

async function start(root: HTMLElement) {
  try {
    const context = new Context(await Library.load());
    const app = new App(context);
    context.searcher.warm_up();
    context.load_book();
    app.start();
    render(<Shell app={app} />, root);
  } catch (error) {
    render(
      <p class="failure" role="alert">
        Connect Four could not start: {message_of(error)}. Reload to try again. It needs a browser with
        WebAssembly SIMD.
      </p>,
      root,
    );
  }
  await keep_for_offline_use();
}

void start(document.getElementById('app') ?? document.body);
