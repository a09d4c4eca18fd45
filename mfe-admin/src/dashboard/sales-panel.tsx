import { Link } from '@haat/shared-contracts/browser/router';
import type { Dashboard, DaySales } from '@haat/shared-contracts/dashboard/dashboard';
import { formatRupees } from '@haat/shared-contracts/money';
import { counted } from '@haat/shared-contracts/text/counted';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ChartConfiguration } from 'chart.js';
import { useMemo, type ReactNode } from 'react';
import { ChartCanvas, themeColour } from './chart-canvas';
import styles from './dashboard.module.css';
import { dayName, ordersPath } from './wording';

function chartOf(days: DaySales[]): ChartConfiguration<'bar'> {
  return {
    type: 'bar',
    data: {
      labels: days.map(({ date }) => dayName(date)),
      datasets: [
        {
          data: days.map(({ amount }) => amount),
          backgroundColor: themeColour('brand-edge'),
          hoverBackgroundColor: themeColour('brand-700'),
          borderRadius: 3,
          maxBarThickness: 48,
        },
      ],
    },
    options: {
      locale: 'en-IN',
      interaction: { mode: 'index', intersect: false },
      scales: {
        x: { grid: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 20 } },
        y: {
          suggestedMax: 100,
          border: { display: false },
          grid: { color: themeColour('gray-100') },
          ticks: { maxTicksLimit: 6, callback: (rupees) => `₹${Number(rupees).toLocaleString('en-IN')}` },
        },
      },
      plugins: {
        tooltip: {
          displayColors: false,
          callbacks: {
            label: ({ dataIndex }) => {
              const day = days[dataIndex];
              return day && `${formatRupees(day.amount)} from ${counted(day.orders, 'order')}`;
            },
          },
        },
      },
    },
  };
}

export function SalesPanel({ salesByDay }: Dashboard): ReactNode {
  const chart = useMemo(() => chartOf(salesByDay), [salesByDay]);
  return (
    <Panel title="Sales by Day">
      <ChartCanvas label="A bar chart of sales by day. The table below has its figures." chart={chart} />
      <details className={styles.figures}>
        <summary>Show as a table</summary>
        <table aria-label="Sales by day">
          <thead>
            <tr>
              <th scope="col">Day</th>
              <th scope="col">Orders</th>
              <th scope="col">Sales</th>
            </tr>
          </thead>
          <tbody>
            {[...salesByDay].reverse().map(({ date, orders, amount }) => (
              <tr key={date}>
                <th scope="row">
                  <Link to={ordersPath({ from: date, to: date })}>{dayName(date)}</Link>
                </th>
                <td>{orders.toLocaleString('en-IN')}</td>
                <td>{formatRupees(amount)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </Panel>
  );
}
