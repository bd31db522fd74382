import protobuf from "protobufjs/minimal.js";

type Values = Float32Array | Int32Array | Int8Array;
type Attributes = Record<string, number>;
/** A protobuf message as its fields: a bigint is a varint, a number a float, and an array a nested message. */
type Message = [field: number, value: bigint | number | string | Uint8Array | Message][];

// The numbers below are those of onnx.proto.
const ELEMENT = { float: 1n, int8: 3n, int32: 6n };
const IR_VERSION = 8n;
const OPSETS: [string, bigint][] = [
  ["", 17n],
  ["com.microsoft", 1n],
];

function write(writer: protobuf.Writer, message: Message): protobuf.Writer {
  for (const [field, value] of message) {
    if (typeof value === "bigint") writer.uint32(field << 3).int64(Number(value));
    else if (typeof value === "number") writer.uint32((field << 3) | 5).float(value);
    else if (typeof value === "string") writer.uint32((field << 3) | 2).string(value);
    else if (Array.isArray(value)) write(writer.uint32((field << 3) | 2).fork(), value).ldelim();
    else writer.uint32((field << 3) | 2).bytes(value);
  }
  return writer;
}

const repeated = (field: number, values: Message[number][1][]): Message => values.map((value) => [field, value]);

// biome-ignore format: one message a line
function attribute([name, value]: [string, number]): Message {
  return Number.isInteger(value) ? [[1, name], [3, BigInt(value)], [20, 2n]] : [[1, name], [2, value], [20, 1n]];
}

// biome-ignore format: one message a line
function valueInfo(name: string, element: bigint): Message {
  return [[1, name], [2, [[1, [[1, element]]]]]];
}

/** Writes an ONNX model. Each method returns the name of the value that it adds. */
export class OnnxGraph {
  private readonly fields: Message = [[2, "model"]];

  input(name: string, element: "float" | "int32"): string {
    this.fields.push([11, valueInfo(name, ELEMENT[element])]);
    return name;
  }

  output(name: string, value: string): void {
    this.node("Identity", [value], {}, name);
    this.fields.push([12, valueInfo(name, ELEMENT.float)]);
  }

  constant(values: Values, shape: number[] = [values.length]): string {
    const name = `c${this.fields.length}`;
    const element = values instanceof Float32Array ? "float" : values instanceof Int32Array ? "int32" : "int8";
    const bytes = Buffer.from(values.buffer, values.byteOffset, values.byteLength);
    this.fields.push([5, [...repeated(1, shape.map(BigInt)), [2, ELEMENT[element]], [8, name], [9, bytes]]]);
    return name;
  }

  /** `operator` may have a domain, as in `com.microsoft:Gelu`. An empty input is one left out. */
  node(operator: string, inputs: string[], attributes: Attributes = {}, name = `v${this.fields.length}`): string {
    const [type, domain = ""] = operator.split(":").reverse();
    const settings = repeated(5, Object.entries(attributes).map(attribute));
    this.fields.push([1, [...repeated(1, inputs), [2, name], [4, type], ...settings, [7, domain]]]);
    return name;
  }

  // biome-ignore format: one message a line
  encode(): Uint8Array {
    const opsets = OPSETS.map(([domain, version]): Message => [[1, domain], [2, version]]);
    return write(protobuf.Writer.create(), [[1, IR_VERSION], [7, this.fields], ...repeated(8, opsets)]).finish();
  }
}
