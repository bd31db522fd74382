import type { OnnxGraph } from "./onnx-graph.ts";
import type { Tensor } from "./safetensors.ts";

/** Adds `input · weightᵀ + bias` to a graph. */
export type Linear = (graph: OnnxGraph, input: string, weight: Tensor, bias: Tensor) => string;

export const floatLinear: Linear = (graph, input, { values, shape }, bias) => {
  const product = graph.node("MatMul", [input, graph.node("Transpose", [graph.constant(values, shape)])]);
  return graph.node("Add", [product, graph.constant(bias.values)]);
};

/** Seven bits: processors without VNNI add pairs of byte products in 16 bits, which eight would overflow. */
const LARGEST_WEIGHT = 63;

/** Multiplies in bytes, with a scale for each output. The runtime scales the input as it comes. */
export const byteLinear: Linear = (graph, input, { values, shape: [outputs, inputs] }, bias) => {
  const transposed = new Int8Array(values.length);
  const scales = new Float32Array(outputs);
  for (let output = 0, start = 0; output < outputs; output++, start += inputs) {
    let largest = 1e-30;
    for (let at = start; at < start + inputs; at++) if (Math.abs(values[at]) > largest) largest = Math.abs(values[at]);
    scales[output] = largest / LARGEST_WEIGHT;
    const factor = LARGEST_WEIGHT / largest;
    for (let at = 0; at < inputs; at++)
      transposed[at * outputs + output] = ((values[start + at] * factor + 128.5) | 0) - 128;
  }
  const weights = [graph.constant(transposed, [inputs, outputs]), graph.constant(scales)];
  return graph.node("com.microsoft:DynamicQuantizeMatMul", [input, ...weights, "", graph.constant(bias.values)]);
};
