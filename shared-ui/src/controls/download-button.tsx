import { callAsUser, type Call } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import type { ComponentProps, ReactNode } from 'react';
import { BusyButton } from './busy-button';

interface DownloadProps extends Omit<ComponentProps<typeof BusyButton>, 'busy' | 'onClick'> {
  call: Call;
  fileName: string;
}

/** Long enough for the browser to have read the file. */
const KEPT_MS = 60_000;

async function download(call: Call, fileName: string): Promise<void> {
  const file = await callAsUser<Blob>({ timeout: 0, ...call, responseType: 'blob' });
  if (!file) return;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** Saves a file that needs the token, which a plain link cannot send. */
export function DownloadButton({ call, fileName, ...button }: DownloadProps): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: () => download(call, fileName),
    meta: { failureNotice: 'Unable to download the file' },
  });
  return <BusyButton variant="outline-secondary" {...button} busy={isPending} onClick={() => mutate()} />;
}
