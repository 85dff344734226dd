export const STYLES = `
:root { color-scheme: dark; --panel: #181829; --line: #353a54; --soft: #a9b0c6; --gold: #e9c15a; --red: #ff8d6e; }
* { box-sizing: border-box; }
body { margin: auto; max-width: 1120px; padding: 20px 16px; background: #0b0a14; color: #fbe9c0; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
header, form, .row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
header { justify-content: space-between; }
main { display: grid; gap: 14px; grid-template-columns: minmax(0, 2fr) minmax(0, 1fr); }
@media (max-width: 760px) { main { grid-template-columns: minmax(0, 1fr); } }
h1 { margin: 0; font-size: 22px; }
h2, h3 { margin: 0; font-size: 17px; color: var(--gold); }
h3 { font-size: 15px; }
p { margin: 4px 0 8px; }
section, article { background: var(--panel); border: 1px solid var(--line); border-radius: 8px; padding: 14px 16px; }
article { background: #202238; }
article img { float: right; width: 56px; height: 56px; object-fit: contain; }
#lounge { grid-column: 1 / -1; }
#said { min-height: 1.5em; margin: 8px 0; }
#save-warning { padding: 8px 16px; border: 1px solid var(--red); border-radius: 8px; color: var(--red); }
#save-warning:empty { display: none; }
.soft, dt { color: var(--soft); }
.cards { display: grid; gap: 10px; margin-top: 10px; grid-template-columns: repeat(auto-fill, minmax(min(100%, 200px), 1fr)); }
#lounge .cards { grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr)); }
dl { display: grid; grid-template-columns: 1fr auto; gap: 2px 8px; margin: 8px 0; font-variant-numeric: tabular-nums; }
dd { margin: 0; text-align: right; white-space: nowrap; }
#choices article { display: flex; flex-direction: column; padding: 12px; }
#choices dl { margin-top: auto; font-size: 13px; }
progress { grid-column: 1 / -1; width: 100%; accent-color: var(--gold); }
ol { margin: 8px 0 0; padding-left: 22px; }
li { margin-top: 4px; }
button, input, select { font: inherit; color: inherit; background: #25273d; border: 1px solid #6c7692; border-radius: 6px; padding: 4px 12px; }
input { width: 7.5em; }
a { color: var(--gold); }
::placeholder { color: var(--soft); }
button { cursor: pointer; }
button:hover { border-color: var(--gold); }
:focus-visible { outline: 2px solid var(--gold); outline-offset: 2px; }
svg { display: block; width: 100%; max-height: 420px; margin: 8px 0; }
.floor { fill: #25273d; }
.wall { fill: #4b5370; }
.player { fill: #ffd75a; }
.enemy { fill: var(--red); }
.ally { fill: var(--gold); }
.prop { fill: var(--soft); }
.boss { fill: #c79ddb; }
.shot { opacity: 0.5; }
.facing { stroke: #fffdf0; stroke-width: 2; }
`;
