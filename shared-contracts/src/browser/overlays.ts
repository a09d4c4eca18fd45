import { openOverlays } from '../host/open-overlays';

/** Tells the shell that a drawer or dialog is open, so that Back calls `close`. Call the result once it has closed. */
export function registerOverlay(close: () => void): () => void {
  const overlay = { close };
  openOverlays.next([...openOverlays.value, overlay]);
  return () => openOverlays.next(openOverlays.value.filter((other) => other !== overlay));
}
