import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { bus } from '../bus';

/** Opens the phone's share sheet. Most desktop browsers have none, and copy the link instead. */
async function share(title: string): Promise<void> {
  const url = location.href;
  try {
    if (navigator.share) return await navigator.share({ title, url });
    await navigator.clipboard.writeText(url);
    bus.send('notice:show', { kind: 'success', text: 'Link copied' });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!cancelled) bus.send('notice:show', { kind: 'info', text: 'Copy the link from the address bar.' });
  }
}

export function ShareButton({ title }: { title: string }): ReactNode {
  return <IconButton icon={Share2} label="Share" onClick={() => void share(title)} />;
}
