/** A mail's content as plain data, and its two renderings. All of it is text: markup is made only here. */

import { escapeHtml } from '../http/html';

export interface Letter {
  subject: string;
  heading: string;
  paragraphs: string[];
  button: { label: string; url: string };
  /** A label and an amount each. The last is the one that matters. */
  amounts?: [label: string, amount: string][];
  address?: string[];
}

export interface Letterhead {
  shopName: string;
  greeting: string;
  /** How to reach customer care, or empty. */
  care: string;
  /** As `#rrggbb`: the brand's colour, text on it, and the brand's text on white. */
  colours: { brand: string; onBrand: string; onWhite: string };
}

export function asText({ heading, paragraphs, button, amounts, address }: Letter, head: Letterhead): string {
  return [
    heading,
    head.greeting,
    ...paragraphs,
    `${button.label}: ${button.url}`,
    amounts?.map((row) => row.join(': ')).join('\n'),
    address && ['Delivery address', ...address].join('\n'),
    [head.shopName, head.care].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Mail readers drop style sheets, so each element carries its own. */
const STYLES = {
  body: 'margin:0;padding:16px;background:#f4f5f3;color:#1f2420;font:16px/1.5 system-ui,Roboto,Arial,sans-serif',
  card: 'max-width:560px;margin:auto;padding:24px;background:#fff;border-top:4px solid;border-radius:8px;overflow-wrap:anywhere',
  shop: 'margin:0;font-size:20px;font-weight:700',
  button: 'display:inline-block;padding:12px 20px;border-radius:8px;font-weight:700;text-decoration:none',
  cell: 'padding:8px 0;border-top:1px solid #e3e6e1;vertical-align:top',
  amount: 'padding-left:16px;text-align:right;white-space:nowrap',
  small: 'color:#555c55;font-size:14px',
};

function element(name: string, style: string, text: string): string {
  return `<${name} style="${style}">${escapeHtml(text)}</${name}>`;
}

function amountsTable(amounts: NonNullable<Letter['amounts']>): string {
  const rows = amounts.map(([label, amount], index) => {
    const cell = `${STYLES.cell};font-weight:${index === amounts.length - 1 ? 700 : 400}`;
    return `<tr>${element('td', cell, label)}${element('td', `${cell};${STYLES.amount}`, amount)}</tr>`;
  });
  return `<table style="width:100%;border-collapse:collapse;font-size:15px">${rows.join('\n')}</table>`;
}

export function asHtml(
  { subject, heading, paragraphs, button, amounts, address }: Letter,
  head: Letterhead,
): string {
  const { brand, onBrand, onWhite } = head.colours;
  return [
    '<!doctype html><html lang="en-IN"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(subject)}</title></head><body style="${STYLES.body}"><div style="${STYLES.card};border-color:${brand}">`,
    element('p', `${STYLES.shop};color:${onWhite}`, head.shopName),
    element('h1', 'font-size:24px;line-height:1.25', heading),
    ...[head.greeting, ...paragraphs].map((text) => element('p', 'margin:12px 0', text)),
    `<p style="margin:24px 0"><a href="${escapeHtml(button.url)}" style="${STYLES.button};background:${brand};color:${onBrand}">${escapeHtml(button.label)}</a></p>`,
    amounts ? amountsTable(amounts) : '',
    address ? `<p><strong>Delivery address</strong><br>${address.map(escapeHtml).join('<br>')}</p>` : '',
    head.care && element('p', STYLES.small, head.care),
    '</div></body></html>',
  ].join('\n');
}
