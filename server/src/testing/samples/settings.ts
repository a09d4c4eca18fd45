import { newId } from '../../platform/database/ids';
import type { TopicSamples } from '../sample-context';

let nextNumber = 0;

export const samples: TopicSamples = ({ asOwner }) => ({
  values: {
    ':policyName': async () =>
      (await asOwner('PUT', '/api/settings/pages', { terms: 'Be kind.' })) && 'terms',
  },
  bodies: {
    'PUT /api/settings/identity': () => ({ name: newId(), logoUrl: 'https://pictures.example/logo.png' }),
    'PUT /api/settings/look': () => ({
      brandColor: '#7a1f3d',
      announcement: newId(),
      pictureShape: 'square',
    }),
    'PUT /api/manage/home': () => ({ sections: [{ kind: 'banner', title: newId(), link: '/search' }] }),
    'PUT /api/settings/seller': () => ({
      legalName: newId(),
      address: 'Madurai',
      stateCode: '33',
      gstin: '',
    }),
    'PUT /api/settings/care': () => ({
      email: 'care@shop.example',
      phone: '9876543210',
      officerName: newId(),
    }),
    'PUT /api/settings/tax': async () => ({
      pricesIncludeTax: !(await asOwner('GET', '/api/settings')).tax.pricesIncludeTax,
      existingPrices: 'keep',
    }),
    'PUT /api/settings/checkout': () => ({ onePage: true, guests: true }),
    'PUT /api/settings/cod': () => ({
      pinCodes: '',
      largestOrder: (nextNumber += 100) + 1e6,
      openOrderCap: null,
    }),
    'PUT /api/settings/accounts': () => ({ emailLength: 60, passwordLength: 20 }),
    'PUT /api/settings/returns': () => ({ days: 7 }),
    'PUT /api/settings/alerts': () => ({ daily: false, eachOrder: false }),
    'PUT /api/settings/analytics': () => ({ googleId: 'G-AB12CD34EF', metaPixelId: '' }),
    'PUT /api/settings/pages': () => ({ shipping: newId(), terms: 'Be kind.' }),
  },
  queries: {
    'GET /api/contact': async () =>
      (await asOwner('PUT', '/api/settings/care', { phone: '9876543210' })) && '',
  },
});
