import { ownPictureHash, PICTURE_WIDTHS, resizedUrl } from '@haat/shared-contracts/media/pictures';
import type { ComponentProps, ReactNode } from 'react';

/** An image that the browser fetches at the width it needs, in the best format that it reads. */
export function SizedImage({
  sizes,
  ...image
}: ComponentProps<'img'> & { src: string; sizes: string }): ReactNode {
  const hash = ownPictureHash(image.src);
  return (
    <picture>
      {hash &&
        (['avif', 'webp'] as const).map((format) => (
          <source
            key={format}
            type={`image/${format}`}
            sizes={sizes}
            srcSet={PICTURE_WIDTHS.map((width) => `${resizedUrl(hash, width, format)} ${width}w`).join()}
          />
        ))}
      <img referrerPolicy="no-referrer" {...image} />
    </picture>
  );
}
