/** Requests to an address that an admin gave. */

import { lookup } from 'node:dns/promises';
import axios, { type AxiosRequestConfig, type AxiosResponse } from 'axios';
import ipaddr from 'ipaddr.js';

/** `own-network` also reaches this machine and private networks, but not link-local ones, where clouds keep credentials. */
export type Reach = 'public' | 'own-network';

const RANGES: Record<Reach, string[]> = {
  public: ['unicast'],
  'own-network': ['unicast', 'private', 'loopback', 'uniqueLocal', 'carrierGradeNat'],
};

function isWithin(reach: Reach, address: string): boolean {
  return RANGES[reach].includes(ipaddr.process(address).range());
}

/** False for a URL that cannot be read, or whose host is an address out of reach. A name is judged when it is resolved. */
export function mayReach(reach: Reach, url: string): boolean {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) return false;
  const host = new URL(url).hostname.replace(/^\[|\]$/g, '');
  return !ipaddr.isValid(host) || isWithin(reach, host);
}

function outOfReach(): Error {
  return new Error('That address is not allowed');
}

/** It follows no redirect, and takes any status. The address is checked as the connection gets it, so a name cannot switch. */
export function requestOutbound<Body>(
  reach: Reach,
  config: AxiosRequestConfig & { url: string },
): Promise<AxiosResponse<Body>> {
  if (!mayReach(reach, config.url)) return Promise.reject(outOfReach());
  return axios.request<Body>({
    ...config,
    proxy: false,
    maxRedirects: 0,
    validateStatus: null,
    async lookup(hostname: string) {
      const found = await lookup(hostname, { all: true });
      if (!found.every(({ address }) => isWithin(reach, address))) throw outOfReach();
      return [
        found.map(({ address, family }) => ({ address, family: family === 6 ? (6 as const) : (4 as const) })),
      ];
    },
  });
}
