import { client } from '@haat/shared-contracts/host/client';
import { AxiosError, type InternalAxiosRequestConfig } from 'axios';

export interface Received {
  /** Such as `GET /api/users/me`. */
  call: string;
  params: unknown;
  body: unknown;
  headers: Record<string, unknown>;
}

/** A reply's body, with its status beside it when that is not 200. */
type Answer = ({ status?: number } & Record<string, unknown>) | 'no reply';

/** Answers the page's HTTP client from a table, and returns the list that collects its calls. */
export function serve(
  answers: Record<string, Answer | ((request: Received) => Answer | Promise<Answer>)>,
): Received[] {
  const received: Received[] = [];
  client.defaults.adapter = async (config: InternalAxiosRequestConfig) => {
    const call = `${config.method?.toUpperCase()} ${config.url}`;
    const body = typeof config.data === 'string' ? JSON.parse(config.data) : config.data;
    const request = { call, params: config.params, body, headers: config.headers.toJSON() };
    received.push(request);
    const entry = answers[call] ?? { status: 404, msg: `No answer for ${call}` };
    const answer = typeof entry === 'function' ? await entry(request) : entry;
    if (answer === 'no reply') throw new AxiosError('Network Error', 'ERR_NETWORK', config);
    const { status = 200, ...data } = answer;
    const response = { status, statusText: '', data, headers: {}, config };
    if (status >= 400) throw new AxiosError('Refused', 'ERR_BAD_REQUEST', config, undefined, response);
    return response;
  };
  return received;
}
