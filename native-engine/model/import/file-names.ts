export const HUB_CONFIG = 'config.json';
/** In order of preference. */
export const HUB_WEIGHTS = ['model.safetensors', 'pytorch_model.bin'];

const HUB_TEXT = /^((tokenizer_|generation_)?config\.json|(target_)?vocab\.json|spiece\.model)$/;
const RELEASE = /\.npz$|\.vocab(\.yml)?$|^vocab\.yml$|^(decoder\.yml|preprocess\.sh|source\.bpe)$/;
const EITHER = /^((source|target)\.spm|README\.md|LICENSE)$/;

/** Whether a file of this name marks its folder as a model's. */
export function marksModel(name: string): boolean {
  return name === HUB_CONFIG || name.endsWith('.npz');
}

/** Of the names in a model's folder or repository, those worth keeping: what the importers read, and the licence. */
export function neededFiles(names: readonly string[]): string[] {
  const weights = HUB_WEIGHTS.find((name) => names.includes(name));
  const own = names.includes(HUB_CONFIG) ? HUB_TEXT : RELEASE;
  return names.filter(
    (name) => !/^\.|[/\\:]/.test(name) && (name === weights || own.test(name) || EITHER.test(name)),
  );
}
