import { escapeHtml, htmlDocument, note } from '../../platform/http/html';
import type { Preview } from '../releases/previews';
import { nameOf } from '../releases/release';

export function confirmationPage({ releases }: Preview): string {
  const body = note('Open a preview of the shop?', [
    '<p>It swaps in code that has not been released to shoppers:</p>',
    `<ul>${releases.map((release) => `<li>${escapeHtml(nameOf(release))}</li>`).join('')}</ul>`,
    '<p>You start logged out. The data is the live shop’s, so an order placed there is real. Go on only if you trust whoever sent you the link.</p>',
    '<form method="post"><button class="haat-button">Open the preview</button></form>',
    '<p><a href="/">Go to the live shop instead</a></p>',
  ]);
  return htmlDocument(['<meta name="robots" content="noindex">'], [body]);
}

export function expiredPage(): string {
  const body = note('This preview link does not work', [
    '<p>It has expired, or part of it is missing. Ask for a new one.</p>',
    '<a class="haat-button" href="/">Go to the shop</a>',
  ]);
  return htmlDocument([], [body]);
}

/** The server renders it, so there is a way out even when the previewed shell is broken. */
export function previewBanner({ releases }: Preview): string {
  const names = escapeHtml(releases.map(nameOf).join(', '));
  const form = `<form method="post" action="/preview/leave">Preview of ${names}<button>Leave the preview</button></form>`;
  return `<aside class="haat-preview" aria-label="Preview">${form}</aside>`;
}
