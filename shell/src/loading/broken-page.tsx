import { Loading } from '@haat/shared-ui/states/loading';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { fallBack } from '../remotes/fall-back';
import { PageFallback } from './page-fallback';

/** How long the server has to say whether a reload would help, before the failure is shown. */
const PATIENCE_MS = 1_500;

/** Stands in for a page that failed to load or to draw, while the tab falls back to an earlier release or finds that it cannot. */
export function BrokenPage({ releaseId }: { releaseId: string }): ReactNode {
  const [hopeful, setHopeful] = useState(true);
  useLayoutEffect(() => {
    const timer = setTimeout(setHopeful, PATIENCE_MS, false);
    void fallBack(releaseId).then((reloads) => {
      clearTimeout(timer);
      setHopeful(reloads);
    });
    return () => clearTimeout(timer);
  }, [releaseId]);
  return hopeful ? <Loading /> : <PageFallback />;
}
