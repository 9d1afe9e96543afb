import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@playwright/test';
import { PROGRAM } from './paths';

/** The terminal program, running beside the test with a data folder of that name. */
export class Running {
  output = '';
  private readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<unknown>;

  constructor(folder: string, args: string[]) {
    const home = test.info().outputPath(folder);
    this.child = spawn(PROGRAM, args, { env: { HOME: home, XDG_DATA_HOME: home } });
    this.child.stdout.on('data', (bytes: Buffer) => (this.output += bytes.toString()));
    this.child.stderr.resume();
    this.ended = once(this.child, 'close');
  }

  async first_line(): Promise<string> {
    await this.says('\n');
    return this.output.slice(0, this.output.indexOf('\n'));
  }

  async says(text: string) {
    await expect.poll(() => this.output).toContain(text);
  }

  type(...lines: string[]) {
    this.child.stdin.write(`${lines.join('\n')}\n`);
  }

  async kill() {
    this.child.kill('SIGKILL');
    await this.ended;
  }
}

/** `connect4 serve` on the loopback address, with the site that it finds by itself. */
export class LiveServer {
  url = '';
  private running?: Running;

  /** After a kill, it comes back on the same port. */
  async start() {
    this.running = new Running('server', ['serve', '--port', this.url ? new URL(this.url).port : '0']);
    this.url = `${await this.running.first_line()}/`;
  }

  /** Runs `serve` with options that end it, such as `--backup`. */
  async administer(...options: string[]) {
    await new Running('server', ['serve', ...options]).ended;
  }

  async kill() {
    await this.running?.kill();
  }
}
