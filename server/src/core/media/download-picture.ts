import { LIMITS } from '@haat/shared-contracts/limits';
import { causeOf } from '../../platform/errors/operator-error';
import { Refusal } from '../../platform/errors/refusal';
import { requestOutbound } from '../../platform/http/outbound';

const MAX_REDIRECTS = 3;
const TIME_LIMIT_MS = 30_000;

async function follow(url: string, signal: AbortSignal, redirects: number): Promise<Buffer> {
  const { status, headers, data } = await requestOutbound<Buffer>('public', {
    url,
    signal,
    responseType: 'arraybuffer',
    maxContentLength: LIMITS.pictureBytes,
    headers: { accept: 'image/*' },
  });
  if (status === 200) return data;
  const location: unknown = headers.location;
  if (typeof location !== 'string' || redirects === MAX_REDIRECTS)
    throw new Error(`The site answered ${status}`);
  return follow(new URL(location, url).href, signal, redirects + 1);
}

/** From a public address only, after each redirect too. Whatever goes wrong is a refusal that says why. */
export async function downloadPicture(link: string, stop: AbortSignal): Promise<Buffer> {
  const timeout = AbortSignal.timeout(TIME_LIMIT_MS);
  try {
    return await follow(link, AbortSignal.any([stop, timeout]), 0);
  } catch (error) {
    throw new Refusal(400, timeout.aborted ? 'The site took too long' : causeOf(error));
  }
}
