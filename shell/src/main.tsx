import '@haat/shared-ui/theme.scss';
import { readPageData } from '@haat/shared-contracts/host/page';
import { createQueryClient } from '@haat/shared-contracts/host/query-client';
import { QueryClientProvider } from '@tanstack/react-query';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/app';
import { ignoreResizeObserverLoops } from './app/ignore-resize-observer-loops';
import { pageRoutes } from './app/page-routes';
import { PageBoundary } from './loading/page-boundary';
import { Notices } from './notices/notices';
import { connectRemotes } from './remotes/connect-remotes';
import { releaseReporter } from './remotes/release-reports';
import { startServices } from './remotes/start-services';
import { onUserLeft } from './session/on-user-left';
import { startSession } from './session/start-session';

const page = readPageData();
const loadModule = connectRemotes(page.remotes);
const report = releaseReporter(page);
const routes = pageRoutes(page, loadModule, report);
const queryClient = createQueryClient();
const root = createRoot(document.getElementById('root') as HTMLElement);
let usersLeft = 0;

function render(): void {
  root.render(
    <QueryClientProvider client={queryClient}>
      {/* Without transitions, a navigation and a change of session render together. */}
      <BrowserRouter useTransitions={false}>
        <PageBoundary onBroken={() => report('shell', 'render-failure')}>
          <App key={usersLeft} page={page} routes={routes} />
        </PageBoundary>
      </BrowserRouter>
      <Notices />
    </QueryClientProvider>,
  );
}

ignoreResizeObserverLoops();
// Nothing of one person may reach the next: the cache is dropped, and so is every component's state.
onUserLeft(() => {
  queryClient.clear();
  usersLeft += 1;
  flushSync(render);
});
startSession(page.previewId);
render();
report('shell', 'use');
startServices(page.remotes, loadModule, report);
