/**
 * Bootstrap's off-canvas panel, on the modal that React Bootstrap is built from. Its own Offcanvas opens only in a second
 * render and forces layouts to start its transitions, which is slow on a cheap phone.
 */

import Modal, { type BaseModalProps } from '@restart/ui/Modal';
import { X } from 'lucide-react';
import { useDeferredValue, useId, type ReactNode } from 'react';
import { IconButton } from '../controls/icon-button';
import { keepTabInside } from '../controls/keep-tab-inside';
import { modalManager } from '../controls/modal-manager';
import styles from './drawer.module.css';
import { useCloseOnBack } from './use-close-on-back';

interface DrawerProps {
  title: string;
  side: 'start' | 'end';
  /** A CSS length. */
  width: string;
  open: boolean;
  onClose: () => void;
  /** Stays at the bottom while the rest scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

const untilSlidOut: BaseModalProps['runTransition'] = async ({ element, in: opening }) => {
  if (!opening) await Promise.allSettled(element.getAnimations?.().map(({ finished }) => finished) ?? []);
};

function takeFocus(body: HTMLElement | null): void {
  body?.parentElement?.focus({ preventScroll: true });
}

/** Renders in a deferred pass, so that the empty panel starts to slide at once. */
function Contents({ footer, children }: Pick<DrawerProps, 'footer' | 'children'>): ReactNode {
  if (!useDeferredValue(true, false)) return null;
  return (
    <>
      <div ref={takeFocus} className="offcanvas-body">
        {children}
      </div>
      {footer && <div className={styles.foot}>{footer}</div>}
    </>
  );
}

/** Traps the focus while it is open, and returns it afterwards. */
export function Drawer({ title, side, width, open, onClose, ...contents }: DrawerProps): ReactNode {
  const titleId = useId();
  useCloseOnBack(open, onClose);
  return (
    <Modal
      show={open}
      onHide={onClose}
      manager={modalManager}
      autoFocus={false}
      runTransition={untilSlidOut}
      runBackdropTransition={untilSlidOut}
      renderBackdrop={(props) => (
        <div {...props} className={`offcanvas-backdrop show ${styles.backdrop}`} data-open={open} />
      )}
      renderDialog={(props) => (
        <div
          {...props}
          className={`offcanvas offcanvas-${side} show ${styles.panel}`}
          style={{ width }}
          data-open={open}
          data-side={side}
          aria-labelledby={titleId}
          onKeyDown={keepTabInside}
        >
          <div className={`offcanvas-header ${styles.head}`}>
            <h2 id={titleId}>{title}</h2>
            <IconButton icon={X} label="Close" onClick={onClose} />
          </div>
          <Contents {...contents} />
        </div>
      )}
    />
  );
}
