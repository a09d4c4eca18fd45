import type { ApiAnswer } from '@haat/shared-contracts/page/first-paint';
import { client } from '@haat/shared-contracts/host/client';
import { SERVICES_PATH } from '@haat/shared-contracts/integrations/names';
import { AxiosError, type AxiosResponse } from 'axios';

/** No first paint waits for a team's service. */
export const LEFT_TO_BROWSER = new Error('Only a browser calls a service');

/** Has the HTTP client answer from this table. Returns the set that collects the URLs which the table lacks. */
export function answerFrom(answers: Record<string, ApiAnswer>): Set<string> {
  const needs = new Set<string>();
  client.defaults.adapter = (config) => {
    const url = client.getUri(config);
    if (url.startsWith(SERVICES_PATH)) return Promise.reject(LEFT_TO_BROWSER);
    const answer = answers[url];
    if (!answer) {
      needs.add(url);
      return Promise.reject(new Error(`${url} has not been asked yet`));
    }
    const response: AxiosResponse = {
      status: answer.status,
      statusText: '',
      data: answer.body,
      headers: {},
      config,
    };
    return answer.status < 400
      ? Promise.resolve(response)
      : Promise.reject(new AxiosError('Refused', undefined, config, undefined, response));
  };
  return needs;
}
