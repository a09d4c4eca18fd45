import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { useState, type ComponentProps, type ReactNode } from 'react';

interface ConfirmButtonProps extends Omit<ComponentProps<typeof BusyButton>, 'variant' | 'onClick'> {
  dialog: Pick<ComponentProps<typeof ConfirmDialog>, 'title' | 'text' | 'confirmLabel' | 'tone'>;
  onConfirm: () => void;
}

/** A secondary button that asks for confirmation before it acts. */
export function ConfirmButton({ dialog, onConfirm, ...button }: ConfirmButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <BusyButton variant="outline-secondary" {...button} onClick={() => setOpen(true)} />
      <ConfirmDialog
        {...dialog}
        open={open}
        onCancel={() => setOpen(false)}
        onConfirm={() => {
          setOpen(false);
          onConfirm();
        }}
      />
    </>
  );
}
