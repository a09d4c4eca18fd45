import { Link, useSearchParams } from '@haat/shared-contracts/browser/router';
import type { ReactNode } from 'react';
import { withParam } from './tables/use-searched-list';
import styles from './tabs.module.css';

/** Tabs whose choice is kept in the URL's `param`. Returns the current one, which defaults to the first, and the tab bar. */
export function useUrlTabs<Tab extends string>(
  param: string,
  label: string,
  names: Record<Tab, string>,
): [Tab, ReactNode] {
  const [params] = useSearchParams();
  const keys = Object.keys(names) as [Tab, ...Tab[]];
  const current = keys.find((tab) => tab === params.get(param)) ?? keys[0];
  const tabs = (
    <nav aria-label={label} className={styles.tabs}>
      {keys.map((tab) => (
        <Link
          key={tab}
          to={`?${String(withParam(params, param, tab))}`}
          replace
          aria-current={tab === current}
        >
          {names[tab]}
        </Link>
      ))}
    </nav>
  );
  return [current, tabs];
}
