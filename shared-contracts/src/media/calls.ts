import { object, string } from 'yup';
import { defineCall } from '../api/call';
import { urlReply } from '../api/reply-fields';

export const uploadMedia = defineCall({
  method: 'POST',
  path: '/api/media',
  access: 'user',
  rateLimit: {
    what: 'uploads',
    minutes: 15,
    counts: 'both',
    perAdmin: 1_000,
    perAccount: 20,
    perNetwork: 2_000,
  },
  scope: 'products:write',
  summary: 'Stores a picture, and returns its URL',
  reply: urlReply,
  multipart: true,
  query: object({
    use: string().oneOf(['avatar', 'review'] as const, 'use must be avatar or review, or be left out'),
  }),
});
