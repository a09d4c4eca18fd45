import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { PATHS } from '@haat/shared-contracts/paths';
import { useSyncExternalStore } from 'react';

const PLAYED_KEY = 'haat:splash-played';
const PLAY_MS = 1_500;
const SLIDE_MS = 2_000;
/** The page beneath starts its own entrance this long after the slide starts. */
const COMPLETE_AFTER_MS = 1_000;

export type SplashPhase = 'playing' | 'sliding' | 'complete' | 'gone';

export interface SplashState {
  phase: () => SplashPhase;
  watch: (onChange: () => void) => () => void;
  skip: () => void;
}

/** True once per browser session. */
function isFirstInSession(): boolean {
  try {
    if (sessionStorage.getItem(PLAYED_KEY)) return false;
    sessionStorage.setItem(PLAYED_KEY, 'yes');
    return true;
  } catch {
    return false;
  }
}

/** The splash greets someone whose first page is the landing or the login page, unless they have begun to read it. */
export function startSplash(firstPath: string): SplashState {
  const isEntryPage = firstPath === PATHS.landing || firstPath === PATHS.login;
  const plays =
    isEntryPage &&
    window.scrollY === 0 &&
    !window.matchMedia('(prefers-reduced-motion: reduce)').matches &&
    isFirstInSession();
  const listeners = new Set<() => void>();
  let phase: SplashPhase = plays ? 'playing' : 'gone';

  function moveTo(next: SplashPhase): void {
    if (phase === 'gone') return;
    phase = next;
    listeners.forEach((listener) => listener());
  }

  if (plays) {
    setTimeout(moveTo, PLAY_MS, 'sliding');
    setTimeout(moveTo, PLAY_MS + COMPLETE_AFTER_MS, 'complete');
    setTimeout(moveTo, PLAY_MS + SLIDE_MS, 'gone');
  }

  return {
    phase: () => phase,
    watch(onChange) {
      listeners.add(onChange);
      return () => void listeners.delete(onChange);
    },
    skip: () => moveTo('gone'),
  };
}

let splash: SplashState | undefined;

const NO_SPLASH: SplashState = { phase: () => 'gone', watch: () => () => undefined, skip: () => undefined };

export function useSplash(): { phase: SplashPhase; skip: () => void } {
  const mayPlay = typeof document !== 'undefined' && shopFacts().store.look.welcome;
  splash ??= mayPlay ? startSplash(window.location.pathname) : NO_SPLASH;
  return { phase: useSyncExternalStore(splash.watch, splash.phase, NO_SPLASH.phase), skip: splash.skip };
}
