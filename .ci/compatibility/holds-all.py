#!/usr/bin/env python3
"""holds-all.py BEFORE AFTER: fails unless AFTER has all that BEFORE has. It may have more keys.

The files are both .toml, as `check` prints, or both .jsonl, as `scores --json` prints.
"""
import json
import pathlib
import sys
import tomllib


def read(name):
    text = pathlib.Path(name).read_text()
    return tomllib.loads(text) if name.endswith(".toml") else [json.loads(line) for line in text.splitlines()]


def holds(after, before):
    if isinstance(before, dict):
        return all(key in after and holds(after[key], value) for key, value in before.items())
    if isinstance(before, list):
        return len(after) == len(before) and all(any(holds(new, old) for new in after) for old in before)
    return after == before


before, after = map(read, sys.argv[1:])
if not before or not holds(after, before):
    sys.exit(f"before: {before}\nafter:  {after}")
