import { UploadButton } from '@haat/shared-ui/pictures/upload-button';
import { Removed } from '@haat/shared-ui/states/removed';
import { useField } from 'formik';
import { Store } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import styles from './settings.module.css';

interface PictureSettingProps {
  name: string;
  /** What the picture is, such as 'Logo'. */
  label: string;
  hint: string;
}

export function PictureSetting({ name, label, hint }: PictureSettingProps): ReactNode {
  const [{ value }, , { setValue }] = useField<string>(name);
  const noun = label.toLowerCase();
  const hintId = useId();
  const [removed, setRemoved] = useState('');

  function remove(): void {
    setRemoved(value);
    void setValue('');
  }

  return (
    <div className={styles.logo}>
      <span className={styles.preview}>
        {value ? (
          <img src={value} alt={`The ${noun}`} referrerPolicy="no-referrer" />
        ) : (
          <Store strokeWidth={1.25} />
        )}
      </span>
      <UploadButton aria-describedby={hintId} onUploaded={(url) => void setValue(url)}>
        Upload {label}
      </UploadButton>
      {value && (
        <button type="button" className="btn btn-link px-2" onClick={remove}>
          Remove {label}
        </button>
      )}
      {!value && removed && <Removed name={`the ${noun}`} onUndo={() => void setValue(removed)} />}
      <p id={hintId}>{hint}</p>
    </div>
  );
}
