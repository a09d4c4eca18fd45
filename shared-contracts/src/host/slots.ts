import { createContext, createElement, type ComponentType, type ReactNode, type Ref } from 'react';
import type { PageWidget } from '../page/page-data';

export interface WidgetHostProps {
  widget: PageWidget;
  /** The slot's props as JSON, so that each widget gets its own copy. */
  json: string;
}

interface WidgetFrameProps {
  widget: PageWidget;
  busy?: boolean;
  ref?: Ref<HTMLDivElement>;
  children?: ReactNode;
}

/** The room that a widget has reserved. An SVG holds it open, since the page's CSP forbids a style attribute. */
export function WidgetFrame({ widget, busy, ref, children }: WidgetFrameProps): ReactNode {
  return createElement(
    'div',
    {
      ref,
      className: 'haat-widget',
      'aria-busy': busy,
      'data-widget': widget.bundle + widget.module.slice(1),
    },
    createElement('svg', { width: 0, height: widget.height ?? 0, 'aria-hidden': true }),
    createElement('div', null, children),
  );
}

/** The shell gives the page's widgets, and the component that loads one. A first paint draws only their frames. */
export const SlotsContext = createContext<{ widgets: PageWidget[]; Host: ComponentType<WidgetHostProps> }>({
  widgets: [],
  Host: WidgetFrame,
});
