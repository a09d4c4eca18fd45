import { FALL_BACK_GLOBAL } from '@haat/shared-contracts/page/page-data';
import { reloadWhenIdle } from '../navigation/reload-when-idle';
import { keepPlaceForReload, scrollPlaces } from '../navigation/use-scroll-memory';

/** Reloads the page if the server has another release for this browser. It resolves to whether it will. */
export async function fallBack(releaseId: string): Promise<boolean> {
  // Read now, since the page that has failed is about to scroll to its top.
  const places = scrollPlaces();
  const page = window as { [FALL_BACK_GLOBAL]?: (releaseId: string) => Promise<boolean> };
  if (!(await page[FALL_BACK_GLOBAL]?.(releaseId))) return false;
  keepPlaceForReload(places);
  reloadWhenIdle();
  return true;
}
