export const ID_PATTERN = /^[0-9a-f]{24}$/;

/** How screens show an id. For an order, use `orderReference`. */
export function shortId(id: string): string {
  return id.slice(-5).toUpperCase();
}
