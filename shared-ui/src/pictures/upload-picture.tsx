import { CallError, callApi, callAsVisitor } from '@haat/shared-contracts/browser/http';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { LIMITS } from '@haat/shared-contracts/limits';
import { uploadMedia } from '@haat/shared-contracts/media/calls';

const UPLOAD_TIMEOUT_MS = 5 * 60_000;

/** Resolves to the picture's URL, or to undefined for a visitor. */
async function upload(file: File, use?: 'avatar'): Promise<string | undefined> {
  if (file.size > LIMITS.pictureBytes) {
    throw new CallError(`Choose a picture of at most ${LIMITS.pictureBytes / 2 ** 20} MB.`, 413);
  }
  const { cloudinary } = shopFacts();
  const body = new FormData();
  if (cloudinary) body.append('upload_preset', cloudinary.uploadPreset);
  body.append('file', file);
  if (!cloudinary)
    return (await callApi(uploadMedia, { body, query: { use }, timeout: UPLOAD_TIMEOUT_MS }))?.data.url;
  // Cloudinary is another host, so it must never get the shop's token.
  const call = { method: 'POST', url: cloudinary.uploadUrl, data: body, timeout: UPLOAD_TIMEOUT_MS };
  return (await callAsVisitor<{ secure_url: string }>(call)).secure_url;
}

export function uploadPicture(file: File): Promise<string | undefined> {
  return upload(file);
}

/** The shop stores an avatar at a smaller size. */
export function uploadAvatar(file: File): Promise<string | undefined> {
  return upload(file, 'avatar');
}
