/** What the screens of sales and offers share. */

import { shortDate } from '@haat/shared-contracts/text/short-date';
import { TextField } from '@haat/shared-ui/forms/text-field';
import type { ReactNode } from 'react';
import styles from './promotions.module.css';

export function StateBadge({ state }: { state: string }): ReactNode {
  return (
    <span className={styles.state} data-state={state}>
      {state.charAt(0).toUpperCase() + state.slice(1).replace('-', ' ')}
    </span>
  );
}

function longDate(date: string): string {
  return `${shortDate(date)} ${date.slice(0, 4)}`;
}

export function periodOf({ startsOn, endsOn }: { startsOn: string | null; endsOn: string | null }): string {
  if (!startsOn) return endsOn ? `Until ${longDate(endsOn)}` : 'Any day';
  if (!endsOn) return `From ${longDate(startsOn)}`;
  return startsOn === endsOn ? longDate(endsOn) : `${longDate(startsOn)} to ${longDate(endsOn)}`;
}

export function DayFields(): ReactNode {
  return (
    <div className={styles.pair}>
      <TextField name="startsOn" label="First Day" type="date" hint="From 00:00 in India" />
      <TextField name="endsOn" label="Last Day" type="date" hint="Until 23:59 in India" />
    </div>
  );
}
