/** `whole` fits a product's picture inside its frame. The others crop it to fill the frame. */
export const PICTURE_SHAPES = ['whole', 'square', 'portrait'] as const;
export type PictureShape = (typeof PICTURE_SHAPES)[number];
