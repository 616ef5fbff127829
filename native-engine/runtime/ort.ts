import { createRequire } from 'node:module';
import type * as Ort from 'onnxruntime-node';

// ONNX Runtime ships with telemetry and reads this as it loads, so nothing else may import it.
process.env.ORT_DISABLE_TELEMETRY = '1';

export const ort = createRequire(import.meta.url)('onnxruntime-node') as typeof Ort;
export type Tensor = Ort.Tensor;
export type Tensors = Record<string, Tensor>;
export type OrtSession = Ort.InferenceSession;
export type OrtOptions = Ort.InferenceSession.SessionOptions;
