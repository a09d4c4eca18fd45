import {
  ArcElement,
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  DoughnutController,
  LinearScale,
  Tooltip,
  type ChartConfiguration,
} from 'chart.js';
import { useEffect, useRef, type ReactNode } from 'react';
import styles from './dashboard.module.css';

// Only what is registered is bundled.
Chart.register(
  ArcElement,
  BarController,
  BarElement,
  CategoryScale,
  DoughnutController,
  LinearScale,
  Tooltip,
);

/** A canvas cannot read the theme by itself. */
export function themeColour(token: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--haat-${token}`).trim();
}

interface ChartCanvasProps<Type extends 'bar' | 'doughnut'> {
  /** For screen readers. The same figures must be shown beside the chart as text. */
  label: string;
  /** The chart is drawn again whenever this is another object. */
  chart: ChartConfiguration<Type>;
}

export function ChartCanvas<Type extends 'bar' | 'doughnut'>({
  label,
  chart,
}: ChartCanvasProps<Type>): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return undefined;
    Chart.defaults.animation = false;
    Chart.defaults.maintainAspectRatio = false;
    Chart.defaults.color = themeColour('gray-600');
    Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
    const drawn = new Chart(canvas.current, chart);
    return () => drawn.destroy();
  }, [chart]);
  return (
    <div className={styles.chart} data-type={chart.type}>
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}
