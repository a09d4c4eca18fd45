import { ignoreResizeObserverLoops } from './ignore-resize-observer-loops';

test('suppresses the ResizeObserver loop message, and no other', () => {
  const heard = [];
  ignoreResizeObserverLoops();
  window.addEventListener('error', (event) => heard.push(event.message));
  for (const message of ['ResizeObserver loop completed with undelivered notifications.', 'Something else']) {
    window.dispatchEvent(new ErrorEvent('error', { message, cancelable: true }));
  }
  expect(heard).toEqual(['Something else']);
});
