import { Picture } from '@haat/shared-ui/pictures/picture';
import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import { picturedOption, type ProductValues } from './product-values';
import styles from './variants.module.css';

/** Which picture a shopper sees on choosing each colour. */
export function ValuePictures(): ReactNode {
  const { values: form, setFieldValue } = useFormikContext<ProductValues>();
  const { options, images } = form;
  const place = picturedOption(options);
  if (images.length < 2) return null;
  return (
    <div className={styles.valueList}>
      {options[place]?.values.map(({ key, label, picture = '' }, index) => (
        <div key={key} className={styles.valuePicture}>
          <label className="form-label">
            Picture for {label}
            <select
              className="form-select"
              value={images.includes(picture) ? picture : ''}
              onChange={({ target }) =>
                void setFieldValue(`options.${place}.values.${index}.picture`, target.value || undefined)
              }
            >
              <option value="">None of its own</option>
              {images.map((image, at) => (
                <option key={image} value={image}>
                  Picture {at + 1}
                </option>
              ))}
            </select>
          </label>
          {images.includes(picture) && <Picture src={picture} alt="" width={48} />}
        </div>
      ))}
    </div>
  );
}
