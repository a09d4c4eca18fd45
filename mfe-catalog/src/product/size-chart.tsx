import type { ReactNode } from 'react';
import styles from './product-view.module.css';

export const SIZE_CHART_ID = 'size-chart';

/** The first line heads the columns, and each later line's first cell heads its row. Text with no `|` stays text. */
export function SizeChart({ chart }: { chart: string }): ReactNode {
  const [head = [], ...rows] = chart
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .map((line) => line.split('|').map((cell) => cell.trim()));
  return (
    <>
      <h2 id={SIZE_CHART_ID}>Size Chart</h2>
      {chart.includes('|') ? (
        <div className={styles.chart} role="region" aria-labelledby={SIZE_CHART_ID} tabIndex={0}>
          <table>
            <thead>
              <tr>
                {head.map((cell, column) => (
                  <th key={column} scope="col">
                    {cell}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(([size, ...cells], row) => (
                <tr key={row}>
                  <th scope="row">{size}</th>
                  {cells.map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ) : (
        <p className={styles.description}>{chart}</p>
      )}
    </>
  );
}
