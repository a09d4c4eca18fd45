import { SAMPLE_BUNDLE, type TopicSamples } from '../sample-context';

const build = () => ({ release: '{}', files: { 'main.js': 'AA==' } });

export const samples: TopicSamples = () => ({
  values: {
    ':bundle': () => SAMPLE_BUNDLE,
  },
  bodies: {
    'POST /api/releases/reports': () => ({ reports: [{ releaseId: '0'.repeat(16), kind: 'use' }] }),
    'POST /api/releases/fallback': () => ({ releaseId: '0'.repeat(16) }),
    'POST /api/releases/previews': () => ({ releases: ['0'.repeat(16)], minutes: 5 }),
    'POST /api/releases/:bundle/check': build,
    'POST /api/releases/:bundle/publish': build,
    'POST /api/releases/:bundle/promote': () => ({ id: '0'.repeat(16), canary: 5 }),
  },
  queries: { 'GET /api/releases/:bundle/errors': () => `id=${'0'.repeat(16)}` },
});
