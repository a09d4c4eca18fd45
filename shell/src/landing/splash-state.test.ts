import { startSplash } from './splash-state';

function prefersReducedMotion(matches) {
  window.matchMedia = () => ({ matches });
}

beforeEach(() => {
  jest.useFakeTimers();
  sessionStorage.clear();
  prefersReducedMotion(false);
});

test('plays 1.5 s, slides for 2 s, and signals completion 1 s into the slide', () => {
  const splash = startSplash('/');
  const phases = [1499, 1, 999, 1, 999, 1].map((ms) => {
    jest.advanceTimersByTime(ms);
    return splash.phase();
  });
  expect(phases).toEqual(['playing', 'sliding', 'sliding', 'complete', 'complete', 'gone']);
});

test('stays gone once it is skipped', () => {
  const splash = startSplash('/users/login');
  expect(splash.phase()).toBe('playing');
  splash.skip();
  jest.advanceTimersByTime(1500);
  expect(splash.phase()).toBe('gone');
});

test('plays once per browser session, and only on the landing and login paths', () => {
  expect(['/products/fashion', '/', '/'].map((path) => startSplash(path).phase())).toEqual([
    'gone',
    'playing',
    'gone',
  ]);
});

test('is off under reduced motion', () => {
  prefersReducedMotion(true);
  expect(startSplash('/').phase()).toBe('gone');
});
