import type { User } from '@haat/shared-contracts/users/user';
import { useState, type ReactNode } from 'react';
import styles from './picture.module.css';
import { SizedImage } from './sized-image';

/** A person's picture, or their initial. It is decoration: their name must stand near it. */
export function Avatar({
  user,
  size,
}: {
  user: Pick<User, 'username' | 'imageUrl'>;
  size: number;
}): ReactNode {
  const [brokenSrc, setBrokenSrc] = useState<string>();
  const { imageUrl, username } = user;
  return (
    <span className={styles.avatar} style={{ width: size, height: size, fontSize: size * 0.42 }} aria-hidden>
      {imageUrl && imageUrl !== brokenSrc ? (
        <SizedImage
          sizes={`${size}px`}
          src={imageUrl}
          alt=""
          width={size}
          height={size}
          loading="lazy"
          onError={() => setBrokenSrc(imageUrl)}
        />
      ) : (
        Array.from(username)[0]?.toUpperCase()
      )}
    </span>
  );
}
