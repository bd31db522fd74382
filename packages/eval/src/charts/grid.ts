import { COLOURS, escapeMarkup, label, svg } from "./markup.ts";

/** A question, and the rank from 1 of its first right answer, if it has one. */
export interface Placed {
  id: string;
  rank?: number | null;
}

interface Square {
  fill: string;
  mark: string;
  tip: string;
}

const WIDTH = 250;
const MARGIN = { left: 30, top: 16 };

/** Questions in reading order, ten to a row as in the thesis; a larger set gets more columns and smaller squares. */
function grid(title: string, squares: readonly Square[], legend: readonly [fill: string, text: string][]): string {
  const columns = 10 * Math.max(1, Math.ceil(Math.sqrt(squares.length) / 10));
  const size = WIDTH / columns;
  const rows = Math.ceil(squares.length / columns);
  const every = columns / 10;
  const parts = squares.map(({ fill, mark, tip }, at) => {
    const [x, y] = [MARGIN.left + (at % columns) * size, MARGIN.top + Math.floor(at / columns) * size];
    const box = `x="${x.toFixed(2)}" y="${y.toFixed(2)}" width="${(size * 0.92).toFixed(2)}" height="${(size * 0.92).toFixed(2)}"`;
    const text = mark && columns === 10 ? label(x + size * 0.46, y + size * 0.46, mark, "middle", COLOURS.onFill) : "";
    return `<g><title>${escapeMarkup(tip)}</title><rect ${box} rx="${(size / 10).toFixed(2)}" fill="${fill}"/>${text}</g>`;
  });
  for (let at = every; at <= columns; at += every)
    parts.push(label(MARGIN.left + (at - 0.54) * size, 6, String(at), "middle"));
  for (let at = 0; at < rows; at += every)
    parts.push(label(MARGIN.left - 5, MARGIN.top + (at + 0.46) * size, String(at * columns), "end"));
  const bottom = Math.ceil(MARGIN.top + rows * size + 12);
  legend.forEach(([fill, text], at) => {
    const [x, y] = [MARGIN.left + (at % 2) * (WIDTH / 2), bottom + Math.floor(at / 2) * 16];
    parts.push(`<rect x="${x}" y="${y - 5}" width="10" height="10" rx="2" fill="${fill}"/>`, label(x + 15, y, text));
  });
  const summary = `${title}: ${legend.map(([, text]) => text).join(", ")}`;
  return svg(MARGIN.left + WIDTH, bottom + Math.ceil(legend.length / 2) * 16 - 6, summary, parts);
}

function within(rank: Placed["rank"], cutoff: number): boolean {
  return typeof rank === "number" && rank >= 1 && rank <= cutoff;
}

function place(rank: Placed["rank"]): string {
  return rank ? `rank ${rank}` : "not found";
}

function counted(squares: readonly Square[], fill: string, text: string): [string, string] {
  return [fill, `${squares.filter((square) => square.fill === fill).length} ${text}`];
}

/** A square for each question, filled and marked with the rank where a right answer is within the cut-off. */
export function successBitmap(questions: readonly Placed[], cutoff = 10): string {
  const squares = questions.map(({ id, rank }) => {
    const hit = within(rank, cutoff);
    return {
      fill: hit ? COLOURS.good : COLOURS.empty,
      mark: hit ? String(rank) : "",
      tip: `Question ${id}: ${place(rank)}`,
    };
  });
  return grid(`Success at ${cutoff}`, squares, [
    counted(squares, COLOURS.good, "answered"),
    counted(squares, COLOURS.empty, "missed"),
  ]);
}

/** The questions that a second system gained and lost against a first. */
export function changeChart(before: readonly Placed[], after: readonly Placed[], cutoff = 10): string {
  const rankBefore = new Map(before.map(({ id, rank }) => [id, rank]));
  const squares = after.map(({ id, rank }) => {
    const [was, is] = [within(rankBefore.get(id), cutoff), within(rank, cutoff)];
    const tip = `Question ${id}: ${place(rankBefore.get(id))}, then ${place(rank)}`;
    if (was === is) return { fill: is ? COLOURS.kept : COLOURS.empty, mark: "", tip };
    return { fill: is ? COLOURS.good : COLOURS.bad, mark: is ? "+" : "−", tip };
  });
  return grid(`Change in success at ${cutoff}`, squares, [
    counted(squares, COLOURS.good, "gained"),
    counted(squares, COLOURS.bad, "lost"),
    counted(squares, COLOURS.kept, "kept"),
    counted(squares, COLOURS.empty, "still missed"),
  ]);
}
