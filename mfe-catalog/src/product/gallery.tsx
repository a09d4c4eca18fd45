import { Picture } from '@haat/shared-ui/pictures/picture';
import { ZoomIn } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import styles from './gallery.module.css';
import { ZoomPicture } from './zoom-picture';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Swiping is native scrolling, so the scroll position decides which picture is current. */
export function Gallery({ images, title }: { images: string[]; title: string }): ReactNode {
  const strip = useRef<HTMLDivElement>(null);
  const [scrolledTo, setScrolledTo] = useState(0);
  const current = Math.min(scrolledTo, images.length - 1);
  const show = (index: number): void => strip.current?.scrollTo({ left: index * strip.current.clientWidth });

  function step(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    // A zoomed picture uses the arrow keys to pan, and prevents the default.
    if (!by || event.defaultPrevented || event.altKey || event.metaKey) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    const next = buttons.findIndex((button) => button === event.target) + by;
    if (!buttons[next]) return;
    buttons[next].focus({ preventScroll: event.currentTarget === strip.current });
    show(next);
  }

  return (
    <figure className={styles.preview} data-thumbnails={images.length > 1}>
      <div
        ref={strip}
        className={styles.strip}
        onKeyDown={step}
        onScroll={({ currentTarget: { scrollLeft, clientWidth } }) =>
          setScrolledTo(Math.round(scrollLeft / clientWidth))
        }
      >
        {images.map((src, index) => (
          <ZoomPicture
            key={index}
            src={src}
            alt={index === 0 ? title : `${title}, picture ${index + 1}`}
            eager={index === 0}
            current={index === current}
          />
        ))}
      </div>
      {images.length > 1 && (
        <div role="group" aria-label="Pictures" className={styles.thumbnails} onKeyDown={step}>
          {images.map((src, index) => (
            <button
              key={index}
              type="button"
              aria-label={`Picture ${index + 1} of ${images.length}`}
              aria-current={index === current}
              tabIndex={index === current ? 0 : -1}
              onClick={() => show(index)}
            >
              <Picture src={src} alt="" sizes="48px" />
            </button>
          ))}
        </div>
      )}
      <figcaption>
        Product Preview
        <span className={styles.hint}>
          <ZoomIn size={14} />
          <span className={styles.forMouse}>Hover to zoom</span>
          <span className={styles.forTouch}>
            <span className={styles.whenWhole}>Tap to zoom</span>
            <span className={styles.whenZoomed}>Drag to move, tap to close</span>
          </span>
          <span className={styles.forKeys}>
            <span className={styles.whenWhole}>Press Enter to zoom</span>
            <span className={styles.whenZoomed}>Arrow keys move, Esc closes</span>
          </span>
        </span>
      </figcaption>
    </figure>
  );
}
