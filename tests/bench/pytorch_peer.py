"""PyTorch with PEFT as a peer in training. Usage: pytorch_peer.py model device threads [prefix]

Reads one JSON request a line, and answers each with `losses` and `seconds`, one of each for every step:

  {"task": "confirm", "source": text, "target": text}
  {"task": "steps", "weights": "adapter" | "all", "batches": [{"sources": [ids], "targets": [ids]}]}
  {"task": "finetune", "pairs": [{"source": text, "target": text}], "folder": path}

Texts follow `prefix`. Of ids, sources have their lead and end mark, and targets have no marks. Loading, tokenising
and saving are not timed. All is fp32, with fused Adam and without dropout, which is PyTorch at its quickest.
"""

import functools
import json
import os
import random
import shutil
import sys
import time

import peft
import torch
import transformers

RANK = 16
BATCH = 16

base, device, threads, prefix = [*sys.argv[1:], ""][:4]
torch.set_num_threads(int(threads))
torch.set_flush_denormal(True)
torch.manual_seed(0)
transformers.logging.disable_progress_bar()


class Learner:
    def __init__(self, weights):
        model = transformers.AutoModelForSeq2SeqLM.from_pretrained(base, dtype=torch.float32)
        self.config = model.config
        if weights == "adapter":
            model = peft.get_peft_model(model, peft.LoraConfig(r=RANK, lora_alpha=RANK, target_modules="all-linear"))
        self.model = model.to(device).eval()
        self.parameters = [parameter for parameter in model.parameters() if parameter.requires_grad]
        settings = {"lr": 2e-3, "betas": (0.0, 0.99)} if weights == "adapter" else {"lr": 2e-5}
        self.optimiser = torch.optim.Adam(self.parameters, fused=True, **settings)

    def padded(self, rows, filler):
        width = max(map(len, rows))
        return torch.tensor([row + [filler] * (width - len(row)) for row in rows], device=device)

    def step(self, sources, targets):
        start = time.perf_counter()
        ids = self.padded(sources, -1)
        loss = self.model(
            input_ids=ids.clamp(min=0),
            attention_mask=(ids >= 0).long(),
            labels=self.padded([target + [self.config.eos_token_id] for target in targets], -100),
            use_cache=False,
        ).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.parameters, 1.0, foreach=True)
        self.optimiser.step()
        self.optimiser.zero_grad()
        if device != "cpu":
            torch.accelerator.synchronize()
        return loss.item(), time.perf_counter() - start

    def train(self, batches):
        losses, seconds = zip(*(self.step(**batch) for batch in batches))
        return {"losses": losses, "seconds": seconds}


learner = functools.cache(Learner)
tokenizer = functools.cache(lambda: transformers.AutoTokenizer.from_pretrained(base))


def encode(pairs):
    sources = tokenizer()([prefix + pair["source"] for pair in pairs]).input_ids
    targets = tokenizer()(text_target=[pair["target"] for pair in pairs]).input_ids
    return {"sources": sources, "targets": [ids[:-1] for ids in targets]}


def confirm(**pair):
    """One step of an adapter on every attention and feed-forward matrix. It lives on from request to request."""
    return learner("adapter").train([encode([pair])])


def steps(weights, batches):
    return learner(weights).train(batches)


def finetune(pairs, folder):
    """OPUS-CAT's recipe, from the base model: all weights, one epoch, Adam at 2e-5."""
    encoded = sorted(zip(*encode(pairs).values()), key=lambda pair: (len(pair[1]), len(pair[0])))
    batches = [
        dict(zip(("sources", "targets"), zip(*encoded[first : first + BATCH]))) for first in range(0, len(encoded), BATCH)
    ]
    random.Random(0).shuffle(batches)
    tuned = Learner("all")
    answer = tuned.train(batches)
    # Transformers would save the tokenizer without its SentencePiece file.
    shutil.copytree(
        base,
        folder,
        ignore=shutil.ignore_patterns("*.safetensors", "*.bin"),
        copy_function=shutil.copyfile,
        dirs_exist_ok=True,
    )
    os.chmod(folder, 0o755)
    tuned.model.save_pretrained(folder)
    return answer


TASKS = {"confirm": confirm, "steps": steps, "finetune": finetune}

for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps(TASKS[request.pop("task")](**request)), flush=True)
