import type { Result } from 'axe-core';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Cypress is extended through its namespace.
  namespace Cypress {
    interface Chainable {
      /** Waits for a toast with that text, and yields it. */
      notice(text: string | RegExp): Chainable<JQuery>;
      /** Hides the toasts on screen, instead of waiting for them to go. `notice` no longer finds them. */
      hideNotices(): Chainable<void>;
      /** Asserts no WCAG 2.2 AA violation at 390 and 1280 px, and no sideways scroll there or at 360 px. */
      checkScreen(): Chainable<void>;
    }
  }
}

const SHOWN_TOAST = '.Toastify__toast:not([data-seen])';
const ALL_LAID_OUT = 'all-laid-out';
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

Cypress.Commands.add('notice', (text) => cy.contains(SHOWN_TOAST, text));

Cypress.Commands.add('hideNotices', () => {
  cy.document({ log: false }).then((page) => {
    for (const toast of page.querySelectorAll<HTMLElement>(SHOWN_TOAST)) {
      toast.dataset.seen = '';
      toast.style.display = 'none';
    }
  });
});

function fail(violations: Result[]): never {
  const lines = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  throw new Error(lines.join('\n\n'));
}

/** A toast's progress bar aside, which runs until the toast goes. */
function isMoving(animation: Animation): boolean {
  const effect = animation.effect as KeyframeEffect;
  const ends = effect.getComputedTiming().endTime !== Infinity;
  return ends && animation.playState === 'running' && !effect.target?.closest('.Toastify');
}

function resize(width: number): void {
  cy.viewport(width, 800, { log: false });
  cy.document({ log: false }).should((page) => {
    expect(page.defaultView?.innerWidth, 'the viewport').to.equal(width);
    expect(page.getAnimations().filter(isMoving), 'animations under way').to.have.length(0);
    const { scrollWidth, clientWidth } = page.documentElement;
    expect(scrollWidth, `the page's width at ${width} px`).to.be.at.most(clientWidth);
  });
}

Cypress.Commands.add('checkScreen', () => {
  // A toast covers part of the screen for a moment.
  cy.hideNotices();
  cy.window({ log: false }).then((page) => {
    if (!('axe' in page)) cy.injectAxe({ axeCorePath: Cypress.env('AXE_PATH') });
  });
  // A card out of sight is not laid out again after a resize, and axe would measure its old places.
  cy.document({ log: false }).then((page) => {
    const textContent = '* { content-visibility: visible !important; }';
    page.head.append(Object.assign(page.createElement('style'), { id: ALL_LAID_OUT, textContent }));
  });
  resize(360);
  for (const width of [390, 1280]) {
    resize(width);
    // axe takes a control that has scrolled half under the header for one that is too small.
    cy.window({ log: false }).invoke({ log: false }, 'scrollTo', 0, 0);
    cy.checkA11y(undefined, { runOnly: WCAG_22_AA, resultTypes: ['violations'] }, fail);
  }
  cy.document({ log: false }).then((page) => page.getElementById(ALL_LAID_OUT)?.remove());
});
