import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { useEffect } from 'react';

export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} | ${shopFacts().store.name}`;
  }, [title]);
}
