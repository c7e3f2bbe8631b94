/** How many widths an option's length bar can have. Each is a CSS class. */
export const LENGTH_STEPS = 20;

const lengthBars = Array.from(
  { length: LENGTH_STEPS + 1 },
  (_, step) => `.w${step} { --fill: ${(step * 100) / LENGTH_STEPS}%; }`,
);

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f5f2; --card: #fff; --ink: #1d2026; --muted: #5f6672; --line: #e4e2dd; --track: #f0eeea;
  --hot: #e0603a; --alarm: #b23a16; --calm: #9aa6b6; --good: #19724a; --good-wash: #e9f5ee; --link: #1f5bc4;
  --heat-0: #f3f1ed; --heat-1: #fde9dc; --heat-2: #fbd0b6; --heat-3: #f7b08b; --heat-4: #f08f64; --heat-5: #e9744a;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #121418; --card: #1b1e24; --ink: #e9ebef; --muted: #9ba3b0; --line: #2e333c; --track: #262a32;
    --hot: #e8744e; --alarm: #ff9d7a; --calm: #66748a; --good: #68d39c; --good-wash: #1a2e26; --link: #8ab4ff;
    --heat-0: #262a32; --heat-1: #3a2a26; --heat-2: #553026; --heat-3: #723826; --heat-4: #8e3f24; --heat-5: #a84420;
  }
}
* { box-sizing: border-box; }
[hidden], body:not(.scripted) :is(nav, .with-script) { display: none !important; }
body {
  max-width: 1160px; margin: 0 auto; padding: 20px 24px 48px; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, -apple-system, 'Segoe UI', sans-serif;
}
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
h1, h2, h3, p { margin: 0; }
h1 { font-size: 20px; line-height: 1.3; overflow-wrap: anywhere; }
h1 small { font-size: 14px; }
h3 { font-size: 17px; margin-bottom: 2px; }
small { display: block; color: var(--muted); font-size: 12.5px; font-weight: 400; }
code { font: 0.92em ui-monospace, monospace; background: var(--track); padding: 2px 5px; border-radius: 4px; white-space: nowrap; }
button, input, select { font: inherit; color: inherit; }
button { background: none; border: 0; padding: 0; cursor: pointer; }
button:disabled { cursor: auto; }
a, .empty button { color: var(--link); text-decoration: underline; }
.muted, .note, footer { color: var(--muted); }
.note { font-size: 14px; margin-bottom: 12px; }
.below { margin: 12px 0 0; font-size: 13px; }
.missing { margin-bottom: 12px; padding: 8px 12px; border-radius: 8px; background: var(--heat-1); overflow-wrap: anywhere; }
.empty { padding: 28px 0; border-top: 1px solid var(--line); text-align: center; }
.alarm { color: var(--alarm); font-weight: 600; }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

header { display: flex; flex-wrap: wrap; gap: 12px; justify-content: space-between; align-items: center; margin-bottom: 16px; }
nav { display: flex; flex-wrap: wrap; gap: 6px; }
nav button { padding: 6px 14px; border: 1px solid var(--line); border-radius: 99px; background: var(--card); }
nav [aria-pressed=true] { background: var(--ink); color: var(--card); }
article, .stack { display: grid; gap: 16px; grid-template-columns: minmax(0, 1fr); }
article { margin-bottom: 20px; }
section { background: var(--card); border: 1px solid var(--line); border-radius: 12px; padding: 20px 24px; }
footer { font-size: 13px; max-width: 90ch; }
.pair { display: grid; gap: 16px; grid-template-columns: repeat(2, minmax(0, 1fr)); }

.hero { display: grid; grid-template-columns: auto 1fr; gap: 14px 36px; align-items: center; padding-block: 28px; }
.score { grid-row: span 2; font-size: 68px; line-height: 1.05; font-weight: 700; letter-spacing: -0.03em; color: var(--muted); }
.score small { font-size: 13px; letter-spacing: 0; margin-top: 6px; }
.fair .score { color: var(--good); }
.guessable .score { color: var(--alarm); }
.hero h2 { font-size: 21px; line-height: 1.35; font-weight: 600; }
.hero dl { display: flex; flex-wrap: wrap; gap: 8px 36px; margin: 0; }
.hero dt { color: var(--muted); font-size: 12.5px; }
.hero dd { margin: 0; font-size: 18px; font-weight: 600; }

table { width: 100%; border-collapse: collapse; }
th, td { padding: 6px 0 6px 16px; text-align: left; }
tr > :first-child { padding-left: 0; }
thead th, .sorters { color: var(--muted); font-size: 12.5px; font-weight: 500; }
tbody th { font-weight: 500; line-height: 1.3; overflow-wrap: anywhere; }
tbody tr { border-top: 1px solid var(--line); }
.wide { width: 60%; }
.strategies .wide { width: 42%; }
.bar { display: block; width: 100%; height: 22px; overflow: visible; }
.track { fill: var(--track); }
.hot { fill: var(--hot); }
.calm { fill: var(--calm); }
.whisker { stroke: var(--ink); stroke-width: 2; stroke-linecap: round; }
.chance { stroke: var(--ink); stroke-width: 1.25; stroke-dasharray: 3 2; }
.plot { display: flex; flex-direction: column; }
.scatter { display: block; width: 100%; max-width: 560px; margin: auto; }
.scatter text { fill: var(--muted); font-size: 11px; }
.scatter g { fill-opacity: 0.5; }
.scatter .calm { fill: var(--muted); }
.grid { stroke: var(--line); }

.scroll { overflow-x: auto; position: relative; }
.heat { border-collapse: separate; border-spacing: 2px; font-size: 13px; }
.heat :is(th, td) { padding: 5px 4px; text-align: center; font-variant-numeric: tabular-nums; }
.heat thead th { vertical-align: bottom; line-height: 1.2; font-size: 11.5px; }
.heat td { width: 62px; min-width: 52px; border-radius: 4px; color: var(--muted); }
.heat tr > :first-child { position: sticky; left: 0; z-index: 1; min-width: 130px; background: var(--card); text-align: left; }
.heat .alarm { color: var(--alarm); }
.heat tbody button { text-align: left; overflow-wrap: anywhere; }
.heat tbody button:enabled { color: var(--link); }
.heat thead button { padding-block: 6px; }
.heat button:enabled:hover { text-decoration: underline; }
.heat .beats { color: var(--ink); font-weight: 700; }
${[0, 1, 2, 3, 4, 5].map((level) => `.heat-${level} { background: var(--heat-${level}); }`).join('\n')}

.filters { display: flex; flex-wrap: wrap; gap: 10px 14px; align-items: center; margin-bottom: 10px; }
[type=search], select { height: 38px; max-width: 100%; padding: 0 10px; border: 1px solid var(--calm); border-radius: 8px; background: var(--card); }
[type=search] { flex: 3 1 240px; min-width: 0; }
select { flex: 1 1 200px; width: 200px; text-overflow: ellipsis; }
output { min-width: 17em; font-size: 13px; text-align: right; }
.sorters, summary { display: grid; grid-template-columns: 60px minmax(0, 1fr) repeat(3, 104px); align-items: center; padding: 0 8px 0 26px; }
.sorters button { padding: 10px 0; text-align: right; }
.sorters button:nth-child(-n + 2) { text-align: left; }
[data-sort][aria-pressed=true] { color: var(--ink); font-weight: 700; }
[data-sort][aria-pressed=true]::after { content: '\\a0↓' / ', descending'; }
[data-sort][aria-pressed=true][data-order=ascending]::after { content: '\\a0↑' / ', ascending'; }
.lesson { scroll-margin-top: 12px; border-top: 1px solid var(--line); overflow-wrap: anywhere; }
summary { position: relative; padding-block: 8px; line-height: 1.35; cursor: pointer; }
summary:hover { background: var(--track); }
summary::-webkit-details-marker { display: none; }
summary::before { content: ''; position: absolute; left: 7px; width: 7px; height: 7px; border: solid var(--muted); border-width: 0 2px 2px 0; rotate: -45deg; }
[open] > summary::before { rotate: 45deg; }
.lesson > a { display: inline-block; margin-left: 26px; padding-block: 3px; font-size: 13px; }
.lesson ol { margin: 8px 8px 20px; padding-left: 40px; }
.lesson ol > li + li { margin-top: 22px; }
.lesson ol p { font-weight: 600; }
.lesson ol bdi { white-space: pre-wrap; }
.lesson ul { margin: 6px 0; padding: 0; list-style: none; font-size: 14px; }
.lesson ul li { display: grid; grid-template-columns: 36px minmax(0, 1fr) 180px; gap: 0 8px; padding: 3px 8px; border-radius: 6px; --bar: var(--calm); }
.lesson b { color: var(--muted); white-space: nowrap; }
.lesson ul .answer { background: var(--good-wash); --bar: var(--good); }
.answer b { color: var(--good); }
.lesson i {
  font-style: normal; font-size: 12.5px; line-height: 21px; color: var(--muted); text-align: right;
  background: linear-gradient(to right, var(--bar) var(--fill), transparent 0) 0 8px / calc(100% - 72px) 6px no-repeat;
}
${lengthBars.join('\n')}
.lesson dl { display: grid; grid-template-columns: auto 1fr; gap: 2px 12px; margin: 8px 0 0; padding-left: 12px; border-left: 3px solid var(--hot); font-size: 14px; }
.lesson dt { color: var(--muted); white-space: nowrap; }
.lesson dd { margin: 0; }
.lesson > dl { margin: 8px 0 16px 26px; }
.rules { color: var(--muted); }
.lesson dd:not(.rules)::first-letter { text-transform: uppercase; }

@media (max-width: 820px) {
  .pair { grid-template-columns: minmax(0, 1fr); }
}
@media (max-width: 600px) {
  body { padding: 14px 10px 32px; }
  section { padding: 16px 14px; }
  th, td { padding-left: 10px; }
  .hero { grid-template-columns: minmax(0, 1fr); padding-block: 20px; }
  .score { grid-row: auto; font-size: 56px; }
  .hero h2 { font-size: 18px; }
  .hero dl { column-gap: 20px; }
  .lesson > a { margin-left: 38px; }
  .strategies tr { display: grid; grid-template-columns: minmax(0, 1fr) auto 108px; }
  .strategies .wide { grid-area: 2 / 1 / 3 / 4; width: auto; padding: 0 0 8px; }
  .strategies thead .wide { display: none; }
  .strategies small { width: calc(100vw - 52px); }
  [type=search], select { font-size: 16px; }
  output { min-width: 0; }
  summary { display: flex; flex-wrap: wrap; gap: 2px 12px; padding: 8px 0 8px 38px; }
  summary > :first-child { position: absolute; top: 9px; left: 0; font-size: 13px; }
  summary .number { font-size: 12px; }
  summary .unseen { position: static; clip-path: none; }
  .scatter text { font-size: 14px; }
  .sorters { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 8px; padding: 0; font-size: 12px; }
  summary::before { top: 34px; left: 2px; }
  summary > :nth-child(2) { width: 100%; }
  .lesson ol { margin-inline: 0; padding-left: 22px; }
  .lesson ul li { grid-template-columns: 30px minmax(0, 1fr); }
  .lesson i { grid-column: 2; }
}
`;
