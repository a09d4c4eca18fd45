import { IconButton } from '@haat/shared-ui/controls/icon-button';
import { Picture } from '@haat/shared-ui/pictures/picture';
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import styles from './product-form.module.css';

interface PictureStripProps {
  images: string[];
  change: (edit: (images: string[]) => string[]) => void;
  onRemove: (url: string, index: number) => void;
}

/** Reordered by dragging, or by the buttons where there is no mouse. */
export function PictureStrip({ images, change, onRemove }: PictureStripProps): ReactNode {
  const [dragged, setDragged] = useState<string>();

  function move(url: string, to: number): void {
    if (to < 0 || to >= images.length) return;
    change((all) => {
      const others = all.filter((other) => other !== url);
      return [...others.slice(0, to), url, ...others.slice(to)];
    });
  }

  return (
    <ol className={styles.strip} aria-label="Pictures">
      {images.map((url, index) => (
        <li
          key={url}
          draggable
          data-dragged={url === dragged}
          onDragStart={() => setDragged(url)}
          onDragEnd={() => setDragged(undefined)}
          onDragOver={(event) => dragged && event.preventDefault()}
          onDrop={(event) => {
            if (!dragged) return;
            event.preventDefault();
            move(dragged, index);
          }}
        >
          <Picture src={url} alt={`Picture ${index + 1}`} width={54} />
          <IconButton
            icon={ArrowUp}
            label={`Move picture ${index + 1} up`}
            tooltip="Up"
            aria-disabled={index === 0}
            onClick={() => move(url, index - 1)}
          />
          <IconButton
            icon={ArrowDown}
            label={`Move picture ${index + 1} down`}
            tooltip="Down"
            aria-disabled={index === images.length - 1}
            onClick={() => move(url, index + 1)}
          />
          <IconButton
            icon={Trash2}
            tone="danger"
            label={`Remove picture ${index + 1}`}
            tooltip="Remove"
            onClick={() => onRemove(url, index)}
          />
        </li>
      ))}
    </ol>
  );
}
