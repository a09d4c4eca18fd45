import { ownPictureHash } from '@haat/shared-contracts/media/pictures';
import { makeNextCopies } from '../../core/media/copies-ahead';
import { allProducts, exportedProducts, importingShop, importLines, textsOf } from '../../testing/importing';
import { editProduct, multipart, placeOrder, plainPicture } from '../../testing/shopping';
import { ADDRESS } from '../../testing/test-shop';

const t = importingShop();
const [RED, BLUE] = ['https://pictures.example/red.jpg', 'https://pictures.example/blue.jpg'];

async function sendPhoto(name, colour = 'red', content?) {
  const { type, payload } = multipart(content ?? (await plainPicture(colour).png().toBuffer()));
  const headers = { 'x-auth-token': t.owner.token, 'content-type': type };
  const reply = await t.app.inject({
    method: 'POST',
    url: '/api/manage/photos',
    query: { name },
    headers,
    payload,
  });
  return { status: reply.statusCode, ...reply.json() };
}

test("a photo joins the product of its SKU once, in the placeholder's place, and becomes that variant's", async () => {
  await importLines(t, ['SKU,Title,Colour,Price', 'K-1,Kurta,Red,5', 'K-2,Kurta,Blue,5']);
  const { url: first, product } = (await sendPhoto('Shoot/k-2.JPG', 'blue')).data;
  const { url: second } = (await sendPhoto('K-2 (2).png', 'navy')).data;
  await sendPhoto('k-2.jpg', 'blue');
  const [kurta] = await allProducts(t);
  expect(product.title).toBe('Kurta');
  expect(kurta.images).toEqual([first, second]);
  expect(kurta.variants.map(({ imageUrl }) => imageUrl)).toEqual([null, first]);
  expect((await sendPhoto('k-1.jpg', '', Buffer.from('no picture'))).status).toBe(400);
});

test('a spreadsheet finds earlier photos by file name, or else by SKU', async () => {
  const urls = [];
  for (const [name, colour] of [
    ['Front View.jpg', 'red'],
    ['back.png', 'blue'],
    ['m-1_2.jpg', 'pink'],
    ['m-1.jpg', 'green'],
  ])
    urls.push((await sendPhoto(name, colour)).data.url);
  await importLines(t, [
    'SKU,Title,Price,Pictures',
    'S-1,Saree,5,"front view.JPG, C:\\Photos\\back.png"',
    'M-1,Mug,5,',
  ]);
  expect((await allProducts(t)).map(({ images }) => images)).toEqual([
    [urls[0], urls[1]],
    [urls[3], urls[2]],
  ]);
  expect(textsOf((await importLines(t, ['SKU,Pictures', 'S-1,side.jpg'])).problems)).toEqual([
    '2 Pictures: No photo named "side.jpg" has been uploaded. Add your photos, and check the file again',
  ]);
});

test("Shopify's weights and variant pictures are kept, reach the order, and survive an export", async () => {
  await importLines(
    t,
    [
      'Handle,Title,Option1 Name,Option1 Value,Variant Grams,Variant Price,Image Src,Variant Image',
      `kurta,Kurta,Colour,Red,250.0,5,${RED},${RED}`,
      `kurta,,,Blue,0,5,,${BLUE}`,
    ],
    { pricesIncludeTax: false, stock: 3 },
  );
  const [kurta] = await allProducts(t);
  expect(kurta.variants).toMatchObject([
    { weight: 250, imageUrl: RED },
    { weight: null, imageUrl: BLUE },
  ]);
  expect((await importLines(t, [await exportedProducts(t)])).unchanged.count).toBe(1);

  await t.call(t.owner, 'POST', '/api/addresses/new', ADDRESS);
  const order = await placeOrder(t, t.owner, [
    { product: kurta._id, variant: kurta.variants[1]._id, count: 1, price: 5 },
  ]);
  expect(order.data.products[0].imageUrl).toBe(BLUE);

  const variants = kurta.variants.map(({ _id, options }) => ({
    _id,
    options,
    imageUrl: 'https://pictures.example/other.jpg',
  }));
  expect((await editProduct(t, kurta, { variants })).msg).toContain(
    "A variant's picture must be one of the product's",
  );
  expect((await editProduct(t, kurta, { images: [RED] })).data.variants[1].imageUrl).toBeNull();
});

test.each([
  ['Weight (g)', '"1,250"', 1250],
  ['Weight (g)', '1.5 kg', 1500],
  ['Weight (g)', '250gm', 250],
  ['Weight (kg)', '0.125', 125],
  ['Weight (kg)', '"1,250"', 1250],
  ['Weight (kg)', '500 g', 500],
  ['Weight (g)', 'heavy', null],
  ['Weight', '2', null],
])('%s of %s is %s grams', async (header, cell, grams) => {
  const { notes } = await importLines(t, [`Title,Price,${header}`, `Mug,5,${cell}`]);
  expect((await allProducts(t))[0].variants[0].weight).toBe(grams);
  expect(textsOf(notes).some((note) => note.includes('is no weight'))).toBe(cell === 'heavy');
});

test('a photo gets its smaller copies before a shopper asks', async () => {
  const { url } = (await sendPhoto('ahead.jpg', 'teal')).data;
  while (await makeNextCopies(t.runtime));
  expect(await t.runtime.files.read(`media/480/${ownPictureHash(url)}.avif`)).not.toBeNull();
});
