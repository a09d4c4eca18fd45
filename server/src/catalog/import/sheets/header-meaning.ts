/** What a header says beyond its name: a unit, a remark in brackets, a prefix, or whether tax is included. */

import { headerKey } from './header-names';

const TAX = String.raw`(?:of)?(?:all)?\d*(?:gst|taxes|tax|vat)`;
const WITH_TAX = new RegExp(
  `(?:inclusive|including|incl|inc|with|after)${TAX}|${TAX}(?:included|inclusive|incl|inc|paid)`,
);
const WITHOUT_TAX = new RegExp(
  `(?:not(?:inclusive|including|incl)|exclusive|excluding|excl|exc|ex|without|wo|before|pre|plus)${TAX}|${TAX}(?:excluded|exclusive|excl|extra|notincluded)`,
);
/** Alone in its brackets, the word can only be about tax, unlike in Price (incl. shipping). */
const INCLUSIVE = /[([]\s*(?:inclusive|incl|inc)\.?\s*[)\]]/i;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}/g;
/** These make a column another figure than the one that its name suggests, as in Price (cost). */
const OTHER_FIGURE =
  /cost|purchase|buy|wholesale|dealer|\bold\b|\bmrp\b|sold|\bmin|\bmax|usd|\beur|gbp|[$€£]/i;
const PREFIX = /^(?:product|item|primary|main)+/;
const UNIT = /(?:in)?(?:inr|rs|rupees|pcs|pieces|nos|units)$|per(?:piece|pc|unit|item)$/;
const PICTURE =
  /^(?:other|additional|extra|gallery)?(?:image|picture|photo|img|pic)s?\d*(?:url|link|src)?s?\d*$/;
const OPTION = /^(?:base)?(size|colour|color)s?(?:name)?$/;

function spelledOut(header: string): string {
  return headerKey(header.replaceAll('+', 'plus').replaceAll('₹', 'rs'));
}

/** The keys that a header may go by, the most exact first. */
export function keysOf(header: string): string[] {
  const unbracketed = header.replace(BRACKETS, (remark) => (OTHER_FIGURE.test(remark) ? remark : ''));
  const bare = spelledOut(unbracketed).replace(WITHOUT_TAX, '').replace(WITH_TAX, '');
  const names = [bare, bare.replace(UNIT, '')].flatMap((key) => [key, key.replace(PREFIX, '')]);
  const keys = [headerKey(header), ...names];
  // Rate (%) is no price, and Tax (%) is a rate.
  return header.includes('%') && saysTaxIncluded(header) === undefined
    ? [`${bare}percent`, ...keys.filter((key) => /gst|tax|higher/.test(key))]
    : keys;
}

/** Undefined if the header does not say. */
export function saysTaxIncluded(header: string): boolean | undefined {
  const key = spelledOut(header);
  if (WITHOUT_TAX.test(key)) return false;
  return WITH_TAX.test(key) || INCLUSIVE.test(header) ? true : undefined;
}

export function isPictureHeader(header: string): boolean {
  return keysOf(header).some((key) => PICTURE.test(key));
}

/** Size, Colour or Color, for a column that holds that option. */
export function optionNamedBy(header: string): string | undefined {
  const name = keysOf(header)
    .map((key) => OPTION.exec(key)?.[1])
    .find(Boolean);
  return name && name.charAt(0).toUpperCase() + name.slice(1);
}
