import 'react-toastify/ReactToastify.css';
import type { Notice } from '@haat/shared-contracts/events';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { toast, ToastContainer } from 'react-toastify/unstyled';
import { bus } from '../bus';
import styles from './toasts.module.css';

const ROOM_PX = 72;

/** Moves the toasts down to the first gap under the header and the bars of controls that follow it. */
function findRoom(): void {
  let top = 0;
  for (const bar of document.querySelectorAll('[data-keep-clear]')) {
    const box = bar.getBoundingClientRect();
    if (!top || box.top < top + ROOM_PX) top = Math.max(top, box.bottom);
  }
  document.body.style.setProperty('--haat-notice-top', `${top}px`);
}

function show({ kind, text, detail, link }: Notice): void {
  findRoom();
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
