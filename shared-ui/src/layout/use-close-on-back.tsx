import { registerOverlay } from '@haat/shared-contracts/browser/overlays';
import { useEffect, useEffectEvent } from 'react';

/** Every drawer, picker and dialog calls this, so that Back closes it before it leaves the page. */
export function useCloseOnBack(open: boolean, onClose: () => void): void {
  const close = useEffectEvent(onClose);
  useEffect(() => (open ? registerOverlay(() => close()) : undefined), [open]);
}
