import { ort, type Tensor, type Tensors } from './ort.ts';

export function floats(data: Float32Array, shape: readonly number[]): Tensor {
  return new ort.Tensor('float32', data, shape);
}

export function integers(data: ArrayLike<number>, shape: readonly number[] = [data.length]): Tensor {
  return new ort.Tensor('int32', Int32Array.from(data), shape);
}

/** Frees tensors. On the GPU nothing else does, not even garbage collection. */
export function dispose(tensors: Tensors): void {
  for (const tensor of Object.values(tensors)) tensor.dispose();
}
