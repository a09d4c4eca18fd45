import { useMutation } from '@haat/shared-contracts/browser/query';
import { getSession } from '@haat/shared-contracts/browser/session';
import { ImageUp } from 'lucide-react';
import { useRef, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';
import { BusyButton } from '../controls/busy-button';
import { uploadPicture, type PictureUse } from './upload-picture';

interface UploadButtonProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  /** Is called even after the button has left the screen, unless the person has logged out. */
  onUploaded: (url: string) => void;
  use?: PictureUse;
  /** Keeps it busy while the caller saves the URL. */
  saving?: boolean;
  /** Is called when an upload starts and ends. */
  onUploading?: (uploading: boolean) => void;
}

/** Asks for a picture and uploads it. */
export function UploadButton({
  onUploaded,
  onUploading,
  use,
  saving = false,
  children,
  ...button
}: UploadButtonProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    mutationFn: (file: File) => uploadPicture(file, use),
    onMutate() {
      onUploading?.(true);
      return getSession().user?._id;
    },
    onSuccess(url, _file, uploaderId) {
      if (url && getSession().user?._id === uploaderId) onUploaded(url);
    },
    onSettled: () => onUploading?.(false),
    meta: { failureNotice: 'Unable to upload Image' },
  });
  const busy = saving || upload.isPending;

  function onChosen({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) upload.mutate(file);
    // The same file can then be chosen again after a failure.
    target.value = '';
  }

  return (
    <>
      <BusyButton
        variant="outline-secondary"
        busy={busy}
        onClick={() => chooser.current?.click()}
        {...button}
      >
        {!busy && <ImageUp size={18} />}
        {children}
      </BusyButton>
      {/* Naming the types makes an iPhone convert its HEIC photos to JPEG. */}
      <input
        ref={chooser}
        type="file"
        accept="image/jpeg,image/png,image/webp,image/avif,image/gif"
        hidden
        onChange={onChosen}
      />
    </>
  );
}
