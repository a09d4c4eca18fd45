/** A slot's own page may need an order or a full cart, so the smoke test adds a remote whose one page is any slot. */

import { containerName } from '@haat/shared-contracts/bundle';
import { PAGE_DATA_ID, type PageData, type PageRemote } from '@haat/shared-contracts/page/page-data';

const NAME = 'smoke-slot';
const REMOTE: PageRemote = {
  name: NAME,
  releaseId: '0'.repeat(16),
  entry: `/bundles/${NAME}/entry.js`,
  routes: [{ path: `/${NAME}`, access: 'public', module: './page' }],
  menu: [],
  services: [],
  handles: [],
};

const ENTRY = `{
  let scope;
  const shared = async (name) => (await Object.values(scope[name])[0].get())();
  window.${containerName(NAME)} = {
    init: (given) => { scope = given; },
    async get() {
      const [{ createElement }, { Slot }] = [await shared('react'), await shared('@haat/shared-contracts/browser/slot')];
      return () => ({ default: () => createElement(Slot, JSON.parse(decodeURIComponent(location.hash.slice(1)))) });
    },
  };
}`;

/** Each visit has a new query, since a change of the hash alone would not load the page again. */
let visits = 0;

export function addSlotPage(): void {
  cy.intercept(REMOTE.entry, { headers: { 'content-type': 'text/javascript' }, body: ENTRY, log: false });
  cy.intercept({ pathname: `/${NAME}` }, (request) => {
    request.continue((reply) => {
      reply.body = String(reply.body).replace(
        new RegExp(`(id="${PAGE_DATA_ID}">)(.*?)(</script>)`, 's'),
        (_all, open, json, close) => {
          const page: PageData = JSON.parse(json);
          return (
            open +
            JSON.stringify({ ...page, remotes: [...page.remotes, REMOTE] }).replaceAll('<', '\\u003c') +
            close
          );
        },
      );
    });
  });
}

export function visitSlot(name: string, props: object): void {
  cy.visit(`/${NAME}?${(visits += 1)}#${encodeURIComponent(JSON.stringify({ name, props }))}`);
}
