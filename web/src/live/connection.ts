import type { Reply, Request } from './protocol';

const PING_MS = 15_000;
const ANSWER_MS = 6000;
const FIRST_RETRY_MS = 400;
const LAST_RETRY_MS = 4000;

interface Listener {
  /** Empty while there is no game yet. It lets a proxy choose among servers. */
  game: () => string;
  on_open: () => void;
  on_reply: (reply: Reply) => void;
  on_lost: () => void;
}

/** A WebSocket that comes back. One that a sleeping phone lost can look open for minutes, so silence counts too. */
export class Connection {
  private socket?: WebSocket;
  /** For the next try, the next ping or the end of patience: only one is ever ahead. */
  private timer?: ReturnType<typeof setTimeout>;
  private retry_ms = FIRST_RETRY_MS;
  private readonly ended = new AbortController();

  constructor(private readonly listener: Listener) {
    const { signal } = this.ended;
    const check = () => (this.socket ? this.send({ type: 'ping' }) : this.connect());
    addEventListener('online', check, { signal });
    addEventListener('pageshow', check, { signal });
    document.addEventListener('visibilitychange', check, { signal });
    this.after(0, () => this.connect());
  }

  /** Every request gets an answer. Nothing is sent while the socket is not open. */
  send(request: Request) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(request));
    this.after(ANSWER_MS, () => this.lose());
  }

  close() {
    this.ended.abort();
    this.hang_up();
  }

  private connect() {
    const url = new URL('live', location.href);
    url.protocol = url.protocol.replace('http', 'ws');
    if (this.listener.game()) url.searchParams.set('game', this.listener.game());
    this.socket = new WebSocket(url);
    this.socket.onopen = () => this.listener.on_open();
    this.socket.onclose = () => this.lose();
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      const reply = JSON.parse(data) as Reply;
      if (reply.type === 'update') this.retry_ms = FIRST_RETRY_MS;
      this.after(PING_MS, () => this.send({ type: 'ping' }));
      this.listener.on_reply(reply);
    };
    this.after(2 * ANSWER_MS, () => this.lose());
  }

  private lose() {
    this.hang_up();
    // Spread out, or everybody would come back to a restarted server in the same moment.
    this.after(this.retry_ms * (0.5 + Math.random() / 2), () => this.connect());
    this.retry_ms = Math.min(1.5 * this.retry_ms, LAST_RETRY_MS);
    this.listener.on_lost();
  }

  private hang_up() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(ms: number, action: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
