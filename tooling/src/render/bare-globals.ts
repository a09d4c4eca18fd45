/** The sandbox has only the language. This adds what libraries expect to find, with no power behind any of it. */

import 'core-js/actual/url';
import 'core-js/actual/url-search-params';

const nothing = (): undefined => undefined;

class Inert {
  readonly signal = { aborted: false, addEventListener: nothing, removeEventListener: nothing };
  readonly port1 = {};
  readonly port2 = { postMessage: nothing };
  readonly abort = nothing;
  readonly encode = nothing;
}

Object.assign(globalThis, {
  // A render never waits, so no timer fires.
  setTimeout: nothing,
  clearTimeout: nothing,
  setInterval: nothing,
  clearInterval: nothing,
  queueMicrotask: (task: () => void) => void Promise.resolve().then(task),
  AbortController: Inert,
  Blob: class extends Inert {},
  MessageChannel: Inert,
  TextEncoder: Inert,
});
