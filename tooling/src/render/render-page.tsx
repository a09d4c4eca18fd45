/** The body of every `render.js`: a bundle's own components, drawn with the queries that they make in a browser. */

import { SlotsContext, WidgetFrame } from '@haat/shared-contracts/host/slots';
import type { PageMeta, RenderRequest, RenderResult } from '@haat/shared-contracts/page/first-paint';
import { PageMetaContext } from '@haat/shared-ui/layout/page-meta';
import { QueryClient, QueryClientProvider, type Query } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import { renderToString } from 'react-dom/server';
import { Route, Routes, StaticRouter } from 'react-router-dom';
import { answerFrom, LEFT_TO_BROWSER } from './given-answers';
import { giveShop } from './given-page';

function isWanted({ state, options }: Query): boolean {
  const { enabled = true } = options as { enabled?: unknown };
  return state.status === 'pending' && enabled === true && typeof options.queryFn === 'function';
}

function addTo(meta: PageMeta, { pictures = [], ...more }: PageMeta): void {
  Object.assign(meta, more);
  if (pictures.length > 0) meta.pictures = [...(meta.pictures ?? []), ...pictures];
}

/** A query's data may bring up another query, so the page is drawn until it wants no more. */
async function render(
  Page: ComponentType<{ origin: string }>,
  request: RenderRequest,
): Promise<RenderResult> {
  giveShop(request.shop);
  const needs = answerFrom(request.answers);
  const client = new QueryClient({
    defaultOptions: {
      queries: { retry: false, retryOnMount: false, staleTime: Infinity, networkMode: 'always' },
    },
  });
  const slots = { widgets: request.widgets, Host: WidgetFrame };
  const asked = new Set<Query>();
  for (;;) {
    const meta: PageMeta = {};
    const html = renderToString(
      <QueryClientProvider client={client}>
        <PageMetaContext value={(more) => addTo(meta, more)}>
          <StaticRouter location={request.url}>
            <SlotsContext value={slots}>
              <Routes>
                <Route path={request.pattern} element={<Page origin={request.origin} />} />
              </Routes>
            </SlotsContext>
          </StaticRouter>
        </PageMetaContext>
      </QueryClientProvider>,
    );
    const queries = client.getQueryCache().getAll();
    const wanted = queries.filter((query) => isWanted(query) && !asked.has(query));
    if (wanted.length === 0) {
      const known = queries.filter(({ state }) => state.status === 'success');
      return {
        html,
        meta,
        queries: known.map(({ queryKey, state }) => ({ key: queryKey, data: state.data })),
      };
    }
    await Promise.allSettled(wanted.map((query) => query.fetch()));
    if (needs.size > 0) return { needs: [...needs] };
    for (const query of wanted) {
      asked.add(query);
      // It is drawn as loading.
      if (query.state.error === LEFT_TO_BROWSER) query.reset();
    }
  }
}

/** The sandbox sets `request`, calls `render`, lets every promise settle, and reads `result`. */
export function registerPages(pages: Record<string, ComponentType<{ origin: string }>>): void {
  const sandbox = globalThis as { request?: string; result?: string; render?: () => Promise<void> };
  sandbox.render = async () => {
    const request = JSON.parse(sandbox.request ?? '') as RenderRequest;
    const Page = pages[request.module];
    const result = Page
      ? await render(Page, request).catch((error: unknown) => ({ error: String(error) }))
      : { error: `It has no module ${request.module}` };
    sandbox.result = JSON.stringify(result);
  };
}
