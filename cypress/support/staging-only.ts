/** A spec that writes would place real orders, so it runs only on a staging shop. A smoke spec runs anywhere, and cannot write. */

const SMOKE_SPEC = /(^|[.-])smoke\.cy\.[jt]sx?$/;
/** Neither changes what the shop sells or owes. */
const HARMLESS = /^\/(preview|api\/users\/login)$/;

function forbidWrites(): void {
  beforeEach(() => {
    cy.intercept(
      { method: /POST|PUT|PATCH|DELETE/ },
      { statusCode: 503, body: { msg: 'A smoke test does not write.', data: null }, log: false },
    );
  });

  Cypress.Commands.overwrite('request', (request, ...args: unknown[]) => {
    const [first, second] = args;
    const given =
      typeof first === 'string'
        ? typeof second === 'string' && /^[a-z]+$/i.test(first)
          ? { method: first, url: second }
          : {}
        : first;
    const { method = 'GET', url = '' } = given as { method?: string; url?: string };
    if (!/^(GET|HEAD)$/i.test(method) && !HARMLESS.test(new URL(url, 'http://shop').pathname))
      throw new Error(`A smoke test must not ${method} ${url}`);
    return request(...(args as Parameters<typeof request>));
  });
}

function requireStaging(): void {
  before(() => {
    cy.request({ url: '/healthz', log: false }).then(({ body }) => {
      if (body.staging !== true)
        throw new Error(
          `This spec writes, and ${Cypress.config('baseUrl')} is not a staging shop. Start one with HAAT_STAGING=on, or run smoke.cy.ts.`,
        );
    });
  });
}

if (SMOKE_SPEC.test(Cypress.spec.name)) forbidWrites();
else requireStaging();
