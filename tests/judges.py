"""A scripted judge."""

import json
import re


def agreeing(request, **verdicts):
    """Calls each cited sentence supported, but gives one that holds a keyword that verdict. It quotes like a model."""
    asked = json.loads(request)
    texts = {source["source"]: source["text"] for source in asked["sources"]}

    def ruling(sentence):
        wanted = set(sentence["text"].split())
        candidates = [part for n in sentence["cites"] for part in re.split(r"(?<=\.)\s+|\n", texts.get(n, ""))]
        quote = max(candidates, key=lambda part: len(wanted & set(part.split())), default="")
        named = (verdict for word, verdict in verdicts.items() if word in sentence["text"])
        verdict = next(named, "supported" if quote else "skip")
        return {"sentence": sentence["sentence"], "quote": quote, "verdict": verdict}

    return json.dumps({"verdicts": [ruling(sentence) for sentence in asked["sentences"]]})
