import type { ApiCall } from '@haat/shared-contracts/api/call';
import type { UrlInput } from '@haat/shared-contracts/api/call-input';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import type { ComponentProps, ReactNode } from 'react';
import { BusyButton } from './busy-button';

type FileCall = ApiCall & { method: 'GET'; sends: string };

type DownloadProps<Call extends FileCall> = Omit<ComponentProps<typeof BusyButton>, 'busy' | 'onClick'> &
  UrlInput<Call> & { call: Call; fileName: string };

/** Long enough for the browser to have read the file. */
const REVOKE_AFTER_MS = 60_000;

export async function download(call: FileCall, input: object, fileName: string): Promise<void> {
  const file = await callApi(call, { ...input, timeout: 0 });
  if (!file) return;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/** Saves a file that needs the token, which a plain link cannot send. */
export function DownloadButton<Call extends FileCall>({
  call,
  params,
  query,
  fileName,
  ...button
}: DownloadProps<Call>): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: () => download(call, { params, query }, fileName),
    meta: { failureNotice: 'Unable to download the file' },
  });
  return <BusyButton variant="outline-secondary" {...button} busy={isPending} onClick={() => mutate()} />;
}
