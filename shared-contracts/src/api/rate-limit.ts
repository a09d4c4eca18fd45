/** How often a call may be made. Past any of its ceilings, the reply is 429. */
export interface RateLimit {
  /** Completes "Too many …". */
  what: string;
  minutes: number;
  /** An attempt that fails through the shop's own fault never counts. */
  counts: 'refusals' | 'successes' | 'both';
  perAccount?: number;
  /** An admin's only ceiling, in place of the others. */
  perAdmin?: number;
  /** For the `email` in the body, from one network. */
  perEmailAndNetwork?: number;
  /** Make it generous, because a mobile carrier puts a crowd behind one address. */
  perNetwork?: number;
  /** Each process counts for itself, in memory. */
  perProcess?: true;
}
