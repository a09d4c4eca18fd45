import { useRef, useState, type ComponentProps, type MouseEvent } from 'react';

export const ZOOM_SCALE = 3.5;

/** A point in the picture, from 0 to 1 across and down. */
interface Point {
  x: number;
  y: number;
}

const CENTRE: Point = { x: 0.5, y: 0.5 };

const ARROW_STEPS: Record<string, Point> = {
  ArrowLeft: { x: -0.1, y: 0 },
  ArrowRight: { x: 0.1, y: 0 },
  ArrowUp: { x: 0, y: -0.1 },
  ArrowDown: { x: 0, y: 0.1 },
};

interface Zoom {
  zoomed: boolean;
  /** The point that stays still as the picture grows. */
  origin: Point;
  /** For a button that covers the picture. */
  controls: ComponentProps<'button'>;
}

function clamp({ x, y }: Point): Point {
  return { x: Math.min(1, Math.max(0, x)), y: Math.min(1, Math.max(0, y)) };
}

function pointOf({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

/** A mouse zooms by hovering. A tap or Enter zooms in and out, and a drag or the arrow keys move around. */
export function useZoom(): Zoom {
  const [zoomed, setZoomed] = useState(false);
  const [origin, setOrigin] = useState(CENTRE);
  const hovering = useRef(false);
  const finger = useRef(CENTRE);

  const zoomAt = (point: Point): void => {
    setOrigin(clamp(point));
    setZoomed(true);
  };
  const pan = (step: Point): void => setOrigin(({ x, y }) => clamp({ x: x + step.x, y: y + step.y }));

  const controls: Zoom['controls'] = {
    onPointerDown(event) {
      finger.current = pointOf(event);
    },
    onPointerMove(event) {
      const point = pointOf(event);
      hovering.current = event.pointerType === 'mouse';
      if (hovering.current) {
        zoomAt(point);
      } else if (zoomed && event.buttons !== 0) {
        // At this rate the picture stays under the finger.
        const rate = 1 / (ZOOM_SCALE - 1);
        pan({ x: (finger.current.x - point.x) * rate, y: (finger.current.y - point.y) * rate });
        finger.current = point;
      }
    },
    onPointerLeave(event) {
      hovering.current = false;
      if (event.pointerType === 'mouse') setZoomed(false);
    },
    onClick(event) {
      const byKeyboard = event.detail === 0;
      if (hovering.current && !byKeyboard) return;
      if (zoomed) setZoomed(false);
      else zoomAt(byKeyboard ? CENTRE : pointOf(event));
    },
    onKeyDown(event) {
      const step = ARROW_STEPS[event.key];
      if (event.key === 'Escape') setZoomed(false);
      if (!zoomed || !step) return;
      event.preventDefault();
      pan(step);
    },
    onBlur: () => setZoomed(false),
  };
  return { zoomed, origin, controls };
}
