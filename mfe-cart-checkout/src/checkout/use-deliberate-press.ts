import { useEffect, useRef, useState, type ComponentProps, type MouseEvent } from 'react';

const ARRIVAL_PAUSE_MS = 600;

/** True until the page has been on screen, with no press, for long enough to be seen. */
function useJustArrived(): boolean {
  const [justArrived, setJustArrived] = useState(true);
  useEffect(() => {
    if (!justArrived) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const restart = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => setJustArrived(false), ARRIVAL_PAUSE_MS);
    };
    // Enable it at once for keyboard users, since Tab would skip a disabled button.
    const endOnTab = ({ key }: KeyboardEvent): void => {
      if (key === 'Tab') setJustArrived(false);
    };
    restart();
    document.addEventListener('keydown', endOnTab);
    document.addEventListener('pointerdown', restart);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('keydown', endOnTab);
      document.removeEventListener('pointerdown', restart);
    };
  }, [justArrived]);
  return justArrived;
}

/**
 * Props for a button that must act only on what the person has seen. `shown` changes whenever that does.
 * On a slow network the button arrives under a finger that is still pressing Checkout, so it starts disabled.
 * A press in a background window also refreshes the page, so a press during which `shown` changes is ignored.
 */
export function useDeliberatePress(
  shown: string,
  onPress: (button: HTMLButtonElement) => void,
): Pick<ComponentProps<'button'>, 'disabled' | 'onPointerDown' | 'onClick'> {
  const shownAtPress = useRef<string | null>(null);
  return {
    disabled: useJustArrived(),
    onPointerDown: () => {
      shownAtPress.current = shown;
    },
    onClick: ({ detail: clicks, currentTarget }: MouseEvent<HTMLButtonElement>) => {
      const changed = clicks > 0 && (shownAtPress.current ?? shown) !== shown;
      shownAtPress.current = null;
      // The second click of a double click must not accept what the first brought up.
      if (!changed && clicks <= 1) onPress(currentTarget);
    },
  };
}
