import 'react-toastify/ReactToastify.css';
import type { Notice } from '@haat/shared-contracts/events';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { toast, ToastContainer } from 'react-toastify/unstyled';
import { bus } from '../bus';
import styles from './toasts.module.css';

function show({ kind, text, detail, link }: Notice): void {
  toast(
    <div className={styles.text}>
      <div>{text}</div>
      {detail && <small>{detail}</small>}
      {link && <Link to={link.path}>{link.label}</Link>}
    </div>,
    { type: kind },
  );
}

/** Lets the change itself, such as the cart's badge, paint before its toast. */
function showAfterPaint(notice: Notice): void {
  requestAnimationFrame(() => setTimeout(show, 0, notice));
}

/** The page's one toast container. */
export default function Toasts(): ReactNode {
  useEffect(() => bus.handle('notice:show', showAfterPaint), []);
  return (
    <ToastContainer
      className={styles.toasts}
      position="top-left"
      autoClose={2000}
      hideProgressBar={false}
      closeOnClick
      pauseOnHover
      pauseOnFocusLoss={false}
      theme="light"
    />
  );
}
