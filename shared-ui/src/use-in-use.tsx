import { useSyncExternalStore } from 'react';

const INTERACTIONS = ['scroll', 'pointerdown', 'keydown'];
/** A press or a key has the network and the phone to itself for this long. It may well lead to another page. */
const AFTER_PRESS_MS = 1_000;

let inUse = false;

/** Calls back once the page is in use. Returns a function that cancels it. */
export function watchForUse(onUse: () => void): () => void {
  const stop = new AbortController();
  function use(): void {
    inUse = true;
    if (!stop.signal.aborted) onUse();
    stop.abort();
  }
  const onInteraction = ({ type }: Event): void =>
    void setTimeout(use, type === 'scroll' ? 0 : AFTER_PRESS_MS);
  if (!inUse)
    for (const type of INTERACTIONS)
      addEventListener(type, onInteraction, { passive: true, signal: stop.signal });
  return () => stop.abort();
}

/** True once the person has scrolled, touched or typed. Use it to preload code that a press may need. */
export function useInUse(): boolean {
  return useSyncExternalStore(
    watchForUse,
    () => inUse,
    () => false,
  );
}
