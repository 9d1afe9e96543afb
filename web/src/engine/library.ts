import { load_module, Refusal, type Call } from './module';
import type { Catalogue, Line, Position, Reading, Rules, RulesOps } from './protocol';

/** The module takes only UTF-8. A byte order mark tells UTF-16 apart. */
function as_utf8(bytes: Uint8Array) {
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextEncoder().encode(new TextDecoder(encoding).decode(bytes));
}

/** Refuses a board that either side may have begun. Each of `sides` will do as the `to_move` of `read`. */
export class TurnInDoubt extends Refusal {
  constructor(
    doubt: string,
    readonly sides: string[],
  ) {
    super(`${doubt}, so whose turn it is cannot be told`);
  }
}

/** The rules, the formats and the flows of a game and a puzzle. Every call is instant, and throws Refusal for bad input. */
export class Library {
  readonly catalogue: Catalogue;

  private constructor(private readonly module: Call) {
    this.catalogue = this.call('catalogue', {});
  }

  static async load(): Promise<Library> {
    return new Library(await load_module());
  }

  call<Op extends keyof RulesOps>(op: Op, request: RulesOps[Op]['request'], bytes?: Uint8Array) {
    return this.module(op, request, bytes && as_utf8(bytes)) as RulesOps[Op]['result'];
  }

  /** The position after the first `ply` moves of a line, and then `more`. */
  position({ rules, columns }: Line, ply = columns.length, more: number[] = []): Position {
    return this.call('position', { rules, columns: [...columns.slice(0, ply), ...more] });
  }

  /** The link anywhere in a text. `rules` are for another site's. */
  link_in(text: string, rules = this.catalogue.standard) {
    return this.call('read_link', { text, rules });
  }

  /** A saved game, a replay, a list of moves or a drawn board. `rules` are for a text without any. */
  read(bytes: Uint8Array, rules: Rules, to_move?: string): Reading {
    const most = this.catalogue.max_file_bytes;
    if (bytes.length > most) throw new Refusal(`it is larger than ${most >> 20} MB`);
    const reading = this.call('read_text', { rules, to_move }, bytes);
    if ('sides' in reading) throw new TurnInDoubt(reading.doubt, reading.sides);
    if (!reading.order_known) reading.game.made_up = reading.game.columns.length;
    return reading;
  }
}
