import { Picture } from '@haat/shared-ui/pictures/picture';
import { ZoomIn } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useZoom, ZOOM_SCALE } from './use-zoom';
import styles from './zoom-picture.module.css';

export function ZoomPicture({ src, alt }: { src: string; alt: string }): ReactNode {
  const { zoomed, origin, controls } = useZoom();
  const zoom = { '--scale': zoomed ? ZOOM_SCALE : 1, '--origin': `${origin.x * 100}% ${origin.y * 100}%` };
  return (
    <figure className={styles.preview} style={zoom as CSSProperties}>
      <div className={styles.stage}>
        <Picture src={src} alt={alt} eager />
        <button
          type="button"
          className={styles.lens}
          aria-label="Zoom picture"
          aria-pressed={zoomed}
          {...controls}
        />
      </div>
      <figcaption>
        Product Preview
        <span className={styles.hint}>
          <ZoomIn size={14} />
          <span className={styles.forMouse}>Hover to zoom</span>
          <span className={styles.forTouch}>{zoomed ? 'Drag to move, tap to close' : 'Tap to zoom'}</span>
          <span className={styles.forKeys}>
            {zoomed ? 'Arrow keys move, Esc closes' : 'Press Enter to zoom'}
          </span>
        </span>
      </figcaption>
    </figure>
  );
}
