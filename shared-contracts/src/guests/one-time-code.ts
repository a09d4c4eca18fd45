export const CODE_LENGTH = 6;
export const CODE_MINUTES = 10;

/** The `data` of an order that is refused for want of the code that was sent to `mobile`. */
export interface CodeRefusal {
  reason: 'one-time-code';
  problem: 'needed' | 'wrong';
  mobile: string;
}
