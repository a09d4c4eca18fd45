/** The campaign whose link last brought this browser to the shop. The shell notes it, and the checkout sends it. */

import { LIMITS } from '../limits';
import type { Campaign } from './order';

const STORAGE_KEY = 'haat.campaign';
const KEPT_MS = 30 * 24 * 60 * 60_000;

export function noteCampaign(search: string): void {
  const utm = search.match(/utm_(source|medium|campaign)=[^&]+/g)?.join('&');
  try {
    if (utm?.includes('utm_source')) localStorage.setItem(STORAGE_KEY, `${Date.now()}?${utm}`);
  } catch {
    // Storage that is full or blocked must not stop the shop.
  }
}

function readNote(): string {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? '';
  } catch {
    return '';
  }
}

/** Cut to what the server takes, since an odd link must never stop an order. */
export function currentCampaign(): Campaign | undefined {
  const [, notedAt, search] = /^(\d+)(.*)/.exec(readNote()) ?? [];
  if (!search || Date.now() - Number(notedAt) > KEPT_MS) return undefined;
  const params = new URLSearchParams(search);
  const read = (name: string): string =>
    Array.from((params.get(name) ?? '').replace(/\p{Cc}/gu, ' '))
      .slice(0, LIMITS.campaignLength)
      .join('');
  return { source: read('utm_source'), medium: read('utm_medium'), name: read('utm_campaign') };
}
