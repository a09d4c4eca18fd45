import { newId } from '../../platform/database/ids';
import type { TopicSamples } from '../sample-context';
import { editProduct, line, placeOrder, setStatus, UNKNOWN_ID } from '../shopping';

const TAX = { hsn: '6109', rate: 5, stepAbove: 2500, stepRate: 18 };
const named = () => ({ name: newId(), description: 'New' });

export const samples: TopicSamples = ({ t, call, asOwner }) => ({
  values: {
    ':categoryId': async () =>
      /^(PUT|DELETE)/.test(call) ? (await asOwner('POST', '/api/categories', named()))._id : t.categoryId,
    ':subCategoryId': async () =>
      (await asOwner('POST', `/api/categories/${t.categoryId}`, named())).subCategories.at(-1)._id,
    ':productId': async () => (await t.makeProduct())._id,
    // A removed variant that one piece has come back to.
    ':variantId': async () => {
      const plain = await t.makeProduct();
      const sold = (await placeOrder(t, t.owner, [line(plain)])).data;
      await editProduct(t, plain, {
        variants: ['S', 'M'].map((Size) => ({ options: { Size }, price: 500, quantity: 2 })),
      });
      await setStatus(t, sold, 'Cancelled');
      return plain.variants[0]?._id as string;
    },
    ':importId': () => UNKNOWN_ID,
  },
  bodies: {
    'POST /api/categories': named,
    'POST /api/categories/:categoryId': named,
    'POST /api/products': () => ({
      ...t.productInput(),
      images: ['https://pictures.example/kettle.png'],
      details: { origin: 'India' },
      tax: TAX,
      variants: ['S', 'M'].map((Size) => ({ options: { Size }, price: 799, mrp: 999, quantity: 5 })),
    }),
    'PUT /api/products/:productId': () => ({ ...t.productInput({ quantity: 4 }), expectedQuantity: 10 }),
    'POST /api/manage/unplaced-stock/:variantId': () => ({ writeOff: 1 }),
    'PUT /api/categories/:categoryId': named,
    'PUT /api/sub-categories/:subCategoryId': () => ({ ...named(), tax: TAX }),
    'POST /api/manage/products/archive': async () => ({ ids: [(await t.makeProduct())._id] }),
    'POST /api/manage/products/restore': async () => ({
      ids: [(await asOwner('DELETE', `/api/products/${(await t.makeProduct())._id}`))._id],
    }),
    'POST /api/imports/:importId/check': () => ({ category: 'Fashion', stock: 1, map: { title: 'Name' } }),
  },
});
