import { newId } from '../../platform/database/ids';
import type { TopicSamples } from '../sample-context';

export const samples: TopicSamples = () => ({
  bodies: {
    'POST /api/search/searches': () => ({ q: 'kettle' }),
    'PUT /api/search/synonyms': () => ({ groups: [['kettle', newId()]] }),
  },
});
