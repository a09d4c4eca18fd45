/** A request that the shop refuses. The message is written for a shopper to read. */
export class Refusal extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 409 | 413 | 429 | 502 | 503 | 504,
    message: string,
    readonly data: unknown = null,
  ) {
    super(message);
  }
}

/** The same request may work after that many seconds. */
export class RetryLater extends Refusal {
  constructor(
    status: 429 | 503,
    message: string,
    readonly seconds: number,
  ) {
    super(status, message);
  }
}

/** The request is valid but needs a further step, such as a code. No rate limit counts it as a failure. */
export class Incomplete extends Refusal {}

/** A label alone would not say which line of a list is meant, so such a message also gives the path. */
export function invalid(field: string, message: string): Refusal {
  return new Refusal(400, field.includes('[') ? `${message} (${field})` : message, { field });
}

export function notFound(thing: string): Refusal {
  return new Refusal(404, `That ${thing} could not be found`);
}
