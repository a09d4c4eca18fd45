import { useEffect, useRef, type ReactNode } from 'react';
import { BusyButton } from '../controls/busy-button';
import type { PagedList } from './use-paged-list';

/** Put it under a list. It fetches the next page as it nears the screen, and is a button for when that fails. */
export function LoadMore({ list }: { list: PagedList<unknown> }): ReactNode {
  const { hasNextPage, isFetching, isFetchingNextPage, isFetchNextPageError, fetchNextPage } = list.query;
  const marker = useRef<HTMLDivElement>(null);
  const watching = hasNextPage && !isFetching && !isFetchNextPageError;

  useEffect(() => {
    if (!watching || !marker.current) return undefined;
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((entry) => entry.isIntersecting)) void fetchNextPage({ cancelRefetch: false });
      },
      { rootMargin: '600px' },
    );
    observer.observe(marker.current);
    return () => observer.disconnect();
  }, [watching, fetchNextPage, list.items.length]);

  if (!hasNextPage) return null;
  return (
    <div ref={marker} className="text-center py-4">
      <BusyButton variant="outline-secondary" busy={isFetchingNextPage} onClick={() => void fetchNextPage()}>
        {isFetchNextPageError ? 'Retry' : 'Show More'}
      </BusyButton>
    </div>
  );
}
