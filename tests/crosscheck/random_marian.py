"""Saves a Marian model with random values in every weight and bias, in each format that Tulka reads.

Usage: random_marian.py base|big tokenizer-folder converter-wheel output-folder
"""

import json
import shutil
import sys
import types
import zipfile
from pathlib import Path

import numpy
import torch
import yaml
from transformers import MarianConfig, MarianMTModel

SIZES = {
    "base": dict(width=512, heads=8, activation="swish", end_id=0, dtype=torch.float32),
    "big": dict(width=1024, heads=16, activation="relu", end_id=4321, dtype=torch.float16),
}
LAYERS = 6

torch.set_num_threads(1)
torch.set_grad_enabled(False)
torch.manual_seed(1)
size = types.SimpleNamespace(**SIZES[sys.argv[1]])
tokenizer, wheel, output = map(Path, sys.argv[2:])

entries = [entry for entry in json.loads((tokenizer / "vocab.json").read_text("utf-8")) if entry != "</s>"]
entries.insert(size.end_id, "</s>")
pad_id = entries.index("<pad>")


def new_folder(name):
    folder = output / name
    folder.mkdir(parents=True)
    for file in ["source.spm", "target.spm"]:
        shutil.copyfile(tokenizer / file, folder / file)
    return folder


def hub_folder(name, config):
    folder = new_folder(name)
    config.save_pretrained(folder)
    (folder / "vocab.json").write_text(json.dumps({entry: id for id, entry in enumerate(entries)}))
    (folder / "tokenizer_config.json").write_text(json.dumps({"source_lang": "en", "target_lang": "de"}))
    return folder


def random_model():
    stack = dict(layers=LAYERS, attention_heads=size.heads, ffn_dim=4 * size.width)
    config = MarianConfig(
        vocab_size=len(entries),
        d_model=size.width,
        activation_function=size.activation,
        scale_embedding=True,
        eos_token_id=size.end_id,
        forced_eos_token_id=size.end_id,
        pad_token_id=pad_id,
        decoder_start_token_id=pad_id,
        **{f"{side}_{name}": value for side in ["encoder", "decoder"] for name, value in stack.items()},
    )
    model = MarianMTModel(config)
    for name, weight in [*model.named_parameters(), ("final_logits_bias", model.final_logits_bias)]:
        if "embed_positions" not in name:
            spread = 0.1 if weight.dim() == 1 else weight.shape[1] ** -0.5
            weight.normal_(1 if name.endswith("norm.weight") else 0, spread)
    return model.to(size.dtype)


def save_pytorch(model):
    state = model.state_dict()
    # What real checkpoints hold: a stale output layer, a transposed view, and weights that share a storage.
    state["lm_head.weight"] = torch.zeros_like(state["lm_head.weight"])
    first, second = [f"model.encoder.layers.0.fc{number}.weight" for number in (1, 2)]
    state[first], state[second] = torch.stack([state[first].T, state[second]])
    state[first] = state[first].T
    for name, zipped in [("pytorch-zip", True), ("pytorch-legacy", False)]:
        path = hub_folder(name, model.config) / "pytorch_model.bin"
        torch.save(state, path, _use_new_zipfile_serialization=zipped)


def load_converter():
    converter = types.ModuleType("converter")
    source = zipfile.ZipFile(wheel).read("transformers/models/marian/convert_marian_to_pytorch.py")
    exec(source, converter.__dict__)
    # Transformers 5 keeps search settings out of a model's configuration.
    search = {"num_beams", "bad_words_ids", "max_length"}
    converter.MarianConfig = lambda **given: MarianConfig(**{k: v for k, v in given.items() if k not in search})
    return converter


def save_release(model, converter):
    """Writes release.zip, and beside it what Transformers' converter makes of that release."""
    state = {name: weight.float().numpy() for name, weight in model.state_dict().items()}
    arrays = {"Wemb": state["model.shared.weight"][:pad_id], converter.BIAS_KEY: state["final_logits_bias"][:, :pad_id]}
    for side in ["encoder", "decoder"]:
        for layer in range(LAYERS):
            for theirs, ours in converter.BART_CONVERTER.items():
                weight = state.get(f"model.{side}.layers.{layer}.{ours}")
                if weight is not None:
                    arrays[f"{side}_l{layer + 1}_{theirs}"] = numpy.ascontiguousarray(numpy.atleast_2d(weight.T))
    settings = f"""
        type: transformer
        dim-emb: {size.width}
        dim-vocabs: [{pad_id}, {pad_id}]
        enc-depth: {LAYERS}
        dec-depth: {LAYERS}
        dec-cell-base-depth: 2
        dec-cell-high-depth: 1
        layer-normalization: false
        right-left: false
        tied-embeddings-all: true
        ulr-dim-emb: 0
        transformer-heads: {size.heads}
        transformer-dim-ffn: {4 * size.width}
        transformer-ffn-activation: {size.activation}
        transformer-ffn-depth: 2
        transformer-aan-depth: 2
        transformer-aan-nogate: false
        transformer-no-projection: false
        transformer-preprocess: ""
        transformer-postprocess: dan
        transformer-postprocess-emb: d
        transformer-train-position-embeddings: false
    """
    arrays[converter.CONFIG_KEY] = numpy.frombuffer(settings.encode() + b"\0", numpy.int8)

    folder = new_folder("release-en-de")
    numpy.savez(folder / "opus.transformer.model1.npz.best-perplexity.npz", **arrays)
    vocabulary = {entry: id for id, entry in enumerate(entries[:pad_id])}
    (folder / "opus.vocab.yml").write_text(yaml.dump(vocabulary, allow_unicode=True), "utf-8")
    (folder / "decoder.yml").write_text("beam-size: 6\n")
    with zipfile.ZipFile(output / "release.zip", "w") as release:
        for file in folder.iterdir():
            release.write(file, file.name)

    opus = converter.OpusState(folder)
    converted = opus.load_marian_model()
    converted.lm_head.weight = converted.model.shared.weight
    converted.save_pretrained(output / "converted")
    opus.tokenizer.save_pretrained(output / "converted")
    shutil.rmtree(folder)


model = random_model()
model.save_pretrained(hub_folder("safetensors", model.config))
save_pytorch(model)
save_release(model, load_converter())
