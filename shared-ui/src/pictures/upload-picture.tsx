import { CallError, callApi, callAsVisitor } from '@haat/shared-contracts/browser/http';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { LIMITS } from '@haat/shared-contracts/limits';
import { uploadMedia } from '@haat/shared-contracts/media/calls';

const UPLOAD_TIMEOUT_MS = 5 * 60_000;

/** What a picture is for, if not a product. The shop stores these at a smaller size. */
export type PictureUse = 'avatar' | 'review';

/** Resolves to the picture's URL, or to undefined for a visitor. */
export async function uploadPicture(file: File, use?: PictureUse): Promise<string | undefined> {
  if (file.size > LIMITS.pictureBytes) {
    throw new CallError(`Choose a picture of at most ${LIMITS.pictureBytes / 2 ** 20} MB.`, 413);
  }
  // A review may show only the shop's own pictures.
  const cloudinary = use === 'review' ? null : shopFacts().cloudinary;
  const body = new FormData();
  if (cloudinary) body.append('upload_preset', cloudinary.uploadPreset);
  body.append('file', file);
  if (!cloudinary)
    return (await callApi(uploadMedia, { body, query: { use }, timeout: UPLOAD_TIMEOUT_MS }))?.data.url;
  // Cloudinary is another host, so it must never get the shop's token.
  const call = { method: 'POST', url: cloudinary.uploadUrl, data: body, timeout: UPLOAD_TIMEOUT_MS };
  return (await callAsVisitor<{ secure_url: string }>(call)).secure_url;
}
