import { downloadPackingSlips } from '@haat/shared-contracts/invoices/calls';
import { DownloadButton } from '@haat/shared-ui/controls/download-button';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMay } from '../use-may';

export function PrintSlips({ ids }: { ids: string[] }): ReactNode {
  const may = useMay();
  if (!may(downloadPackingSlips)) return null;
  return (
    <DownloadButton call={downloadPackingSlips} query={{ orders: ids.join() }} fileName="packing-slips.pdf">
      <Printer size={18} />
      {ids.length === 1 ? 'Packing Slip' : 'Packing Slips'}
    </DownloadButton>
  );
}
