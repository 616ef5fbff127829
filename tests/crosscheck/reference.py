"""What the peers make of a model and some sentences. Usage: reference.py requests.json answers.json"""

import json
import sys

import sacrebleu
import sentencepiece
import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, logging

BATCH = 20

logging.set_verbosity_error()
logging.disable_progress_bar()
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
        "limit": limit,
    }


def split(file, lines):
    return sentencepiece.SentencePieceProcessor(model_file=file).encode(lines, out_type=str, num_threads=1)


def adapt(model, name, down, up):
    """Adds x·down·up to the projection whose weight is `name`, and returns the two matrices."""
    module = model.get_submodule(name.removesuffix(".weight"))
    down = torch.tensor(down).view(module.in_features, -1).requires_grad_()
    up = torch.tensor(up).view(-1, module.out_features).requires_grad_()
    module.register_forward_hook(lambda _, inputs, output: output + inputs[0] @ down @ up)
    return {f"{name}.down": down, f"{name}.up": up}


@torch.enable_grad()
def gradients(folder, batch, names, adapter):
    """The mean loss of a target token, and its gradient for each of `names`."""
    model = AutoModelForSeq2SeqLM.from_pretrained(folder, dtype=torch.float32).eval()
    for module in model.modules():
        # Transformers freezes the padding row, which is Marian's start. Tulka trains it like any other.
        if isinstance(module, torch.nn.Embedding):
            module.padding_idx = None
    tensors = {name: tensor.requires_grad_() for name, tensor in model.state_dict(keep_vars=True).items()}
    for name, matrices in adapter.items():
        tensors |= adapt(model, name, **matrices)

    def padded(rows, filler):
        return torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], True, filler)

    ids = padded([pair["source"] for pair in batch], -1)
    labels = padded([pair["target"] + [model.config.eos_token_id] for pair in batch], -100)
    for row, pair in enumerate(batch):
        labels[row, pair.get("ignored", [])] = -100
    inputs = padded([[model.config.decoder_start_token_id] + pair["target"] for pair in batch], 0)
    loss = model(input_ids=ids.clamp(min=0), attention_mask=(ids >= 0).long(), decoder_input_ids=inputs, labels=labels).loss
    found = torch.autograd.grad(loss, [tensors[name] for name in names])
    return {"loss": loss.item(), "gradients": [gradient.flatten().tolist() for gradient in found]}


def ter(hypotheses, references, asian):
    metric = sacrebleu.TER(normalized=asian, asian_support=asian)
    edits = [metric.sentence_score(text, others).num_edits for text, *others in zip(hypotheses, *references)]
    return {"score": metric.corpus_score(hypotheses, references).score, "edits": edits}


TASKS = {"run": run, "split": split, "gradients": gradients, "ter": ter}

with open(sys.argv[1], encoding="utf-8") as file:
    answers = [TASKS[request.pop("task")](**request) for request in json.load(file)]
with open(sys.argv[2], "w", encoding="utf-8") as file:
    json.dump(answers, file)
