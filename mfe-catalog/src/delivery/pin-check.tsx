import { useMutation } from '@haat/shared-contracts/browser/query';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';

/** A button until it is pressed, so the form's libraries stay out of the product page's first load. */
export function PinCheck(): ReactNode {
  const form = useMutation({
    mutationFn: () => import('./pin-form'),
    meta: { failureNotice: 'Unable to check the PIN code' },
  });
  if (form.data) return <form.data.PinForm />;
  return (
    <div>
      <BusyButton variant="outline-secondary" busy={form.isPending} onClick={() => form.mutate()}>
        <MapPin size={18} />
        Check Delivery to Your PIN Code
      </BusyButton>
    </div>
  );
}
