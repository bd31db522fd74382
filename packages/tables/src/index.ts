export { readTable } from "./read/table.ts";
export { readFailure, readLineBatches } from "./read/text.ts";
export { spreadsheetTimeAdvice } from "./read/time.ts";
export type { Row, TableOptions } from "./read/types.ts";
export { type Cell, formatDelimited, unguarded } from "./write/delimited.ts";
export { formatWorkbook, type Sheet } from "./write/workbook.ts";
