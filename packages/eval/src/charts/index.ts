// Pure functions from data to markup. Nothing here may import from Node, because the web app runs it too.
export { changeChart, type Placed, successBitmap } from "./grid.ts";
export { barChart, lineChart, type Plot } from "./plot.ts";
export { type Column, htmlTable, resultsTable, type Table } from "./table.ts";
