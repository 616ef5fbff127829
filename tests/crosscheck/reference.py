"""What Transformers makes of a model and some sentences. Usage: reference.py request.json answer.json"""

import json
import sys

import sentencepiece
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

BATCH = 20

torch.set_num_threads(1)
torch.set_grad_enabled(False)


def log_probs(model, source, target):
    labels = torch.tensor([target + [model.config.eos_token_id]])
    inputs = torch.tensor([[model.config.decoder_start_token_id] + target])
    logits = model(input_ids=torch.tensor([source]), decoder_input_ids=inputs).logits
    return [round(value, 6) for value in logits.log_softmax(-1).gather(2, labels[..., None]).flatten().tolist()]


def greedy(model, sources, limit):
    start, end = model.config.decoder_start_token_id, model.config.eos_token_id
    outputs = {}
    order = sorted(range(len(sources)), key=lambda index: len(sources[index]))
    for first in range(0, len(order), BATCH):
        batch = order[first : first + BATCH]
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(sources[index]) for index in batch], True, -1)
        rows = model.generate(
            input_ids=ids.clamp(min=0),
            attention_mask=(ids >= 0).long(),
            num_beams=1,
            do_sample=False,
            max_new_tokens=limit,
            forced_eos_token_id=None,
            suppress_tokens=[start],
        )
        for index, row in zip(batch, rows[:, 1:].tolist()):
            outputs[index] = row[: row.index(end)] if end in row else row
    return [outputs[index] for index in range(len(sources))]


def run(folder, sources, targets, limit, prefix=None):
    """Sentences are ids, or else text that follows `prefix`."""
    if prefix is not None:
        tokenizer = AutoTokenizer.from_pretrained(folder)
        sources = tokenizer([prefix + text for text in sources]).input_ids
        targets = [ids[:-1] for ids in tokenizer(text_target=targets).input_ids]
    model = AutoModelForSeq2SeqLM.from_pretrained(folder, dtype=torch.float32).eval()
    model.generation_config.forced_eos_token_id = None
    return {
        "sources": sources,
        "targets": targets,
        "logProbs": [log_probs(model, *pair) for pair in zip(sources, targets)],
        "greedy": greedy(model, sources, limit),
    }


def split(file, lines):
    return sentencepiece.SentencePieceProcessor(model_file=file).encode(lines, out_type=str, num_threads=1)


with open(sys.argv[1], encoding="utf-8") as file:
    request = json.load(file)
answer = {"run": run, "split": split}[request.pop("task")](**request)
with open(sys.argv[2], "w", encoding="utf-8") as file:
    json.dump(answer, file)
