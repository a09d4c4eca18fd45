import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { UploadButton } from '@haat/shared-ui/pictures/upload-button';
import { Removed } from '@haat/shared-ui/states/removed';
import { useField } from 'formik';
import { ImageIcon, Images } from 'lucide-react';
import { useEffect, useId, useState, type DragEvent, type ReactNode } from 'react';
import { PictureStrip } from './picture-strip';
import styles from './product-form.module.css';
import { usePictureUploads } from './use-picture-uploads';

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer.types.includes('Files');
}

/** The form's `images`: a 225 by 250 preview of the first, the button that replaces it, and the rest. */
export function PictureField({ onUploading }: { onUploading: (uploading: boolean) => void }): ReactNode {
  const [{ name, value: images }, { touched, error }] = useField<string[]>('images');
  const { waiting, add, choose, change } = usePictureUploads();
  const [replacing, setReplacing] = useState(false);
  const [hovered, setHovered] = useState(false);
  const [removed, setRemoved] = useState<{ url: string; index: number }>();
  const noteId = useId();
  const [first] = images;
  const mistake = touched && !first ? error : undefined;
  const uploading = replacing || waiting > 0;
  useEffect(() => onUploading(uploading), [onUploading, uploading]);

  function remove(url: string, index: number): void {
    setRemoved({ url, index });
    change((all) => all.filter((other) => other !== url));
  }

  return (
    <div
      role="group"
      aria-label="Product pictures"
      className={styles.picture}
      data-mistake={Boolean(mistake)}
      data-hovered={hovered}
      onDragOver={(event) => {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        setHovered(true);
      }}
      onDragLeave={() => setHovered(false)}
      onDrop={(event) => {
        setHovered(false);
        if (!carriesFiles(event)) return;
        event.preventDefault();
        add(Array.from(event.dataTransfer.files));
      }}
    >
      {first ? (
        <Picture src={first} alt="Product preview" width={225} eager />
      ) : (
        <div className={styles.noPicture}>
          <ImageIcon size={40} strokeWidth={1.25} />
          No Image Selected
        </div>
      )}
      <UploadButton
        name={name}
        aria-describedby={noteId}
        onUploading={setReplacing}
        onUploaded={(url) => change((all) => [url, ...all.slice(1)])}
      >
        Upload Image
      </UploadButton>
      <p id={noteId} aria-live="polite">
        {mistake ?? (first ? 'Replaces the main picture.' : 'A JPEG, PNG or WebP works best.')}
      </p>
      {images.length > 1 && <PictureStrip images={images} change={change} onRemove={remove} />}
      {removed && !images.includes(removed.url) && (
        <Removed
          name={`picture ${removed.index + 1}`}
          onUndo={() => {
            change((all) => [...all.slice(0, removed.index), removed.url, ...all.slice(removed.index)]);
            setRemoved(undefined);
          }}
        />
      )}
      <BusyButton variant="outline-secondary" busy={waiting > 0} onClick={choose}>
        {waiting === 0 && <Images size={18} />} Add Pictures
      </BusyButton>
      <p aria-live="polite">{waiting > 0 ? `Uploading, ${waiting} to go.` : 'Or drop several here.'}</p>
    </div>
  );
}
