import type { ListReply } from '@haat/shared-contracts/api/protocol';
import { keepPreviousData, useQuery } from '@haat/shared-contracts/browser/query';
import { Link } from '@haat/shared-contracts/browser/router';
import { Panel } from '@haat/shared-ui/layout/panel';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import type { ReactNode } from 'react';
import styles from './find.module.css';

const SHOWN = 5;

interface FoundListProps<Item> {
  title: string;
  topic: string;
  q: string;
  /** The page that lists all of them, and takes the same `q`. */
  allPath: string;
  find: (request: {
    query: { q: string; limit: number };
    signal: AbortSignal;
  }) => Promise<ListReply<Item> | undefined>;
  describe: (item: Item) => { path: string; name: string; detail: string; mark?: ReactNode };
}

/** The first few matches of one kind. */
export function FoundList<Item>({
  title,
  topic,
  q,
  allPath,
  find,
  describe,
}: FoundListProps<Item>): ReactNode {
  const query = useQuery({
    queryKey: [topic, 'mfe-admin', 'found', q],
    queryFn: async ({ signal }) => (await find({ query: { q, limit: SHOWN }, signal })) ?? null,
    placeholderData: keepPreviousData,
  });
  if (query.isError) return <LoadFailure query={query} />;
  if (!query.data) return null;
  const items = query.data.data;
  const total = query.data.total ?? 0;
  return (
    <Panel title={title}>
      {items.length === 0 && <p className="mb-0 text-body-secondary">None found.</p>}
      {items.map(describe).map(({ path, name, detail, mark }) => (
        <Link key={path} to={path} className={styles.found}>
          <span>
            <b>{name}</b> {detail}
          </span>
          {mark}
        </Link>
      ))}
      {total > items.length && (
        <Link
          to={`${allPath}?${String(new URLSearchParams({ q }))}`}
          className="btn btn-outline-secondary btn-sm mt-2"
        >
          See All {total.toLocaleString('en-IN')} {title}
        </Link>
      )}
    </Panel>
  );
}
