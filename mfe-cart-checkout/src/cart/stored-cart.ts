/**
 * The cart's format in localStorage. Carts outlive releases, and tabs on different releases share them, so
 * version 1 may only gain optional fields. Any other change takes a new version, and must still read this one.
 */

import { ID_PATTERN } from '@haat/shared-contracts/api/ids';
import { LIMITS } from '@haat/shared-contracts/limits';
import { DEFAULT_TAX, UNSAVED_REASONS, type Attempt, type Cart, type Line, type Pricing } from './cart';

/** Followed by the owner: a user's id, or `guest`. */
export const STORAGE_PREFIX = 'haat.cart.v1.';

type Fields = Record<string, unknown>;

function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

function isId(value: unknown): value is string {
  return ID_PATTERN.test(textOf(value));
}

function isKey(value: unknown): value is string {
  return /^[0-9a-f]{32}$/.test(textOf(value));
}

function isWithin(value: unknown, min: number, max: number): value is number {
  return typeof value === 'number' && value >= min && value <= max;
}

function readTax({ taxRate, taxIncluded }: Fields): Omit<Pricing, 'price'> {
  return {
    taxRate: isWithin(taxRate, 0, 100) ? taxRate : DEFAULT_TAX.taxRate,
    taxIncluded: taxIncluded === true,
  };
}

function readPricing(value: unknown): Pricing | undefined {
  const { price, ...rest } = fieldsOf(value);
  return isWithin(price, 0, LIMITS.priceRupees) ? { price, ...readTax(rest) } : undefined;
}

function readLine(value: unknown): Line[] {
  const { productId, variantId, count, price, stock, ...rest } = fieldsOf(value);
  if (!isId(productId) || !isId(variantId) || !isWithin(price, 0, LIMITS.priceRupees)) return [];
  if (!isWithin(count, 1, LIMITS.lineCount) || !Number.isInteger(count)) return [];
  return [
    {
      productId,
      variantId,
      count,
      price,
      stock: isWithin(stock, 0, Infinity) ? Math.floor(stock) : count,
      title: textOf(rest.title),
      brand: textOf(rest.brand),
      imageUrl: textOf(rest.imageUrl),
      categoryName: textOf(rest.categoryName),
      available: rest.available !== false,
      ...(typeof rest.variantName === 'string' && { variantName: rest.variantName }),
      ...readTax(rest),
      earlierPrice: readPricing(rest.earlierPrice),
      earlierCount: isWithin(rest.earlierCount, count + 1, LIMITS.lineCount) ? rest.earlierCount : undefined,
    },
  ];
}

function readLines(value: unknown): Line[] {
  const lines = Array.isArray(value) ? value.flatMap(readLine) : [];
  return [...new Map(lines.map((line) => [line.variantId, line])).values()];
}

function readUnsaved(value: unknown): Cart['unsaved'] {
  const unsaved: Cart['unsaved'] = {};
  for (const [variantId, reason] of Object.entries(fieldsOf(value))) {
    if (isId(variantId)) unsaved[variantId] = UNSAVED_REASONS.find((known) => known === reason) ?? 'changed';
  }
  return unsaved;
}

function readAttempt(value: unknown): Attempt | null {
  const { key, contents, sentAt } = fieldsOf(value);
  return isKey(key) && typeof sentAt === 'number' ? { key, contents: textOf(contents), sentAt } : null;
}

function readSaved(value: unknown): Cart['saved'] {
  const { cartLines, lastOrderId } = fieldsOf(value);
  if (!Array.isArray(cartLines)) return undefined;
  return {
    cartLines: cartLines
      .map(fieldsOf)
      .map(({ variant, count }) => ({ variant: textOf(variant), count: Number(count) })),
    lastOrderId: isId(lastOrderId) ? lastOrderId : null,
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Never throws. It keeps the valid parts of a damaged cart. */
export function parseCart(text: string): Cart {
  const { lines, unsaved, orderKey, attempt, placedOrderId, saved, orderedAs, ...rest } = fieldsOf(
    parseJson(text),
  );
  return {
    lines: readLines(lines),
    unsaved: readUnsaved(unsaved),
    orderKey: isKey(orderKey) ? orderKey : '',
    attempt: readAttempt(attempt),
    placedOrderId: isId(placedOrderId) ? placedOrderId : null,
    placedOrderKey: textOf(rest.placedOrderKey) || undefined,
    coupon: textOf(rest.coupon) || undefined,
    saved: readSaved(saved),
    orderedAs: isId(orderedAs) ? orderedAs : undefined,
  };
}

/** `crypto.randomUUID` is missing on a shop served over plain HTTP. */
export function newOrderKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
