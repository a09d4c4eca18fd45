export const REQUEST_KINDS = ['return', 'exchange'] as const;
export type RequestKind = (typeof REQUEST_KINDS)[number];

/** A request goes from `requested` through `approved` to `received`, unless it is refused or withdrawn. */
export const REQUEST_STATES = ['requested', 'approved', 'received', 'refused', 'withdrawn'] as const;
export type RequestState = (typeof REQUEST_STATES)[number];

/** An order has at most one request in these states. */
export const OPEN_REQUEST_STATES: readonly RequestState[] = ['requested', 'approved'];

export const RETURN_REASONS = [
  'Too small',
  'Too large',
  'Damaged or faulty',
  'Wrong item',
  'Not as described',
  'Changed my mind',
  'Other',
] as const;

export const RETURN_LIMITS = { noteLength: 500, requestsPerOrder: 10 } as const;
