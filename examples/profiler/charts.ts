import { type ProfileHistory, Profiler } from 'excalibur-scabbard';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';

type Column = keyof ProfileHistory;

/** The overlay's colours. */
const COLOURS: Readonly<Partial<Record<Column, string>>> = {
  decide: '#56b4e9',
  spawn: '#cc79a7',
  move: '#009e73',
  detect: '#f0e442',
  resolve: '#d55e00',
  publish: '#0072b2',
  draw: '#77808f',
  total: '#ffffff90',
  queries: '#56b4e9',
  hits: '#f0e442',
};
const HEIGHT = 170;
const AXIS = { stroke: '#a9b2c2', grid: { stroke: '#ffffff12', width: 1 }, ticks: { show: false } };

function createChart(parent: HTMLElement, columns: readonly Column[], digits: number) {
  const value = (_: UPlot, sample: number | null) => sample?.toFixed(digits) ?? '';
  const series = columns.map((label) => ({
    label,
    value,
    stroke: COLOURS[label],
    width: label === columns[0] ? 3 : 1,
    points: { show: false },
  }));
  const size = () => ({ width: parent.clientWidth, height: HEIGHT });
  const chart = new UPlot(
    {
      ...size(),
      scales: { x: { time: false }, y: { range: (_, _min, max) => UPlot.rangeNum(0, max || 1, 0.1, true) } },
      axes: [{ ...AXIS, size: 24 }, AXIS],
      series: [{ label: 'tick', value: (_, tick) => tick ?? '' }, ...series],
      cursor: { drag: { x: false } },
    },
    [[]],
    parent,
  );
  addEventListener('resize', () => chart.setSize(size()));
  return (history: ProfileHistory) => {
    const ticksAgo = history.total.map((_, i, all) => i + 1 - all.length);
    chart.setData([ticksAgo, ...columns.map((column) => history[column])]);
  };
}

/** Returns the function that redraws them. */
export function createCharts(times: HTMLElement, counts: HTMLElement): (history: ProfileHistory) => void {
  const charts = [createChart(times, ['total', ...Profiler.STEPS], 2), createChart(counts, ['queries', 'hits'], 0)];
  return (history) => {
    for (const redraw of charts) redraw(history);
  };
}
