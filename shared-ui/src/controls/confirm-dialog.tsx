import { useId, type ReactNode } from 'react';
import Button from 'react-bootstrap/Button';
import Modal from 'react-bootstrap/Modal';
import { useCloseOnBack } from '../layout/use-close-on-back';
import styles from './confirm-dialog.module.css';
import { keepTabInside } from './keep-tab-inside';
import { modalManager } from './modal-manager';

interface ConfirmDialogProps {
  open: boolean;
  title: string;
  text: ReactNode;
  cancelLabel?: string;
  confirmLabel?: string;
  tone?: 'danger' | 'primary';
  onCancel: () => void;
  onConfirm: () => void;
}

/** Keep it mounted and toggle `open`, so that it can slide out. It ignores presses while it does. */
export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { open, title, text, cancelLabel = 'Cancel', confirmLabel = 'Delete', tone = 'danger' } = props;
  const id = useId();
  useCloseOnBack(open, props.onCancel);
  return (
    <Modal
      show={open}
      onHide={props.onCancel}
      onKeyDown={keepTabInside}
      manager={modalManager}
      centered
      className={styles.slide}
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
    >
      <Modal.Body>
        <h2 id={`${id}-title`}>{title}</h2>
        <p id={`${id}-text`} className="text-body-secondary mb-4">
          {text}
        </p>
        <div className="d-flex justify-content-end gap-2">
          <Button variant="outline-secondary" onClick={props.onCancel}>
            {cancelLabel}
          </Button>
          <Button variant={tone} onClick={open ? props.onConfirm : undefined}>
            {confirmLabel}
          </Button>
        </div>
      </Modal.Body>
    </Modal>
  );
}
