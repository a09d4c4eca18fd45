import type { QueryClient } from '@tanstack/react-query';
import type { ComponentType } from 'react';

export interface Intent {
  /** The route's parameters and the query of the link that someone is about to follow. */
  params: Record<string, string | undefined>;
  search: URLSearchParams;
  queryClient: QueryClient;
}

/** A route's default export. With `prefetch`, its data starts to load when someone reaches for a link to it. */
export type PageComponent = ComponentType & { prefetch?: (intent: Intent) => void };
