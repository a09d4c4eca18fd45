import { LIMITS } from '@haat/shared-contracts/limits';
import { Search, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { IconButton } from './icon-button';
import styles from './search-box.module.css';

interface SearchBoxProps {
  /** Also its name for a screen reader. */
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
  /** For a form that the browser itself may send. */
  name?: string;
  className?: string;
  /** Names it for the shell, which replays what was typed before the page's code loaded. */
  replayKey?: string;
}

export function SearchBox({
  placeholder,
  value,
  onChange,
  name,
  className = '',
  replayKey,
}: SearchBoxProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const clear = (): void => {
    onChange('');
    input.current?.focus();
  };
  return (
    <div role="search" className={`${styles.box} ${className}`}>
      <Search size={18} />
      <input
        ref={input}
        type="search"
        name={name}
        className="form-control"
        placeholder={placeholder}
        aria-label={placeholder}
        autoComplete="off"
        enterKeyHint="search"
        maxLength={LIMITS.searchLength}
        data-replay={replayKey}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      {value && <IconButton icon={X} label="Clear search" onClick={clear} />}
    </div>
  );
}
