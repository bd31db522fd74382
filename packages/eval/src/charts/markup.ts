const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

/** Text for HTML, SVG or XML, in an element or an attribute. Control characters that XML forbids become spaces. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']|(?![\t\n\r])\p{Cc}/gu, (char) => ENTITIES[char] ?? " ");
}

/** Okabe and Ito's colours, which readers with colour blindness can tell apart. */
const SERIES = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];

/** Each colour is a CSS variable, with a fallback that suits a light page. */
export const COLOURS = {
  text: "var(--chart-text, currentColor)",
  grid: "var(--chart-grid, #d5d9de)",
  good: "var(--chart-good, #0072b2)",
  bad: "var(--chart-bad, #d55e00)",
  kept: "var(--chart-kept, #c3dcec)",
  empty: "var(--chart-empty, #eceef1)",
  onFill: "var(--chart-on-fill, #fff)",
  series: (at: number): string => `var(--chart-series-${(at % SERIES.length) + 1}, ${SERIES[at % SERIES.length]})`,
};

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

export function label(
  x: number,
  y: number,
  text: string,
  anchor: "start" | "middle" | "end" = "start",
  fill = COLOURS.text,
): string {
  return `<text x="${round(x)}" y="${round(y)}" dy=".35em" text-anchor="${anchor}" fill="${fill}">${escapeMarkup(text)}</text>`;
}

export function svg(width: number, height: number, title: string, parts: readonly string[]): string {
  const size = `viewBox="0 0 ${width} ${height}" width="${width}" height="${height}"`;
  const font = 'font-family="system-ui, sans-serif" font-size="11" direction="ltr"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${font} role="img" aria-label="${escapeMarkup(title)}">${parts.join("")}</svg>`;
}
