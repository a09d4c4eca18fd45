import type { TopicSamples } from '../sample-context';
import { plainPicture, upload } from '../shopping';

export const samples: TopicSamples = ({ t, call, holder }) => ({
  values: {
    '*': async () =>
      call === 'GET /media/*'
        ? (await upload(t, holder, await plainPicture().png().toBuffer())).data.url.replace('/media/', '')
        : 'missing.js',
  },
  queries: { 'POST /api/manage/photos': () => '?name=kurta.jpg' },
});
