import { storePicture } from '../../core/media/pictures';
import { editProduct } from '../../testing/shopping';
import { testShop } from '../../testing/test-shop';
import { drawPlaceholder } from '../import/placeholder';

const t = testShop();

test("a first real photo takes the place of an import's placeholder", async () => {
  const placeholder = await storePicture(t.runtime.files, await drawPlaceholder());
  const photo = 'https://pictures.example/photo.png';
  const product = await t.makeProduct({ imageUrl: placeholder });
  expect((await editProduct(t, product, { title: 'Jug' })).data.images).toEqual([placeholder]);
  const { data } = await editProduct(t, product, { images: [placeholder, photo] });
  expect(data).toMatchObject({ imageUrl: photo, images: [photo] });
});
