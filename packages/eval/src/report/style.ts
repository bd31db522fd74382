export const STYLE = `
:root { color-scheme: light dark; --page: #fff; --ink: #1b1f24; --soft: #59636e; --rule: #d5d9de; --chart-good: #0072b2;
  --chart-empty: #eceef1; --chart-on-fill: #fff; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #14171b; --ink: #e4e7eb; --soft: #a0a9b4; --rule: #383f47; --chart-grid: #383f47; --chart-good: #56b4e9;
    --chart-bad: #f08a4b; --chart-kept: #27506b; --chart-empty: #272c33; --chart-on-fill: #101317;
    --chart-series-1: #56b4e9; --chart-series-2: #f08a4b; --chart-series-3: #2fc79b; --chart-series-6: #b9a5f5; }
}
body { max-width: 66rem; margin: 0 auto; padding: 2rem 1rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, sans-serif; counter-reset: table figure; }
h1, h2 { font-family: Charter, Georgia, serif; line-height: 1.2; }
h2 { margin-top: 2.5rem; break-after: avoid; }
nav a { margin-right: 1rem; color: var(--chart-good); }
.note, .lead { color: var(--soft); }
.note { margin: .4rem 0 0; font-size: .85rem; }
.table { margin: 1.5rem 0; overflow-x: auto; break-inside: avoid; }
table { min-width: min(100%, 32rem); border-collapse: collapse; border-bottom: 1.5px solid; font-size: .88rem; font-variant-numeric: tabular-nums; }
caption { padding-bottom: .4rem; text-align: left; }
caption::before { counter-increment: table; content: "Table " counter(table) ". "; font-weight: 600; }
th, td { padding: .2rem .55rem; text-align: left; vertical-align: top; }
thead th { border-top: 1.5px solid; border-bottom: 1px solid; font-weight: 600; }
.number { text-align: right; }
.figures { display: flex; flex-wrap: wrap; gap: 1.5rem; margin: 1.5rem 0; }
figure svg[width="280"] { width: 15.3rem; }
figure { width: min-content; margin: 0; break-inside: avoid; }
figure svg { max-width: calc(100vw - 2rem); height: auto; }
figcaption { font-size: .88rem; overflow-wrap: anywhere; }
figcaption::before { counter-increment: figure; content: "Figure " counter(figure) ". "; font-weight: 600; }
.case { padding: .8rem 0; border-top: 1px solid var(--rule); break-inside: avoid; content-visibility: auto;
  contain-intrinsic-size: auto 12rem; overflow: auto; }
.case h3 { margin: 0; font-size: 1rem; font-weight: 400; overflow-wrap: anywhere; }
.case table { width: 100%; margin-top: .4rem; border: 0; font-size: .82rem; }
.case thead th { border: 0; color: var(--soft); font-weight: 400; }
.case th:nth-child(1) { width: 11%; } .case th:nth-child(2) { width: 12%; } .case th:nth-child(3) { width: 44%; }
.case td:last-child { color: var(--soft); }
mark { padding: 0 .25em; border-radius: 3px; background: var(--chart-good); color: var(--chart-on-fill); print-color-adjust: exact; }
@media print { nav { display: none; } body { font-size: 10pt; } .case { content-visibility: visible; } }
`;
