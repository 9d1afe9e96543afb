import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** A TCP proxy on the loopback address, in front of a server there, that can delay, stall and cut. */
export class BadLine {
  url = '';
  delay_ms = 0;
  private readonly sockets = new Set<Socket>();
  private readonly stalled_until = new WeakMap<Socket, number>();
  private readonly proxy = createServer((near) => {
    const far = connect(Number(new URL(this.server).port), '127.0.0.1');
    this.pass(near, far);
    this.pass(far, near);
  });

  constructor(private readonly server: string) {}

  async start() {
    await once(this.proxy.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.proxy.address() as AddressInfo).port}/`;
  }

  /** The connections that there are stay open, but nothing gets through. New ones work. */
  stall(ms = Infinity) {
    for (const socket of this.sockets) this.stalled_until.set(socket, Date.now() + ms);
  }

  cut() {
    for (const socket of this.sockets) socket.destroy();
  }

  stop() {
    this.proxy.close();
    this.cut();
  }

  private pass(from: Socket, to: Socket) {
    let queue = Promise.resolve();
    const later = (action: () => void) => {
      const due = Date.now() + this.delay_ms;
      queue = queue.then(async () => {
        while (!to.destroyed && Date.now() < Math.max(due, this.stalled_until.get(from) ?? 0))
          await sleep(20);
        action();
      });
    };
    this.sockets.add(from);
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('error', () => undefined);
    from.on('close', () => {
      this.sockets.delete(from);
      later(() => to.end());
    });
  }
}
