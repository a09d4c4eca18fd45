import { useMutation } from '@haat/shared-contracts/browser/query';
import { ImageUp } from 'lucide-react';
import { useRef, type ChangeEvent, type ComponentProps, type ReactNode } from 'react';
import { BusyButton } from '../controls/busy-button';
import { uploadPicture } from './upload-picture';

interface UploadButtonProps extends Omit<ComponentProps<'button'>, 'onClick'> {
  onUploaded: (url: string) => void;
  /** Keeps it busy while the caller saves the URL. */
  saving?: boolean;
  /** Hears when an upload starts and ends. */
  onUploading?: (uploading: boolean) => void;
}

/** Asks for a picture and uploads it. */
export function UploadButton({
  onUploaded,
  onUploading,
  saving = false,
  children,
  ...button
}: UploadButtonProps): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const upload = useMutation({
    mutationFn: uploadPicture,
    onMutate: () => onUploading?.(true),
    onSettled: () => onUploading?.(false),
    meta: { failureNotice: 'Unable to upload Image' },
  });
  const busy = saving || upload.isPending;

  function onChosen({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) upload.mutate(file, { onSuccess: (url) => url && onUploaded(url) });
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
