const DOUBLE_PRESS_MS = 500;
/** How far a finger's second tap may land from its first. */
const SAME_SPOT_PX = 24;
const CONTROLS = 'a,button,input,select,textarea,label,summary,[role=button]';

interface Press {
  at: number;
  x: number;
  y: number;
  control: Element;
  /** The positions of nearby controls. One that has not moved still accepts a quick second press. */
  neighbours: Map<Element, string>;
}

function controlOf(element: Element): Element {
  return element.closest(CONTROLS) ?? element;
}

function positionOf(control: Element): string {
  const { left, top } = control.getBoundingClientRect();
  return `${left} ${top}`;
}

function controlsAround(x: number, y: number): Map<Element, string> {
  const steps = [-SAME_SPOT_PX, 0, SAME_SPOT_PX];
  const found = steps.flatMap((dx) => steps.map((dy) => document.elementFromPoint(x + dx, y + dy)));
  const controls = found.flatMap((element) => (element ? [controlOf(element)] : []));
  return new Map(controls.map((control) => [control, positionOf(control)]));
}

/**
 * Drops the second press of a double click or tap when the first has brought another control under the pointer,
 * such as the next row's Remove or the next page's main button. It covers every bundle.
 */
export function ignoreStrayPresses(): void {
  let last: Press | undefined;

  function isStray({ timeStamp, clientX, clientY }: MouseEvent, control: Element): boolean {
    if (!last || timeStamp - last.at > DOUBLE_PRESS_MS) return false;
    const sameSpot = Math.hypot(clientX - last.x, clientY - last.y) <= SAME_SPOT_PX;
    // A label passes its click on to its input.
    const passedOn = last.control instanceof HTMLLabelElement && last.control.control === control;
    return (
      sameSpot &&
      !passedOn &&
      control !== last.control &&
      last.neighbours.get(control) !== positionOf(control)
    );
  }

  function onClick(event: MouseEvent): void {
    // A click from the keyboard or from a script has no pointer.
    if (!event.isTrusted || event.detail === 0) return;
    const control = controlOf(event.target as Element);
    if (last && isStray(event, control)) {
      last.at = event.timeStamp;
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const { timeStamp: at, clientX: x, clientY: y } = event;
    last = { at, x, y, control, neighbours: controlsAround(x, y) };
  }

  addEventListener('click', onClick, true);
}
