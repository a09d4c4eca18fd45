import { LIMITS } from '@haat/shared-contracts/limits';
import { plural } from '@haat/shared-contracts/text/counted';
import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { UploadButton } from '@haat/shared-ui/pictures/upload-button';
import { useField, useFormikContext } from 'formik';
import { Star, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './review-form.module.css';

export function RatingField(): ReactNode {
  const [field, { touched, error }] = useField<string>('rating');
  return (
    <fieldset className={styles.rating}>
      <legend className="form-label">Rating</legend>
      {[1, 2, 3, 4, 5].map((stars) => (
        <label key={stars} data-filled={stars <= Number(field.value)}>
          <input
            {...field}
            type="radio"
            aria-label={`${stars} ${plural(stars, 'star')}`}
            value={stars}
            checked={field.value === String(stars)}
          />
          <Star size={32} strokeWidth={1.5} />
        </label>
      ))}
      <p aria-live="polite">{touched && error}</p>
    </fieldset>
  );
}

export function PhotosField({ onUploading }: { onUploading: (uploading: boolean) => void }): ReactNode {
  const { values, setValues } = useFormikContext<{ photos: string[] }>();
  const change = (edit: (photos: string[]) => string[]): void =>
    void setValues((latest) => ({ ...latest, photos: edit(latest.photos) }));
  return (
    <div role="group" aria-label="Photos" className={styles.photos}>
      {values.photos.map((url, index) => (
        <div key={url}>
          <Picture src={url} alt={`Photo ${index + 1}`} width={80} />
          <IconButton
            icon={Trash2}
            tone="danger"
            label={`Remove photo ${index + 1}`}
            tooltip="Remove"
            onClick={() => change((photos) => photos.filter((other) => other !== url))}
          />
        </div>
      ))}
      {values.photos.length < LIMITS.reviewPhotos && (
        <UploadButton
          use="review"
          onUploading={onUploading}
          onUploaded={(url) => change((photos) => [...new Set([...photos, url])])}
        >
          Add a Photo
        </UploadButton>
      )}
    </div>
  );
}
