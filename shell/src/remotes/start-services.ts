import { commandHeld$, takeHeld } from '@haat/shared-contracts/host/channels';
import type { PageRemote } from '@haat/shared-contracts/page/page-data';
import { bus } from '../bus';
import { lazyModule } from '../loading/lazy-module';
import type { LoadModule } from './connect-remotes';
import { fallBack } from './fall-back';
import { reportLoads, type Report } from './release-reports';

/** A service that has started is never started again. */
function superviseServices(remote: PageRemote, loadModule: LoadModule, report: Report): void {
  const started = new Set<string>();
  const services = lazyModule(async () => {
    for (const module of remote.services.filter((each) => !started.has(each))) {
      (await loadModule<() => void>(remote.name, module)).default();
      started.add(module);
    }
    return { default: true };
  });
  reportLoads(report, remote.name, services);
  let commandPending = false;

  function showProgressNotice(): void {
    const { status } = services.state$.value;
    if (!commandPending || (status !== 'late' && status !== 'failed')) return;
    if (status === 'late') {
      bus.send('notice:show', {
        kind: 'info',
        text: 'This is taking a while',
        detail: 'It will be done shortly.',
      });
      return;
    }
    // The person is told that it was not done, so it must not happen later.
    commandPending = false;
    for (const command of remote.handles) takeHeld(command);
    bus.send('notice:show', {
      kind: 'error',
      text: 'That could not be done',
      detail: 'Part of the shop did not load. Please try again.',
    });
  }

  services.state$.subscribe(showProgressNotice);
  services.state$.subscribe(({ status }) => status === 'failed' && void fallBack(remote.releaseId));
  commandHeld$.subscribe((command) => {
    if (!remote.handles.includes(command)) return;
    commandPending = true;
    services.load();
    showProgressNotice();
  });
  services.load();
}

/** Starts the remotes' headless services, and tries a failed one again when a command needs it. Nothing waits for them. */
export function startServices(remotes: PageRemote[], loadModule: LoadModule, report: Report): void {
  for (const remote of remotes) if (remote.services.length > 0) superviseServices(remote, loadModule, report);
}
