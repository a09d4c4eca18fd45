import { useState } from 'react';

export interface Selection {
  /** In the list's order. */
  ids: string[];
  /** No more can be added. */
  full: boolean;
  set: (ids: string[]) => void;
}

/** It holds only rows that are listed, so nothing out of sight is changed. A new `view` starts with none. */
export function useSelection(rows: { _id: string }[], view: string, max: number): Selection {
  const [ticked, setTicked] = useState<{ view: string; ids: string[] }>({ view, ids: [] });
  if (ticked.view !== view) setTicked({ view, ids: [] });
  const ids = rows.map(({ _id }) => _id).filter((id) => ticked.ids.includes(id));
  return {
    ids,
    full: ids.length >= Math.min(rows.length, max),
    set: (next) => setTicked({ view, ids: next.slice(0, max) }),
  };
}
