import { UploadButton } from '@haat/shared-ui/pictures/upload-button';
import { Removed } from '@haat/shared-ui/states/removed';
import { useField } from 'formik';
import { Store } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import styles from './settings.module.css';

export function LogoField(): ReactNode {
  const [{ value }, , { setValue }] = useField<string>('logoUrl');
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
          <img src={value} alt="The logo" referrerPolicy="no-referrer" />
        ) : (
          <Store strokeWidth={1.25} />
        )}
      </span>
      <UploadButton aria-describedby={hintId} onUploaded={(url) => void setValue(url)}>
        Upload Logo
      </UploadButton>
      {value && (
        <button type="button" className="btn btn-link px-2" onClick={remove}>
          Remove Logo
        </button>
      )}
      {!value && removed && <Removed name="the logo" onUndo={() => void setValue(removed)} />}
      <p id={hintId}>A square picture works best. It stands beside the name.</p>
    </div>
  );
}
