import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { listUnplacedStock } from '@haat/shared-contracts/catalog/calls';
import type { UnplacedStock } from '@haat/shared-contracts/catalog/stock';
import { lineName } from '@haat/shared-contracts/catalog/variants';
import { counted } from '@haat/shared-contracts/text/counted';
import { useState, type ReactNode } from 'react';
import { useMay } from '../use-may';
import { PlacementForm } from './placement-form';
import styles from './unplaced-stock.module.css';

const MAX_SHOWN = 5;

/** Lists the pieces that came back to removed variants, and asks where they go. Without any, it shows nothing. */
export function UnplacedStock({ productIds }: { productIds?: string[] }): ReactNode {
  const may = useMay();
  const query = { productIds: productIds?.join() };
  const { data: waiting = [] } = useQuery({
    queryKey: ['products', 'mfe-admin', 'unplaced', query],
    queryFn: async ({ signal }) => (await callApi(listUnplacedStock, { query, signal }))?.data ?? [],
    staleTime: 0,
    enabled: may(listUnplacedStock),
  });
  const [openId, setOpenId] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  if (waiting.length === 0) return null;
  const shown = showsAll ? waiting : waiting.slice(0, MAX_SHOWN);
  return (
    <section className="alert alert-warning" aria-label="Stock that is not on sale">
      <p role="status" className="mb-0">
        <strong>Stock came back to a variant that you no longer sell.</strong> It is off sale until you say
        where it goes.
      </p>
      {shown.map((stock) => {
        const name = `${counted(stock.quantity, 'piece')} of ${lineName(stock.title, stock.options)}`;
        return (
          <div key={stock._id} role="group" aria-label={name} className={styles.entry}>
            <span className="text-break">{name}</span>
            {openId === stock._id ? (
              <PlacementForm stock={stock} onClose={() => setOpenId(undefined)} />
            ) : (
              <button
                type="button"
                className="btn btn-outline-secondary"
                onClick={() => setOpenId(stock._id)}
              >
                Place Stock
              </button>
            )}
          </div>
        );
      })}
      {shown.length < waiting.length && (
        <button type="button" className="btn btn-outline-secondary mt-3" onClick={() => setShowsAll(true)}>
          Show {waiting.length - shown.length} more
        </button>
      )}
    </section>
  );
}
