import create_page from '@wasm/page.mjs';
import page_url from '@wasm/page.wasm?url';

interface Exports {
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _connect4_reserve(size: number): number;
  _connect4_call(request_size: number): number;
}

interface Hooks {
  should_stop?: () => boolean;
  on_partial?: (partial: unknown) => void;
}

export type ModuleFactory = (options: Hooks & { wasmBinary: ArrayBuffer }) => Promise<Exports>;
export type Call = (op: string, request: object, bytes?: Uint8Array) => unknown;

/** Input that was turned down, with a message fit to show. */
export class Refusal extends Error {}

export const message_of = (error: unknown) => (error instanceof Error ? error.message : String(error));

export async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

/** Starts a copy of a module of bindings/wasm, by default the page's. Its calls throw Refusal. */
export async function load_module(hooks: Hooks = {}, create = create_page, url = page_url): Promise<Call> {
  // Fetched here, since streaming it in would need the host to know the type of .wasm files.
  const module = await create({ ...hooks, wasmBinary: await download(url) });
  return (op, request, bytes = new Uint8Array()) => {
    const json = new TextEncoder().encode(JSON.stringify({ ...request, op }));
    const address = module._connect4_reserve(json.length + bytes.length);
    if (address === 0) throw new Refusal('it is too large');
    module.HEAPU8.set(json, address);
    module.HEAPU8.set(bytes, address + json.length);
    const text = module.UTF8ToString(module._connect4_call(json.length));
    const reply = JSON.parse(text) as { result?: unknown; error?: string };
    if (reply.error !== undefined) throw new Refusal(reply.error);
    return reply.result;
  };
}
