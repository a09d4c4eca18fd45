/** Some browsers ignore the theme's scroll margin when the focused control is in the viewport but under a sticky bar. */
export function uncoverFocus(): void {
  document.addEventListener('focusin', ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.matches('main :focus-visible') || target.tabIndex < 0)
      return;
    const { left, width, top } = target.getBoundingClientRect();
    const bar = document
      .elementFromPoint(left + width / 2, Math.max(top, 0))
      ?.closest('header, [data-sticky]');
    if (bar && !bar.contains(target)) target.scrollIntoView();
  });
}
