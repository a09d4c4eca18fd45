import { useEffectEvent, useLayoutEffect } from 'react';

/** Listens to an input that another component renders. It stops before the input is removed, which would blur it. */
export function useInputEvent<Name extends keyof HTMLElementEventMap>(
  input: HTMLInputElement,
  name: Name,
  listener: (event: HTMLElementEventMap[Name]) => void,
): void {
  const onEvent = useEffectEvent(listener);
  useLayoutEffect(() => {
    const forward = (event: HTMLElementEventMap[Name]): void => onEvent(event);
    input.addEventListener(name, forward);
    return () => input.removeEventListener(name, forward);
  }, [input, name]);
}
