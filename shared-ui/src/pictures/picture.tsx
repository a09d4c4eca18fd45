import { sketchOf } from '@haat/shared-contracts/media/pictures';
import { ImageOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './picture.module.css';
import { SizedImage } from './sized-image';

interface PictureProps {
  src: string;
  /** Empty where the text beside it already names it. */
  alt: string;
  /** In px. Without it the picture fills its container's width. */
  width?: number;
  /** How wide it is shown, as the attribute of that name, where there is no `width`. */
  sizes?: string;
  /** For a picture on the first screen. */
  eager?: boolean;
  className?: string;
}

/** A product's picture in a frame of the shop's shape, which holds its place while it loads, and when its link is broken. */
export function Picture({ src, alt, width, sizes, eager = false, className = '' }: PictureProps): ReactNode {
  const [brokenSrc, setBrokenSrc] = useState<string>();
  const sketch = src !== brokenSrc && sketchOf(src);
  return (
    <span className={`${styles.frame} ${className}`} style={{ width }}>
      {/* Attributes, since the page's policy refuses a style in the server's markup. The picture covers it. */}
      {sketch && (
        <svg className={styles.sketch} viewBox={`0 0 ${sketch.width} ${255 - sketch.width}`} aria-hidden>
          <rect width="100%" height="100%" fill={sketch.edge} />
          <ellipse cx="50%" cy="50%" rx="30%" ry="30%" fill={sketch.middle} opacity={0.6} />
        </svg>
      )}
      {src && src !== brokenSrc ? (
        <SizedImage
          sizes={sizes ?? (width ? `${width}px` : '100vw')}
          src={src}
          alt={alt}
          loading={eager ? 'eager' : 'lazy'}
          fetchPriority={eager ? 'high' : undefined}
          decoding={eager ? 'sync' : 'async'}
          onError={() => setBrokenSrc(src)}
        />
      ) : (
        <ImageOff strokeWidth={1.25} {...(alt && { role: 'img', 'aria-label': alt })} />
      )}
    </span>
  );
}
