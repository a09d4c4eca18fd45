import { Picture } from '@haat/shared-ui/pictures/picture';
import { UploadButton } from '@haat/shared-ui/pictures/upload-button';
import { useField } from 'formik';
import { ImageIcon } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import styles from './product-form.module.css';

/** The form's `imageUrl`: a 225 by 250 preview, and the button that fills it. */
export function PictureField({ onUploading }: { onUploading: (uploading: boolean) => void }): ReactNode {
  const [{ name, value }, { touched, error }, { setValue }] = useField<string>('imageUrl');
  const noteId = useId();
  const mistake = touched ? error : undefined;
  return (
    <div className={styles.picture} data-mistake={Boolean(mistake)}>
      {value ? (
        <Picture src={value} alt="Product preview" width={225} eager />
      ) : (
        <div className={styles.noPicture}>
          <ImageIcon size={40} strokeWidth={1.25} />
          No Image Selected
        </div>
      )}
      <UploadButton
        name={name}
        aria-describedby={noteId}
        onUploading={onUploading}
        onUploaded={(url) => void setValue(url)}
      >
        Upload Image
      </UploadButton>
      <p id={noteId} aria-live="polite">
        {mistake ?? 'A JPEG, PNG or WebP works best.'}
      </p>
    </div>
  );
}
