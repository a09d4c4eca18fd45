import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { maxCountOf, nameOf, type Line } from './cart';
import styles from './count-stepper.module.css';

interface CountStepperProps {
  line: Line;
  onStep: (step: 1 | -1) => void;
}

/** A button at its limit is `aria-disabled`, because `disabled` would drop the keyboard's focus. */
export function CountStepper({ line, onStep }: CountStepperProps): ReactNode {
  const stepButton = (step: 1 | -1, verb: string, atLimit: boolean): ReactNode => (
    <button
      type="button"
      aria-label={`${verb} quantity of ${nameOf(line)}`}
      aria-disabled={atLimit}
      onClick={atLimit ? undefined : () => onStep(step)}
    >
      {step > 0 ? <Plus size={16} /> : <Minus size={16} />}
    </button>
  );
  return (
    <>
      <div className={styles.stepper}>
        {stepButton(-1, 'Decrease', line.count <= 1)}
        <output aria-label={`Quantity of ${nameOf(line)}`}>{line.count}</output>
        {stepButton(1, 'Increase', !line.available || line.count >= maxCountOf(line))}
      </div>
      {line.available && line.count === line.stock && <span className={styles.note}>No more in stock</span>}
    </>
  );
}
