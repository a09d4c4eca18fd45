import { CallError } from '@haat/shared-contracts/browser/http';
import { listenerFailures } from '@haat/shared-contracts/host/channels';
import type { PageData } from '@haat/shared-contracts/page/page-data';
import { guardBus } from './guard-bus';
import type { Report } from './release-reports';

/** The remote that is nearest the top of the stack, or else the shell. A browser extension's error has neither. */
function bundleOf({ remotes }: PageData, error: unknown): string | undefined {
  const lines = String((error as Partial<Error> | null)?.stack).split('\n');
  const hasFileOf = (entry: string, line: string): boolean => line.includes(entry.replace(/[^/]*$/, ''));
  const [remote] = lines.flatMap((line) => remotes.filter(({ entry }) => hasFileOf(entry, line)));
  const shell = document.querySelector<HTMLScriptElement>('script[data-release]');
  return remote?.name ?? (shell && lines.some((line) => hasFileOf(shell.src, line)) ? 'shell' : undefined);
}

/** Reports the errors that no boundary sees: those of handlers, timers, promises and the bus. */
export function watchErrors(page: PageData, report: Report): void {
  function onError(error: unknown, bundle = bundleOf(page, error)): void {
    // A refused call or a lost connection is no fault of a release.
    if (bundle && !(error instanceof CallError)) report(bundle, 'error', error);
  }

  addEventListener('error', ({ error }) => onError(error));
  addEventListener('unhandledrejection', ({ reason }) => onError(reason));
  listenerFailures.subscribe((error) => onError(error));
  guardBus(page.events, onError);
}
