import { useMutation } from '@haat/shared-contracts/browser/query';
import { withoutPlaceholder } from '@haat/shared-contracts/catalog/manage-products';
import { LIMITS } from '@haat/shared-contracts/limits';
import { uploadPicture } from '@haat/shared-ui/pictures/upload-picture';
import { useFormikContext } from 'formik';
import { useRef, useState } from 'react';
import { bus } from '../bus';
import type { ProductValues } from './product-values';

interface PictureUploads {
  /** How many are still to come. */
  waiting: number;
  add: (files: File[]) => void;
  choose: () => void;
  /** Edits the latest list of pictures, since an upload may finish at any time. */
  change: (edit: (images: string[]) => string[]) => void;
}

/** Adds pictures to the form in the order given. A failed upload does not stop the others. */
export function usePictureUploads(): PictureUploads {
  const { values, setValues } = useFormikContext<ProductValues>();
  const [waiting, setWaiting] = useState(0);
  const queue = useRef(Promise.resolve());
  // Safari loses the chosen files if nothing keeps a reference to the input.
  const chooser = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    mutationFn: (file: File) => uploadPicture(file),
    meta: { failureNotice: 'Unable to upload Image' },
  });

  const change: PictureUploads['change'] = (edit) =>
    void setValues(
      (form) => ({ ...form, images: withoutPlaceholder([...new Set(edit(form.images))]) }),
      false,
    );

  function add(files: File[]): void {
    const taken = files.slice(0, Math.max(0, LIMITS.productPictures - values.images.length - waiting));
    if (taken.length < files.length) {
      bus.send('notice:show', {
        kind: 'error',
        text: `A product can have at most ${LIMITS.productPictures} pictures`,
      });
    }
    setWaiting((count) => count + taken.length);
    for (const file of taken) {
      queue.current = queue.current.then(async () => {
        // The failure notice has said why.
        const url = await upload.mutateAsync(file).catch(() => undefined);
        if (url) change((images) => [...images, url]);
        setWaiting((count) => count - 1);
      });
    }
  }

  function choose(): void {
    const input = Object.assign(document.createElement('input'), {
      type: 'file',
      multiple: true,
      accept: 'image/jpeg,image/png,image/webp,image/avif,image/gif',
    });
    input.addEventListener('change', () => add(Array.from(input.files ?? [])));
    chooser.current = input;
    input.click();
  }

  return { waiting, add, choose, change };
}
