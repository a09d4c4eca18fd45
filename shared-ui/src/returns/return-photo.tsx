import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { getReturnPhoto } from '@haat/shared-contracts/returns/calls';
import { useEffect, type ReactNode } from 'react';
import { BusyButton } from '../controls/busy-button';
import styles from './returns.module.css';

/** The photo is private, so it is fetched with the token rather than linked to. */
export function ReturnPhoto(params: { orderId: string; requestId: string }): ReactNode {
  const load = useMutation({
    async mutationFn() {
      const photo = await callApi(getReturnPhoto, { params });
      return photo && URL.createObjectURL(photo);
    },
    meta: { failureNotice: 'Unable to load the photo' },
  });
  const url = load.data;
  useEffect(() => (url ? () => URL.revokeObjectURL(url) : undefined), [url]);
  return (
    <>
      <BusyButton
        variant="outline-secondary"
        className="btn-sm"
        busy={load.isPending}
        onClick={() => (url ? load.reset() : load.mutate())}
      >
        {url ? 'Hide Photo' : 'Show Photo'}
      </BusyButton>
      {url && <img src={url} alt="The goods, as the buyer photographed them" className={styles.photo} />}
    </>
  );
}
