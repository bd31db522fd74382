import { closeSync, openSync, readSync, statSync } from "node:fs";

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

export interface Tensor {
  shape: number[];
  values: Float32Array;
}

/** A safetensors file, read a tensor or a few rows at a time and never held whole. */
export class Safetensors {
  private readonly path: string;
  private readonly entries = new Map<string, Entry>();
  private readonly dataStart: number;

  /** `rename` gives the name by which each tensor is asked for. */
  constructor(path: string, rename: (name: string) => string) {
    this.path = path;
    const length = Buffer.alloc(8);
    this.read([[length, 0]]);
    this.dataStart = 8 + Number(length.readBigUInt64LE());
    if (this.dataStart > statSync(path).size) throw new Error("its weights are not in the safetensors format");
    const header = Buffer.alloc(this.dataStart - 8);
    this.read([[header, 8]]);
    for (const [name, entry] of Object.entries<Entry>(JSON.parse(header.toString())))
      this.entries.set(rename(name), entry);
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  shape(name: string): number[] {
    return this.entry(name).shape;
  }

  tensor(name: string): Tensor {
    const { shape, data_offsets } = this.entry(name);
    const values = new Float32Array(shape.reduce((product, size) => product * size, 1));
    this.read([[values, this.dataStart + data_offsets[0]]]);
    return { shape, values };
  }

  /** The listed rows of a matrix, one after another. */
  rows(name: string, rows: ArrayLike<number>): Float32Array {
    const { shape, data_offsets } = this.entry(name);
    const [height, width] = shape;
    const values = new Float32Array(rows.length * width);
    this.read(
      Array.from(rows, (row, at) => {
        if (!(row < height)) throw new Error(`${name} has no row ${row}`);
        return [values.subarray(at * width, (at + 1) * width), this.dataStart + data_offsets[0] + 4 * row * width];
      }),
    );
    return values;
  }

  private entry(name: string): Entry {
    const entry = this.entries.get(name);
    if (!entry) throw new Error(`it has no weights called ${name}`);
    if (entry.dtype !== "F32") throw new Error(`its weights are ${entry.dtype}, not F32; export it to ONNX`);
    return entry;
  }

  private read(pieces: [target: NodeJS.ArrayBufferView, position: number][]): void {
    const file = openSync(this.path, "r");
    try {
      for (const [target, position] of pieces)
        if (readSync(file, target, 0, target.byteLength, position) < target.byteLength)
          throw new Error("its weights file is cut short");
    } finally {
      closeSync(file);
    }
  }
}
