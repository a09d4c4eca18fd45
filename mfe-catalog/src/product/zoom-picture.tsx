import { ownPictureHash } from '@haat/shared-contracts/media/pictures';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { useState, type CSSProperties, type ReactNode } from 'react';
import styles from './gallery.module.css';
import { useZoom, ZOOM_SCALE } from './use-zoom';

const SIZES =
  '(min-width: 1136px) 512px, (min-width: 768px) calc(50vw - 56px), (min-width: 544px) 512px, calc(100vw - 32px)';

interface ZoomPictureProps {
  src: string;
  alt: string;
  eager: boolean;
  /** It is the one in view, so Tab stops at it. */
  current: boolean;
}

/** The full-size picture is fetched at the first zoom, and covers the smaller one once it has loaded. */
export function ZoomPicture({ src, alt, eager, current }: ZoomPictureProps): ReactNode {
  const { zoomed, origin, controls } = useZoom();
  const [used, setUsed] = useState(false);
  if (zoomed && !used) setUsed(true);
  const zoom = { '--scale': zoomed ? ZOOM_SCALE : 1, '--origin': `${origin.x * 100}% ${origin.y * 100}%` };
  return (
    <div className={styles.stage} style={used ? (zoom as CSSProperties) : undefined}>
      <Picture src={src} alt={alt} sizes={SIZES} eager={eager} />
      {used && ownPictureHash(src) && <img src={src} alt="" decoding="async" className={styles.fullSize} />}
      <button
        type="button"
        className={styles.lens}
        aria-label="Zoom picture"
        aria-pressed={zoomed}
        tabIndex={current ? 0 : -1}
        {...controls}
      />
    </div>
  );
}
