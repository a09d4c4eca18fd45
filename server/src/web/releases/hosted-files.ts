import { RELEASE_LIMITS } from '@haat/shared-contracts/releases/inputs';
import axios, { type AxiosResponse } from 'axios';
import { causeOf } from '../../platform/errors/operator-error';
import { Refusal } from '../../platform/errors/refusal';
import type { Settings } from '../../platform/runtime/settings';
import type { BuildReader } from './release';

const TIMEOUT_MS = 10_000;

/** Reads a release from a team's own host. Only origins in HAAT_BUNDLE_ORIGINS are fetched, and no redirect is followed. */
export function hostedReader({ bundleOrigins, publicUrl }: Settings, baseUrl: string): BuildReader {
  const { origin } = new URL(baseUrl);
  if (!bundleOrigins.includes(origin)) {
    throw new Refusal(
      403,
      `Bundles may not load from ${origin}. Ask the operator to add it to HAAT_BUNDLE_ORIGINS.`,
    );
  }
  const shopOrigin = new URL(publicUrl ?? 'http://localhost').origin;
  return async (name) => {
    let reply: AxiosResponse<Buffer>;
    try {
      reply = await axios.get<Buffer>(baseUrl + name, {
        responseType: 'arraybuffer',
        headers: { origin: shopOrigin },
        maxRedirects: 0,
        maxContentLength: RELEASE_LIMITS.uploadBytes,
        signal: AbortSignal.timeout(TIMEOUT_MS),
        validateStatus: null,
      });
    } catch (error) {
      throw new Refusal(409, `${baseUrl}${name} could not be fetched (${causeOf(error)}).`);
    }
    if (reply.status !== 200) return null;
    // A browser checks another origin's script against its hash only if that origin lets it read the script.
    const allowed: unknown = reply.headers['access-control-allow-origin'];
    if (allowed !== '*' && allowed !== shopOrigin) {
      throw new Refusal(
        409,
        `${baseUrl}${name} must be served with the header Access-Control-Allow-Origin: *.`,
      );
    }
    return reply.data;
  };
}
