"""CTranslate2 as a peer. Reads one JSON request a line and answers each with the translations and the time."""

import json
import os
import sys
import time

import ctranslate2
import transformers

model, converted, compute_type, threads, prefix = sys.argv[1:]
if not os.path.exists(os.path.join(converted, "model.bin")):
    ctranslate2.converters.TransformersConverter(model).convert(converted, force=True)
tokenizer = transformers.AutoTokenizer.from_pretrained(model)
translator = ctranslate2.Translator(converted, compute_type=compute_type, intra_threads=int(threads))

for line in sys.stdin:
    request = json.loads(line)
    start = time.perf_counter()
    sources = [tokenizer.convert_ids_to_tokens(tokenizer.encode(prefix + text)) for text in request["texts"]]
    results = translator.translate_batch(
        sources, beam_size=request["beam"], max_batch_size=request["batch"], max_decoding_length=400
    )
    texts = [
        tokenizer.decode(tokenizer.convert_tokens_to_ids(result.hypotheses[0]), skip_special_tokens=True)
        for result in results
    ]
    print(json.dumps({"texts": texts, "seconds": time.perf_counter() - start}), flush=True)
