import type { TopicSamples } from '../sample-context';

export const samples: TopicSamples = () => ({
  queries: {
    'GET /api/documents/totals': () => 'month=2026-04',
    'GET /api/documents/gstr1': () => 'month=2026-04&section=b2cs',
  },
});
