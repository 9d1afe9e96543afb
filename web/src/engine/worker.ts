// Serves one search at a time. A search never yields, so it cannot hear a message, and shared memory would
// need special headers from the host. It looks at its lifeline instead: a blob URL that the page revokes.

import create_search from '@wasm/search.mjs';
import search_url from '@wasm/search.wasm?url';
import { load_module, message_of, Refusal, type Call } from './module';
import type { FromWorker, ToWorker } from './protocol';

const LOOK_EVERY_MS = 80;

let lifeline: string | undefined;
let next_look = 0;
let stopped = false;

const send = (message: FromWorker) => postMessage(message);

function is_revoked(blob_url: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open('GET', blob_url, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

function should_stop(): boolean {
  if (stopped || lifeline === undefined || performance.now() < next_look) return stopped;
  stopped = is_revoked(lifeline);
  next_look = performance.now() + LOOK_EVERY_MS;
  return stopped;
}

const hooks = { should_stop, on_partial: (partial: unknown) => send({ kind: 'partial', partial }) };
const search_module = load_module(hooks, create_search, search_url);
/** The page's module, which the browser has already, stands in until the larger one has come. */
let any_module: Promise<Call> | undefined;
search_module.then(
  () => void (any_module = search_module),
  () => undefined,
);

async function serve(job: ToWorker): Promise<FromWorker> {
  try {
    const call = await (job.needs_no_solver ? (any_module ??= load_module(hooks)) : search_module);
    lifeline = job.lifeline;
    stopped = false;
    const result = call(job.op, job.request, job.bytes);
    return result === null ? { kind: 'stopped' } : { kind: 'done', result };
  } catch (error) {
    return { kind: error instanceof Refusal ? 'refused' : 'crashed', message: message_of(error) };
  }
}

addEventListener('message', (event: MessageEvent<ToWorker>) => void serve(event.data).then(send));
