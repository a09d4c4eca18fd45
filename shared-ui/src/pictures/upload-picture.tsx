import type { Reply } from '@haat/shared-contracts/api/protocol';
import { CallError, callAsUser, callAsVisitor, type Call } from '@haat/shared-contracts/browser/http';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { LIMITS } from '@haat/shared-contracts/limits';

const UPLOAD_TIMEOUT_MS = 5 * 60_000;

function uploadCall(url: string, fields: Record<string, string | File>): Call {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) data.append(name, value);
  return { method: 'POST', url, data, timeout: UPLOAD_TIMEOUT_MS };
}

/** Resolves to the picture's URL, or to undefined for a visitor. Cloudinary never gets the shop's token. */
async function upload(file: File, path: string): Promise<string | undefined> {
  if (file.size > LIMITS.pictureBytes) {
    throw new CallError(`Choose a picture of at most ${LIMITS.pictureBytes / 2 ** 20} MB.`, 413);
  }
  const { cloudinary } = shopFacts();
  if (!cloudinary) return (await callAsUser<Reply<{ url: string }>>(uploadCall(path, { file })))?.data.url;
  const call = uploadCall(cloudinary.uploadUrl, { upload_preset: cloudinary.uploadPreset, file });
  return (await callAsVisitor<{ secure_url: string }>(call)).secure_url;
}

export function uploadPicture(file: File): Promise<string | undefined> {
  return upload(file, '/api/media');
}

/** The shop stores a profile picture small. */
export function uploadAvatar(file: File): Promise<string | undefined> {
  return upload(file, '/api/media?use=avatar');
}
