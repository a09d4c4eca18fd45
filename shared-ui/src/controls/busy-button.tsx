import type { ComponentProps, ReactNode } from 'react';

interface BusyButtonProps extends ComponentProps<'button'> {
  busy: boolean;
  variant?: 'primary' | 'outline-primary' | 'outline-secondary' | 'danger';
}

/** Ignores presses while busy. It is not `disabled` then, because that would drop the keyboard's focus. */
export function BusyButton(props: BusyButtonProps): ReactNode {
  const { busy, variant = 'primary', className = '', onClick, children, ...button } = props;
  return (
    <button
      type="button"
      className={`btn btn-${variant} ${className}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...button}
    >
      {busy && <span className="spinner-border spinner-border-sm" aria-hidden />}
      {children}
    </button>
  );
}
