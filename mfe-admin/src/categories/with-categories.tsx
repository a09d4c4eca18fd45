import { useCategories } from '@haat/shared-contracts/browser/categories';
import type { Category } from '@haat/shared-contracts/catalog/product';
import { categorySlug } from '@haat/shared-contracts/paths';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { useCallback, useEffect, type ReactNode } from 'react';

const DEFAULT_CATEGORY = 'fashion';

export interface LoadedCategories {
  all: Category[];
  /** The category that a form starts on. */
  defaultId: string;
  reload: () => void;
}

/** Renders a form once the categories have loaded. The form stays if a later reload fails. */
export function WithCategories({
  children,
}: {
  children: (categories: LoadedCategories) => ReactNode;
}): ReactNode {
  const query = useCategories();
  const { data: all, refetch } = query;
  const reload = useCallback(() => void refetch({ cancelRefetch: false }), [refetch]);
  // The navigation's copy may be a minute old, and lack what another admin has just added.
  useEffect(reload, [reload]);
  if (!all) return <Waiting query={query} />;
  const defaultId = all.find(({ name }) => categorySlug(name) === DEFAULT_CATEGORY)?._id ?? '';
  return children({ all, defaultId, reload });
}
