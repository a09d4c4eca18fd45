import { array, object, type InferType } from 'yup';
import { flag, text, trimmedText, wholeNumber } from '../api/input-fields';
import { LIMITS } from '../limits';
import { ownPictureHash } from '../media/pictures';

const NOT_UPLOADED = 'A photo must be a picture uploaded to this shop';

/** A link to another host would tell that host of everyone who reads the review. */
const photo = trimmedText('A photo')
  .required(NOT_UPLOADED)
  .test('own', NOT_UPLOADED, (url) => ownPictureHash(url) !== undefined);

export const reviewInputSchema = object({
  rating: wholeNumber('Rating', 1, 5).required('Rating is required'),
  text: text('Review', LIMITS.reviewLength).default(''),
  photos: array(photo)
    .typeError('Photos must be a list')
    .max(LIMITS.reviewPhotos, `A review can have at most ${LIMITS.reviewPhotos} photos`)
    .default([]),
});

/** A field that is left out stays as it is. An empty reply removes it. */
export const moderationSchema = object({ reply: text('Reply', LIMITS.reviewLength), hidden: flag('Hidden') });

export type ReviewInput = InferType<typeof reviewInputSchema>;
export type Moderation = InferType<typeof moderationSchema>;
