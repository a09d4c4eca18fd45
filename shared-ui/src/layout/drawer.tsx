import { useId, type ReactNode } from 'react';
import Offcanvas from 'react-bootstrap/Offcanvas';
import { keepTabInside } from '../controls/keep-tab-inside';
import styles from './drawer.module.css';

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

/** Traps the focus while it is open, and returns it afterwards. */
export function Drawer({ title, side, width, open, onClose, footer, children }: DrawerProps): ReactNode {
  const titleId = useId();
  return (
    <Offcanvas
      show={open}
      onHide={onClose}
      onKeyDown={keepTabInside}
      placement={side}
      style={{ width }}
      aria-labelledby={titleId}
    >
      <Offcanvas.Header closeButton className={styles.head}>
        <h2 id={titleId}>{title}</h2>
      </Offcanvas.Header>
      <Offcanvas.Body>{children}</Offcanvas.Body>
      {footer && <div className={styles.foot}>{footer}</div>}
    </Offcanvas>
  );
}
