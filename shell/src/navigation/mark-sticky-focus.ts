/** Tells the theme when the focus is in a sticky bar. `:root:has()` could, but it searches the whole page at each change. */
export function markStickyFocus(): void {
  document.addEventListener('focusin', ({ target }) => {
    const inBar = target instanceof Element && target.closest('header, [data-sticky]') !== null;
    document.documentElement.toggleAttribute('data-sticky-focus', inBar);
  });
}
