import { useInUse } from '@haat/shared-ui/use-in-use';
import { useCallback, useEffect, useState, type ComponentType } from 'react';
import { bus } from './bus';

interface OnDemand<Props> {
  /** Undefined until its code has loaded. */
  Component: ComponentType<Props> | undefined;
  fetching: boolean;
  /** Resolves to whether the code has loaded. */
  load: () => Promise<boolean>;
}

/** A component whose code is fetched once the page is in use. If that fails the page stays, and a press tries again. */
export function useOnDemand<Props>(
  fetchCode: () => Promise<{ default: ComponentType<Props> }>,
  failureNotice: string,
): OnDemand<Props> {
  const [code, setCode] = useState<{ default: ComponentType<Props> }>();
  const [fetching, setFetching] = useState(false);
  const inUse = useInUse();
  useEffect(() => {
    if (inUse) fetchCode().then(setCode, () => undefined);
  }, [inUse, fetchCode]);
  const load = useCallback(async () => {
    if (code) return true;
    setFetching(true);
    try {
      setCode(await fetchCode());
      return true;
    } catch {
      const detail = 'Check your connection and try again.';
      bus.send('notice:show', { kind: 'error', text: failureNotice, detail });
      return false;
    } finally {
      setFetching(false);
    }
  }, [code, fetchCode, failureNotice]);
  return { Component: code?.default, fetching, load };
}
