import { COLOURS, escapeMarkup, label, round, svg } from "./markup.ts";

export interface Plot {
  xTitle: string;
  yTitle: string;
  /** The label of each step along the x axis. */
  steps: readonly string[];
  series: readonly { name: string; values: readonly number[] }[];
}

const [WIDTH, LEFT, RIGHT, TOP, BOTTOM] = [460, 50, 452, 8, 228];
const DASHES = ["none", "7 3", "2 3"];

interface Scale {
  x(step: number): number;
  y(value: number): number;
  band: number;
}

function framed(
  { xTitle, yTitle, steps, series }: Plot,
  draw: (scale: Scale) => string[],
  key: (at: number, y: number) => string,
): string {
  const highest = Math.max(0.01, ...series.map(({ values }) => Math.max(...values)));
  const unit = 10 ** Math.floor(Math.log10(highest / 5));
  const tick = unit * ([1, 2, 5].find((factor) => highest / (unit * factor) <= 8) ?? 10);
  const ticks = Math.ceil(highest / tick - 1e-9);
  const band = (RIGHT - LEFT) / steps.length;
  const scale: Scale = {
    x: (step) => round(LEFT + (step + 0.5) * band),
    y: (value) => round(BOTTOM - (value / (tick * ticks)) * (BOTTOM - TOP)),
    band,
  };
  const parts: string[] = [];
  for (let at = 0; at <= ticks; at++) {
    const y = scale.y(at * tick);
    parts.push(
      `<path d="M${LEFT} ${y}H${RIGHT}" stroke="${at === 0 ? COLOURS.text : COLOURS.grid}" stroke-width=".7"/>`,
    );
    parts.push(label(LEFT - 6, y, (at * tick).toFixed(Math.max(0, -Math.floor(Math.log10(tick) + 1e-9))), "end"));
  }
  const every = Math.ceil(steps.length / 15);
  parts.push(
    ...steps.map((step, at) => (at % every === 0 ? label(scale.x(at), BOTTOM + 11, step, "middle") : "")),
    label((LEFT + RIGHT) / 2, BOTTOM + 28, xTitle, "middle"),
    `<g transform="rotate(-90)">${label(-(TOP + BOTTOM) / 2, 8, yTitle, "middle")}</g>`,
    ...draw(scale),
  );
  const columns = series.every(({ name }) => name.length <= 30) ? 2 : 1;
  series.forEach(({ name }, at) => {
    const y = BOTTOM + 50 + Math.floor(at / columns) * 16;
    parts.push(`<g transform="translate(${LEFT + (at % columns) * 205})">${key(at, y)}${label(26, y, name)}</g>`);
  });
  return svg(
    WIDTH,
    BOTTOM + 44 + Math.ceil(series.length / columns) * 16,
    `${yTitle} by ${xTitle.toLowerCase()}`,
    parts,
  );
}

function tip(plot: Plot, series: number, step: number): string {
  const { name, values } = plot.series[series];
  return `<title>${escapeMarkup(`${name}, ${plot.xTitle.toLowerCase()} ${plot.steps[step]}: ${values[step].toFixed(3)}`)}</title>`;
}

/** Lines differ in dash as well as colour, so that they survive a grey print. */
export function lineChart(plot: Plot): string {
  const stroke = (at: number): string =>
    `fill="none" stroke="${COLOURS.series(at)}" stroke-width="1.8" stroke-dasharray="${DASHES[(at + Math.floor(at / 6)) % 3]}"`;
  const draw = ({ x, y }: Scale): string[] =>
    plot.series.flatMap(({ values }, at) => [
      `<polyline points="${values.map((value, step) => `${x(step)},${y(value)}`).join(" ")}" ${stroke(at)}/>`,
      ...values.map(
        (value, step) =>
          `<circle cx="${x(step)}" cy="${y(value)}" r="2.4" fill="${COLOURS.series(at)}">${tip(plot, at, step)}</circle>`,
      ),
    ]);
  return framed(plot, draw, (at, y) => `<path d="M0 ${y}h20" ${stroke(at)}/>`);
}

export function barChart(plot: Plot): string {
  const draw = ({ x, y, band }: Scale): string[] => {
    const width = (band * 0.8) / plot.series.length;
    return plot.series.flatMap(({ values }, at) =>
      values.map((value, step) => {
        const box = `x="${round(x(step) - band * 0.4 + at * width)}" y="${y(value)}" width="${round(width * 0.92)}" height="${round(BOTTOM - y(value))}"`;
        return `<rect ${box} fill="${COLOURS.series(at)}">${tip(plot, at, step)}</rect>`;
      }),
    );
  };
  return framed(
    plot,
    draw,
    (at, y) => `<rect x="10" y="${y - 5}" width="10" height="10" fill="${COLOURS.series(at)}"/>`,
  );
}
