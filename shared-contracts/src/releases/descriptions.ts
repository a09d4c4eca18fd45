import type { RouteDescription } from '../bundle';
import type { ReleaseSlot, ReleaseWidget } from './release-file';

/** All that a release can put on screen. The smoke test opens each of them. */
export interface ReleaseScreens {
  name: string;
  releaseId: string;
  routes: RouteDescription[];
  slots: Record<string, ReleaseSlot>;
  widgets: ReleaseWidget[];
}
