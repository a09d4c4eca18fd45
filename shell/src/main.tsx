import '@haat/shared-ui/theme.scss';
import { readPageData } from '@haat/shared-contracts/host/page';
import { createQueryClient } from '@haat/shared-contracts/host/query-client';
import { SlotsContext } from '@haat/shared-contracts/host/slots';
import { noteCampaign } from '@haat/shared-contracts/orders/campaign';
import { QueryClientProvider } from '@tanstack/react-query';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { ignoreResizeObserverLoops } from './app/ignore-resize-observer-loops';
import { ignoreStrayPresses } from './app/ignore-stray-presses';
import { pageRoutes, routeAt } from './app/page-routes';
import { takeOver } from './first-paint/take-over';
import { Boundary } from './loading/boundary';
import { BrokenPage } from './loading/broken-page';
import { whenSettled } from './loading/lazy-module';
import { loadAheadOfPurchase, loadOnIntent, pagePreparer } from './navigation/load-on-intent';
import { watchWrites } from './navigation/reload-when-idle';
import { ShopRouter } from './navigation/shop-router';
import { uncoverFocus } from './navigation/uncover-focus';
import { Notices } from './notices/notices';
import { connectRemotes } from './remotes/connect-remotes';
import { releaseReporter } from './remotes/release-reports';
import { startServices } from './remotes/start-services';
import { watchErrors } from './remotes/watch-errors';
import { widgetHost } from './remotes/widget-host';
import { onUserLeft } from './session/on-user-left';
import { startSession } from './session/start-session';

const page = readPageData();
const loadModule = connectRemotes(page.remotes);
const report = releaseReporter(page);
const routes = pageRoutes(page, loadModule, report);
const slots = { widgets: page.widgets, Host: widgetHost(page.widgets, loadModule, report) };
// Back and Forward may show a page from the browser's cache, whose data can be of any age.
const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
const queryClient = createQueryClient(page.painted, visit?.type === 'back_forward' ? 1 : Date.now());
const container = document.getElementById('root') as HTMLElement;
const root = createRoot(container);
let logoutCount = 0;

function onBroken(error: unknown): void {
  report('shell', 'render-failure', error);
}

function render(): void {
  root.render(
    <QueryClientProvider client={queryClient}>
      <ShopRouter>
        <Boundary onBroken={onBroken} fallback={<BrokenPage releaseId={page.shellReleaseId} />}>
          <SlotsContext value={slots}>
            <App key={logoutCount} page={page} routes={routes} />
          </SlotsContext>
        </Boundary>
        <Boundary onBroken={onBroken}>
          <Notices />
        </Boundary>
      </ShopRouter>
    </QueryClientProvider>,
  );
}

ignoreResizeObserverLoops();
watchErrors(page, report);
watchWrites();
ignoreStrayPresses();
uncoverFocus();
// Drop the cache and every component's state, so that the next user sees none of this user's data.
onUserLeft(() => {
  queryClient.clear();
  logoutCount += 1;
  flushSync(render);
});
noteCampaign(location.search);
startSession(page.previewId);
// Services start before the page renders, so that they are ready for replayed taps.
if (!page.safeMode) startServices(page.remotes, loadModule, report);
const paintedRoute =
  page.painted && routeAt(routes, location.pathname, queryClient.getQueryData(['categories']));
// The server's markup stays until the page's code has loaded.
if (paintedRoute) whenSettled(paintedRoute.page, () => takeOver(container, render));
else render();
const prepare = pagePreparer(routes, queryClient);
loadOnIntent(prepare);
if (page.shop.store.checkout && !page.safeMode) loadAheadOfPurchase(routes, prepare, paintedRoute);
report('shell', 'use');
