import { Link, useSearchParams } from '@haat/shared-contracts/browser/router';
import type { ReactNode } from 'react';
import { withParam } from '../tables/use-searched-list';
import styles from '../tabs.module.css';

/** The tab that the URL's parameter names, or else the first, and the row of tabs. */
export function useStateTabs<State extends string>(
  param: string,
  label: string,
  names: Record<State, string>,
): [State, ReactNode] {
  const [params] = useSearchParams();
  const states = Object.keys(names) as [State, ...State[]];
  const current = states.find((state) => state === params.get(param)) ?? states[0];
  const tabs = (
    <nav aria-label={label} className={styles.tabs}>
      {states.map((state) => (
        <Link
          key={state}
          to={`?${String(withParam(params, param, state))}`}
          replace
          aria-current={state === current}
        >
          {names[state]}
        </Link>
      ))}
    </nav>
  );
  return [current, tabs];
}
