import { useSyncExternalStore } from 'react';

const INTERACTIONS = ['scroll', 'pointerdown', 'keydown'];

let inUse = false;

function watch(onChange: () => void): () => void {
  const stop = new AbortController();
  function onInteraction(): void {
    inUse = true;
    stop.abort();
    onChange();
  }
  if (!inUse)
    for (const type of INTERACTIONS)
      addEventListener(type, onInteraction, { passive: true, signal: stop.signal });
  return () => stop.abort();
}

/** True once the person has scrolled, touched or typed. Use it to preload code that a press may need. */
export function useInUse(): boolean {
  return useSyncExternalStore(
    watch,
    () => inUse,
    () => false,
  );
}
