import { ImageOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './picture.module.css';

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

/** A product's picture in a 9:10 frame that holds its place while it loads, and when its link is broken. */
export function Picture({ src, alt, width, eager = false, className = '' }: PictureProps): ReactNode {
  const [brokenSrc, setBrokenSrc] = useState<string>();
  return (
    <span className={`${styles.frame} ${className}`} style={{ width }}>
      {src && src !== brokenSrc ? (
        <img
          src={src}
          alt={alt}
          loading={eager ? 'eager' : 'lazy'}
          decoding="async"
          referrerPolicy="no-referrer"
          onError={() => setBrokenSrc(src)}
        />
      ) : (
        <ImageOff strokeWidth={1.25} {...(alt && { role: 'img', 'aria-label': alt })} />
      )}
    </span>
  );
}
