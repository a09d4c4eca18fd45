import { useId, type ReactNode } from 'react';

interface PhotoInputProps {
  label: string;
  disabled?: boolean;
  onChosen: (file: File | undefined) => void;
}

export function PhotoInput({ label, disabled, onChosen }: PhotoInputProps): ReactNode {
  const id = useId();
  return (
    <div className="mb-3">
      <label htmlFor={id} className="form-label">
        {label}
      </label>
      {/* Naming the types makes an iPhone convert its HEIC photos to JPEG. */}
      <input
        id={id}
        type="file"
        accept="image/jpeg,image/png,image/webp"
        className="form-control"
        disabled={disabled}
        onChange={({ target }) => onChosen(target.files?.[0])}
      />
      <div className="form-text">Only you and the shop can see it.</div>
    </div>
  );
}
