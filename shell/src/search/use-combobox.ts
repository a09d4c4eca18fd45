import { useId, useLayoutEffect, useState } from 'react';
import type { Option } from './suggestion-groups';
import { useInputEvent } from './use-input-event';

interface Combobox {
  listId: string;
  expanded: boolean;
  /** The option that the arrow keys have reached. */
  active: Option | undefined;
  idOf: (option: Option) => string;
}

/** Gives the input the keys and attributes of an ARIA combobox. The focus stays in the input. */
export function useCombobox(input: HTMLInputElement, text: string, options: Option[]): Combobox {
  const listId = useId();
  const [dismissed, setDismissed] = useState(false);
  const [activeKey, setActiveKey] = useState<string>();
  const [seenText, setSeenText] = useState(text);
  if (text !== seenText) {
    setSeenText(text);
    setDismissed(false);
    setActiveKey(undefined);
  }

  const expanded = !dismissed && options.length > 0;
  const active = options.find(({ key }) => key === activeKey);
  const idOf = ({ key }: Option): string => `${listId}${encodeURIComponent(key)}`;
  const activeId = active && idOf(active);

  function move(step: number): void {
    // Past either end is the typed text itself.
    const stops = [undefined, ...options];
    setActiveKey(stops[(stops.indexOf(active) + step + stops.length) % stops.length]?.key);
    setDismissed(false);
  }

  useInputEvent(input, 'click', () => setDismissed(false));
  useInputEvent(input, 'keydown', (event) => {
    if (event.isComposing) return;
    if (event.key === 'ArrowDown') move(1);
    else if (event.key === 'ArrowUp') move(-1);
    else if (event.key === 'Enter' && active) active.choose();
    else if (event.key === 'Escape' && expanded) {
      setDismissed(true);
      setActiveKey(undefined);
    } else return;
    event.preventDefault();
  });

  useLayoutEffect(() => {
    if (!expanded) return undefined;
    input.setAttribute('aria-expanded', 'true');
    input.setAttribute('aria-controls', listId);
    return () => {
      input.setAttribute('aria-expanded', 'false');
      input.removeAttribute('aria-controls');
    };
  }, [input, expanded, listId]);

  useLayoutEffect(() => {
    if (!activeId) return undefined;
    input.setAttribute('aria-activedescendant', activeId);
    document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
    return () => input.removeAttribute('aria-activedescendant');
  }, [input, activeId]);

  return { listId, expanded, active, idOf };
}
