/** YYYY-MM, in India. Swedish dates are written in that order. */
export function thisMonth(): string {
  return new Date().toLocaleDateString('sv', { timeZone: 'Asia/Kolkata' }).slice(0, 7);
}
