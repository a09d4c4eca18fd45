import type { TopicSamples } from '../sample-context';

export const samples: TopicSamples = ({ holder, asOwner }) => ({
  values: {
    ':noteId': async () =>
      (await asOwner('POST', `/api/buyers/${holder._id}/notes`, { text: 'Ring first' }))._id,
  },
  bodies: { 'POST /api/buyers/:userId/notes': () => ({ text: 'Ring first' }) },
});
