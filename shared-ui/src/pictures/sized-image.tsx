import { ownPictureHash, srcSetOf } from '@haat/shared-contracts/media/pictures';
import type { ComponentProps, ReactNode } from 'react';
import { usePageMeta } from '../layout/page-meta';

/** An image that the browser fetches at the width it needs, in the best format that it reads. */
export function SizedImage({
  sizes,
  ...image
}: ComponentProps<'img'> & { src: string; sizes: string }): ReactNode {
  const hash = ownPictureHash(image.src);
  usePageMeta({ pictures: image.loading === 'eager' ? [{ src: image.src, sizes }] : [] });
  return (
    <picture>
      {hash &&
        (['avif', 'webp'] as const).map((format) => (
          <source key={format} type={`image/${format}`} sizes={sizes} srcSet={srcSetOf(hash, format)} />
        ))}
      <img referrerPolicy="no-referrer" {...image} />
    </picture>
  );
}
