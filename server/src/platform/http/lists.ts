import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ListQuery } from '@haat/shared-contracts/api/list';
import type { ListReply } from '@haat/shared-contracts/api/protocol';
import { invalid } from '../errors/refusal';

const STREAMED_PAGE = 200;

/** A row's place in its list: the value that it is sorted by, if any, then its `seq` to break ties. */
export interface Position {
  value: number;
  seq: number;
}

export interface List<Row extends { seq: number }, Item> {
  /** Names the ordering, so that a cursor from another is refused. */
  order: string;
  sortValue?(row: Row): number;
  count(): Promise<number>;
  rows(after: Position | null, limit: number): Promise<Row[]>;
  present(rows: Row[]): Item[] | Promise<Item[]>;
}

interface Page<Item> {
  items: Item[];
  next: Position | null;
}

function readCursor(cursor: string | undefined, order: string): Position | null {
  if (!cursor) return null;
  const [, itsOrder, value, seq] = /^([a-z-]+)\.(\d{1,15})\.(\d{1,15})$/.exec(cursor) ?? [];
  if (itsOrder !== order)
    throw invalid('cursor', 'cursor must be a nextCursor of this list, with the same sort');
  return { value: Number(value), seq: Number(seq) };
}

async function readPage<Row extends { seq: number }, Item>(
  list: List<Row, Item>,
  after: Position | null,
  size: number,
): Promise<Page<Item>> {
  const rows = await list.rows(after, size + 1);
  const last = rows.length > size ? rows[size - 1] : undefined;
  return {
    items: await list.present(rows.slice(0, size)),
    next: last ? { value: list.sortValue?.(last) ?? 0, seq: last.seq } : null,
  };
}

/** One page when the query has a `limit`. Otherwise the same JSON holds everything, streamed a page at a time. */
export async function listReply<Row extends { seq: number }, Item, Beside extends object = object>(
  msg: string,
  { limit, cursor }: ListQuery,
  list: List<Row, Item>,
  besideData = {} as Beside,
): Promise<(ListReply<Item> & Beside) | Readable> {
  const after = readCursor(cursor, list.order);
  const { items, next } = await readPage(list, after, limit ?? STREAMED_PAGE);
  if (!next) return { msg, ...besideData, data: items, total: after ? null : items.length, nextCursor: null };
  if (limit) {
    const total = after ? null : await list.count();
    return { msg, ...besideData, data: items, total, nextCursor: `${list.order}.${next.value}.${next.seq}` };
  }

  async function* everything(from: Position | null): AsyncGenerator<string> {
    let sent = items.length;
    yield JSON.stringify({ msg, ...besideData, data: items }).slice(0, -']}'.length);
    while (from) {
      // SQLite is synchronous, so yield to the event loop between pages.
      await nextTurn();
      const page: Page<Item> = await readPage(list, from, STREAMED_PAGE);
      // A page is empty if all of its rows were deleted between being listed and being read.
      if (page.items.length > 0) yield `${sent > 0 ? ',' : ''}${JSON.stringify(page.items).slice(1, -1)}`;
      sent += page.items.length;
      from = page.next;
    }
    yield `],"total":${after ? null : sent},"nextCursor":null}`;
  }
  return Readable.from(everything(next), { objectMode: false });
}
