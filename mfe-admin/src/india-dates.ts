/** YYYY-MM-DD, in India. The Swedish locale writes dates in that form. */
export function today(): string {
  return new Date().toLocaleDateString('sv', { timeZone: 'Asia/Kolkata' });
}

/** YYYY-MM, in India. */
export function thisMonth(): string {
  return today().slice(0, 7);
}
