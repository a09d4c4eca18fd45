import 'react-toastify/ReactToastify.css';
import type { Notice } from '@haat/shared-contracts/events';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { toast, ToastContainer } from 'react-toastify/unstyled';
import { bus } from '../bus';
import styles from './toasts.module.css';

const ROOM_PX = 72;

/** The top of the first gap under the header and the bars of controls that follow it. */
function findRoom(): number {
  let top = 0;
  for (const bar of document.querySelectorAll('[data-keep-clear]')) {
    const box = bar.getBoundingClientRect();
    if (!top || box.top < top + ROOM_PX) top = Math.max(top, box.bottom);
  }
  return top;
}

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

/** The page's one toast container. */
export default function Toasts(): ReactNode {
  const [top, setTop] = useState(0);
  useEffect(() => {
    function showInRoom(notice: Notice): void {
      setTop(findRoom());
      show(notice);
    }
    // The change itself, such as the cart's badge, paints before its toast.
    return bus.handle('notice:show', (notice) => {
      requestAnimationFrame(() => setTimeout(showInRoom, 0, notice));
    });
  }, []);
  return (
    <ToastContainer
      className={styles.toasts}
      style={{ marginTop: top }}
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
