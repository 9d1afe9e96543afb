import { signal, type Signal } from '@preact/signals';
import type { Messages } from './messages';

const VERSION = 1;

export const is_object = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * A value kept in localStorage as {"version": 1, "data": ...}. When storage fails, that is reported once and
 * the value lives on in memory. Nothing that cannot be read is ever lost by a later write.
 */
export class Stored<T> {
  private readonly current: Signal<T>;
  /** What storage held when it was last read or written. */
  private seen: string | null = null;
  private writable = true;
  private static readonly reported = new Set<string>();

  constructor(
    private readonly key: string,
    initial: T,
    private readonly is_valid: (data: unknown) => data is T,
    private readonly messages: Messages,
  ) {
    this.current = signal(initial);
    this.read();
    addEventListener('storage', () => this.read());
  }

  get value(): T {
    return this.current.value;
  }

  /** Starts from what storage holds now, which another tab may have changed. */
  update(change: (value: T) => T) {
    this.read();
    this.current.value = change(this.current.peek());
    if (!this.writable) return;
    const text = JSON.stringify({ version: VERSION, data: this.current.peek() });
    try {
      localStorage.setItem(this.key, text);
      this.seen = text;
    } catch (error) {
      this.report_failure(error);
    }
  }

  private read() {
    try {
      const text = localStorage.getItem(this.key);
      if (text === this.seen) return;
      this.seen = text;
      if (text !== null) this.accept(text);
    } catch (error) {
      this.writable = false;
      this.report_failure(error);
    }
  }

  private accept(text: string) {
    const { version, data } = parse_object(text);
    if (version === VERSION && this.is_valid(data)) {
      this.current.value = data;
    } else if (typeof version === 'number' && version > VERSION) {
      this.writable = false;
      this.report(
        'A newer version of this page wrote your saved data. It is left alone, so nothing is saved.',
      );
    } else {
      localStorage.setItem(`${this.key}.damaged`, text);
      localStorage.removeItem(this.key);
      this.report('Some saved data was damaged and has been set aside.');
    }
  }

  private report_failure(error: unknown) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    this.report(`Browser storage is ${full ? 'full' : 'blocked'}, so games and results are not being saved.`);
  }

  private report(text: string) {
    if (Stored.reported.has(text)) return;
    Stored.reported.add(text);
    this.messages.notify({ topic: 'storage', text: `${text} You can still play.` });
  }
}

function parse_object(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    return is_object(value) ? value : {};
  } catch {
    return {};
  }
}
