import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './icon-button.module.css';

interface IconButtonProps extends Omit<ComponentProps<'button'>, 'children'> {
  icon: LucideIcon;
  /** Its name for a screen reader, and its tooltip unless `tooltip` gives a shorter one. */
  label: string;
  tooltip?: string;
  tone?: 'plain' | 'outlined' | 'danger';
}

export function IconButton(props: IconButtonProps): ReactNode {
  const { icon: Icon, label, tooltip = label, tone = 'plain', className = '', ...button } = props;
  return (
    <button
      type="button"
      className={`${styles.button} ${className}`}
      aria-label={label}
      data-tooltip={tooltip}
      data-tone={tone}
      {...button}
    >
      <Icon size={20} />
    </button>
  );
}
