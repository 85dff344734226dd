// Blue and orange are told apart by readers of any colour vision, and no mark relies on colour alone.
export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f6f4ef; --panel: #fff; --ink: #22242e; --soft: #5d6170; --line: #dfdcd3; --track: #f0eee8;
  --good: #1b66b3; --bad: #b8480f; --plain: #747a8c;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12131b; --panel: #1b1d29; --ink: #ebe8df; --soft: #a3a7b7; --line: #333749; --track: #252839;
    --good: #6cb4f5; --bad: #ff9d5c; --plain: #8d93a8;
  }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 1120px; margin: auto; padding: 32px 16px; display: grid; gap: 16px; grid-template-columns: minmax(0, 1fr); }
h1 { margin: 0; font-size: 28px; line-height: 1.2; letter-spacing: -0.02em; }
h2 { margin: 0; font-size: 18px; }
p { margin: 4px 0 0; }
h1, p, li, summary { overflow-wrap: anywhere; }
section { background: var(--panel); border: 1px solid var(--line); border-radius: 10px; padding: 18px 20px; min-width: 0; }
.note { color: var(--soft); font-size: 13.5px; max-width: 110ch; }
.pair { display: grid; gap: 16px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 440px), 1fr)); }
.big { font-size: 44px; font-weight: 700; line-height: 1.15; letter-spacing: -0.03em; }
.big small { display: inline-block; font-size: 14px; font-weight: 400; letter-spacing: 0; color: var(--soft); }
dl { display: flex; flex-wrap: wrap; gap: 8px 28px; margin: 12px 0 0; }
dt { color: var(--soft); font-size: 13px; }
dd { margin: 0; font-size: 18px; font-weight: 600; }
ul { margin: 8px 0; padding: 0; list-style: none; display: grid; gap: 8px; }
code { font: 12.5px ui-monospace, monospace; user-select: all; }
.scroll { overflow-x: auto; margin-top: 10px; }
table { width: 100%; border-collapse: collapse; font-size: 13.5px; font-variant-numeric: tabular-nums; }
th, td { padding: 3px 8px; text-align: right; white-space: nowrap; }
thead th { color: var(--soft); font-weight: 500; border-bottom: 1px solid var(--line); vertical-align: bottom; }
th:first-child, .text { text-align: left; }
tbody th, tbody .text { font-weight: 500; white-space: normal; overflow-wrap: anywhere; min-width: 130px; }
tbody .text { font-weight: 400; color: var(--soft); }
tbody tr:hover { background: var(--track); }
.chart { width: 20%; min-width: 150px; padding: 0 18px; }
#stages .chart { width: 14%; }
#stages tbody th { width: 18%; }
#cards .chart { width: 17%; }
#cards .narrow.chart { width: 12%; min-width: 130px; }
#causes .chart { width: 42%; }
#notable tbody th { white-space: nowrap; }
#notable .text:last-child { width: 40%; min-width: 300px; }
#win-rate svg { margin: 0 16px; width: calc(100% - 32px); }
#integrity svg { margin-top: 10px; }
.soft { color: var(--soft); }
.badge { border: 1px solid; border-radius: 99px; padding: 0 7px; font-size: 12px; font-weight: 600; white-space: nowrap; }
.strong, .victory { color: var(--good); }
.weak, .defeat { color: var(--bad); }
.plain, .timeout { color: var(--plain); }
svg { display: block; overflow: visible; }
svg text { fill: var(--soft); font-size: 11.5px; font-weight: 400; }
.fill { fill: currentColor; }
.whisker { stroke: currentColor; stroke-width: 2; stroke-linecap: round; }
.error { stroke: var(--ink); stroke-width: 1; }
.par { stroke: var(--ink); stroke-width: 1.5; }
.grid { stroke: var(--line); }
.ring { fill: none; stroke: currentColor; stroke-width: 1.3; }
footer { padding: 0 4px; }
@media (max-width: 640px) {
  section { padding: 14px 10px; }
  table { font-size: 12.5px; }
  th, td { padding: 3px 4px; }
  tbody th { min-width: 100px; }
  /* The figures come first, and the charts of them give way. */
  #stages .chart, #stages .text, #cards .chart, #cards td span, #causes .chart, #notable .text { display: none; }
  #stages tbody th { width: auto; }
  #notable tbody th { white-space: normal; }
  #integrity svg text { font-size: 16px; }
}
@media print { section { break-inside: avoid; } }
`;
