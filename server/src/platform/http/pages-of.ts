import { setImmediate as nextTurn } from 'node:timers/promises';
import type { List, Position } from './lists';

const PAGE = 200;

/** A whole list, one page in memory at a time. */
export async function* pagesOf<Row extends { seq: number }, Item>(
  list: Pick<List<Row, Item>, 'rows' | 'present' | 'sortValue'>,
): AsyncGenerator<Item[]> {
  let after: Position | null = null;
  for (;;) {
    const rows: Row[] = await list.rows(after, PAGE);
    const last = rows.at(-1);
    if (!last) return;
    yield await list.present(rows);
    after = { value: list.sortValue?.(last) ?? 0, seq: last.seq };
    // SQLite is synchronous, so yield to the event loop between pages.
    await nextTurn();
  }
}
