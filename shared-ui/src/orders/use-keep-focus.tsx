import { useEffect } from 'react';

/**
 * A change to an order can remove the very button that made it, such as Cancel Order. The focus then goes to the
 * nearest element around it that is still there, so the keyboard does not start again from the top of the page.
 */
export function useKeepFocus(): void {
  useEffect(() => {
    let path: HTMLElement[] = [];

    function remember(event: FocusEvent): void {
      const elements = event.composedPath().filter((target) => target instanceof HTMLElement);
      // A dialog stands outside the page, and returns the focus to the button that opened it.
      if (elements[0]?.closest('main')) path = elements;
    }

    const observer = new MutationObserver(() => {
      const nearest = path.find((element) => element.isConnected);
      if (!nearest || nearest === path[0] || document.activeElement !== document.body) return;
      nearest.tabIndex = -1;
      nearest.focus({ preventScroll: true });
    });
    document.addEventListener('focusin', remember);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      document.removeEventListener('focusin', remember);
      observer.disconnect();
    };
  }, []);
}
