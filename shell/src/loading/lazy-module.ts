import { useEffect, useSyncExternalStore } from 'react';
import { BehaviorSubject, filter, take } from 'rxjs';

/** With the page's own load time, this tells the user of a stalled module within eight seconds. */
export const LATE_AFTER_MS = 6_000;

export type LoadState<Value> =
  | { status: 'idle' | 'loading' }
  /** Still loading, but it has taken too long. It may yet arrive. */
  | { status: 'late' }
  | { status: 'failed'; error: unknown }
  | { status: 'ready'; value: Value };

export interface LazyModule<Value> {
  state$: BehaviorSubject<LoadState<Value>>;
  /** Loads it, unless it is loaded or loading. After a failure it tries again. */
  load: () => void;
  watch: (onChange: () => void) => () => void;
}

/** A module's default export, fetched on demand. Unlike `React.lazy`, it can be late, and can recover. */
export function lazyModule<Value>(fetchModule: () => Promise<{ default: Value }>): LazyModule<Value> {
  const state$ = new BehaviorSubject<LoadState<Value>>({ status: 'idle' });

  function load(): void {
    if (state$.value.status !== 'idle' && state$.value.status !== 'failed') return;
    state$.next({ status: 'loading' });
    const timer = setTimeout(() => state$.next({ status: 'late' }), LATE_AFTER_MS);
    const settle = (state: LoadState<Value>): void => {
      clearTimeout(timer);
      state$.next(state);
    };
    fetchModule().then(
      (module) => settle({ status: 'ready', value: module.default }),
      (error: unknown) => settle({ status: 'failed', error }),
    );
  }

  function watch(onChange: () => void): () => void {
    const subscription = state$.subscribe(onChange);
    return () => subscription.unsubscribe();
  }

  return { state$, load, watch };
}

/** Loads the module, and calls back once, when it has loaded, has failed or is late. */
export function whenSettled<Value>(module: LazyModule<Value>, then: (state: LoadState<Value>) => void): void {
  module.load();
  module.state$
    .pipe(
      filter(({ status }) => status !== 'loading'),
      take(1),
    )
    .subscribe(then);
}

/** Loads the module each time that `wanted` turns true. */
export function useLazyModule<Value>(module: LazyModule<Value>, wanted = true): LoadState<Value> {
  useEffect(() => {
    if (wanted) module.load();
  }, [module, wanted]);
  const read = (): LoadState<Value> => module.state$.value;
  return useSyncExternalStore(module.watch, read, read);
}
