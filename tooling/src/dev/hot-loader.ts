import type { LoaderContext } from 'webpack';

/**
 * Wraps a page or a widget, so that an edit redraws it. A running shop has React's production build, in which
 * React Refresh cannot work, so the component's own state starts again.
 */
export default function hotLoader(this: LoaderContext<unknown>): string {
  const source = JSON.stringify(this.resourcePath);
  return `
    import { createElement, useSyncExternalStore } from 'react';
    import Latest from ${source};
    const watchers = new Set();
    import.meta.webpackHot.accept(${source}, () => watchers.forEach((onChange) => onChange()));
    const watch = (onChange) => (watchers.add(onChange), () => watchers.delete(onChange));
    export default (props) => createElement(useSyncExternalStore(watch, () => Latest), props);`;
}
