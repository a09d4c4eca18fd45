/** Browsers report this as an error, yet it only means that a resize will be handled a frame later. */
export function ignoreResizeObserverLoops(): void {
  window.addEventListener('error', (event) => {
    if (!event.message?.startsWith('ResizeObserver loop')) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
}
