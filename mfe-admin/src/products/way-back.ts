/** An edit that begins in Manage Products ends there, with the same search, filters and place in the list. */

import { useLocation, useNavigate } from '@haat/shared-contracts/browser/router';
import { PATHS } from '@haat/shared-contracts/paths';

interface ListState {
  listSearch: string;
}

/** The `state` for a link from Manage Products. */
export function useListState(): ListState {
  return { listSearch: useLocation().search };
}

interface WayBack {
  listPath: string;
  /** Goes back to the list if the person came from it, and otherwise to the path given. */
  leave: (otherwise: string) => void;
}

export function useWayBack(): WayBack {
  const listSearch = (useLocation().state as Partial<ListState> | null)?.listSearch;
  const navigate = useNavigate();
  return {
    listPath: PATHS.manageProducts + (listSearch ?? ''),
    // Only going back restores the scroll position.
    leave: (otherwise) => void (listSearch === undefined ? navigate(otherwise) : navigate(-1)),
  };
}
