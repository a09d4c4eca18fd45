import { Panel } from '@haat/shared-ui/layout/panel';
import { useRef, useState, type ReactNode } from 'react';

interface FormPanelProps {
  title: string;
  /** The label of the button that opens the form. Without it there is no button. */
  openLabel?: string;
  form: (close: () => void) => ReactNode;
  children: ReactNode;
}

/** A panel that swaps its content for a form. Closing the form returns the focus to its button. */
export function FormPanel({ title, openLabel, form, children }: FormPanelProps): ReactNode {
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  const action = openLabel && (
    <button
      ref={button}
      type="button"
      className="btn btn-outline-secondary btn-sm"
      aria-expanded={open}
      onClick={() => setOpen(!open)}
    >
      {open ? 'Close' : openLabel}
    </button>
  );
  return (
    <Panel title={title} action={action}>
      {open && openLabel ? form(close) : children}
    </Panel>
  );
}
