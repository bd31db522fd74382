import { createRequire } from "node:module";
import { memoise, messageOf, ParmsError } from "@parms/common";
import type Libsql from "libsql";
import { FORMAT_VERSION, SCHEMA } from "./schema.ts";

type Value = string | number;

const WAIT_MS = 60_000;
const RETRY_MS = 2;

function codeOf(error: unknown): string {
  return String((error as { code?: unknown }).code);
}

/** An archive's SQLite file. Its locks are the operating system's, so they end with the process that held them. */
export class Connection {
  readonly #path: string;
  readonly #database: Libsql.Database;
  readonly #statement = memoise((sql: string): Libsql.Statement<[Value[]]> => {
    const statement = this.#database.prepare<[Value[]]>(sql);
    return statement.reader ? statement.raw() : statement;
  });

  constructor(path: string) {
    const Database: typeof Libsql = createRequire(import.meta.url)("libsql");
    this.#path = path;
    this.#database = this.#attempt(() => new Database(path));
    const version = (): number => this.row<[number]>("PRAGMA user_version")?.[0] ?? 0;
    if (version() === 0) {
      this.#execute("PRAGMA page_size = 16384; PRAGMA journal_mode = WAL");
      this.transaction(() => version() === 0 && this.#execute(SCHEMA));
    }
    if (version() !== FORMAT_VERSION) {
      const found = `${path} has format ${version()}, and this version of PARMS reads format ${FORMAT_VERSION}`;
      throw new ParmsError("damaged-data", `${found}; update PARMS`);
    }
  }

  rows<Row extends unknown[]>(sql: string, ...values: Value[]): Row[] {
    return this.#attempt(() => this.#statement(sql).all(values) as Row[]);
  }

  row<Row extends unknown[]>(sql: string, ...values: Value[]): Row | undefined {
    return this.#attempt(() => this.#statement(sql).get(values) as Row | undefined);
  }

  run(sql: string, ...values: Value[]): Libsql.RunResult {
    return this.#attempt(() => this.#statement(sql).run(values));
  }

  /** Stores all of `work` or none of it. Writers take turns; readers never wait. */
  transaction<T>(work: () => T): T {
    if (this.#database.inTransaction) return work();
    this.#execute("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.#execute("COMMIT");
      return result;
    } finally {
      if (this.#database.inTransaction) this.#execute("ROLLBACK");
    }
  }

  close(): void {
    this.#database.close();
  }

  #execute(sql: string): void {
    this.#attempt(() => this.#database.exec(sql));
  }

  // SQLite's own busy timeout is passed over while two processes create or recover the same file.
  #attempt<T>(step: () => T): T {
    for (let waited = 0; ; waited += RETRY_MS) {
      try {
        return step();
      } catch (error) {
        if (!codeOf(error).startsWith("SQLITE_BUSY") || waited >= WAIT_MS) throw this.#failure(error);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
      }
    }
  }

  #failure(error: unknown): ParmsError {
    const damaged = /CORRUPT|NOTADB/.test(codeOf(error));
    const message = `${this.#path} ${damaged ? "is damaged" : "cannot be used"}: ${messageOf(error)}`;
    return new ParmsError(damaged ? "damaged-data" : "unavailable", message, { cause: error });
  }
}
