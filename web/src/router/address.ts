const RETRY_MS = 1000;

/**
 * The address bar and the browser's history. Browsers turn down more than a few changes a second, Safari with
 * an error and others in silence, so a change that did not take is made again later.
 */
export class Address {
  private new_entry = false;
  private written = '';
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** `follow` is called when the user goes to another entry, or types another address. */
  constructor(follow: () => void) {
    addEventListener('popstate', () => {
      clearTimeout(this.retry);
      this.new_entry = false;
      this.written = '';
      follow();
    });
  }

  /** Makes the next write add an entry, instead of replacing the current one. */
  add_entry() {
    this.new_entry = true;
  }

  write(hash: string, state: object) {
    clearTimeout(this.retry);
    const url = new URL(hash, location.href).href;
    const wanted = JSON.stringify(state);
    if (!this.new_entry && url === location.href && wanted === this.written) return;
    try {
      history[this.new_entry ? 'pushState' : 'replaceState'](state, '', url);
    } catch {
      // Tried again below.
    }
    if (url === location.href && JSON.stringify(history.state) === wanted) {
      this.new_entry = false;
      this.written = wanted;
    } else {
      this.retry = setTimeout(() => this.write(hash, state), RETRY_MS);
    }
  }
}
