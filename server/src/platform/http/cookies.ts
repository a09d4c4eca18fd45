import { parse, serialize } from 'cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Runtime } from '../runtime/runtime';

export function readCookie(request: FastifyRequest, name: string): string | undefined {
  return parse(request.headers.cookie ?? '')[name];
}

/** No cookie carries a login: they choose which releases a page gets, or mark a browser that has logged in before. */
export function setCookie(
  runtime: Runtime,
  reply: FastifyReply,
  cookie: { name: string; value: string; expiresAt: number },
): void {
  const secure = runtime.settings.publicUrl?.startsWith('https:');
  const options = {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure,
    expires: new Date(cookie.expiresAt),
  } as const;
  reply.header('set-cookie', serialize(cookie.name, cookie.value, options));
}
