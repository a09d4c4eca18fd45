/** Opens every route and widget of the releases that this browser gets. It writes nothing, so it is safe on a live shop. */

import { TOKEN_HEADER, TOKEN_STORAGE_KEY } from '@haat/shared-contracts/api/protocol';
import type { Product } from '@haat/shared-contracts/catalog/product';
import { listingPath, PATHS, SHOP_PATH } from '@haat/shared-contracts/paths';
import type { ReleaseScreens } from '@haat/shared-contracts/releases/descriptions';
import { readKnownValues, sampleText, sampleValue, type Known } from './samples';
import { addSlotPage, visitSlot } from './slot-page';

const STAND_IN = 'smoke-test';

let releases: ReleaseScreens[];
let known: Known;

/** Without credentials, the browser alone believes that it is logged in. Its pages then load and draw, but get no private data. */
function becomeSuperAdmin(): void {
  if (Cypress.env('ADMIN_EMAIL'))
    return void cy.owner().then(({ token }) => sessionStorage.setItem(TOKEN_STORAGE_KEY, token));
  const now = new Date().toISOString();
  const person = { _id: '0'.repeat(24), username: 'Smoke Test', email: 'smoke@example.in', imageUrl: '' };
  const data = { ...person, isAdmin: true, isSuperAdmin: true, createdAt: now, updatedAt: now };
  cy.intercept(
    { headers: { [TOKEN_HEADER]: STAND_IN } },
    { statusCode: 503, body: { msg: 'The smoke test has no login.', data: null }, log: false },
  );
  cy.intercept('GET', '/api/users/me', { body: { msg: '', data }, log: false });
  cy.then(() => sessionStorage.setItem(TOKEN_STORAGE_KEY, STAND_IN));
}

function expectDrawn(what: string): void {
  cy.get('main#main', { log: false }).should(($main) => {
    expect($main.text(), what).not.to.contain('Loading...').and.not.to.contain('This page did not load');
  });
}

/** Each is loaded afresh: after a move by a link, the page before stays on screen for a while, and would pass for it. */
function openEach(isWanted: (route: ReleaseScreens['routes'][number]) => boolean): void {
  for (const { name, routes } of releases) {
    for (const { path } of routes.filter((route) => route.path !== PATHS.releases && isWanted(route))) {
      cy.visit(path.replace(/:([^/]+)/g, (_match, param) => encodeURIComponent(sampleText(param, known))));
      expectDrawn(`${path} of ${name}`);
    }
  }
}

describe('the shop is open', () => {
  beforeEach(() => {
    cy.api<ReleaseScreens[]>(null, 'GET', '/api/releases/screens').then((all) => (releases = all));
    readKnownValues().then((values) => (known = values));
  });

  it('shows a listing, its newest product, the cart and the login form', () => {
    cy.api<Product[]>(null, 'GET', '/api/products?limit=1').then(([product]) => {
      cy.visit(product ? listingPath(product.categoryObj.name) : SHOP_PATH);
      if (!product) return void cy.contains('No Products');
      cy.contains('main a', product.title).click();
      cy.contains('Product Details');
    });
    cy.findByLabelText(/^Cart,/).click();
    cy.contains('yOuR cARt iS EmPtY');
    cy.get('header').contains('a', 'Login').click();
    cy.contains('h1', 'Welcome Back!');
  });

  it('opens every public route', () => {
    openEach(({ access }) => access === 'public');
  });

  it('opens every route that needs a login', () => {
    becomeSuperAdmin();
    cy.visit(PATHS.releases);
    cy.contains('h1', 'Releases');
    cy.visit(PATHS.cart);
    cy.findByLabelText('Account menu');
    openEach(({ access }) => access !== 'public');
  });

  it('draws every widget', () => {
    becomeSuperAdmin();
    addSlotPage();
    const slots = Object.assign({}, ...releases.map((release) => release.slots)) as ReleaseScreens['slots'];
    for (const { name, widgets } of releases) {
      for (const { slot, module, props, when } of widgets) {
        const shape = slots[slot]?.props ?? props;
        // Nobody offers its slot, and it does not say what it would need.
        if (!shape) continue;
        const frame = `[data-widget="${name}${module.slice(1)}"]`;
        visitSlot(slot, { ...(sampleValue(shape, '', known) as object), ...when });
        cy.get(frame).scrollIntoView();
        cy.get(`${frame}[aria-busy=false]`);
      }
    }
  });
});
