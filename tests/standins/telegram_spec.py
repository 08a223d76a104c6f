"""Compares requests and payloads with the Bot API's published types. Without the test data it finds nothing."""

import json
from functools import cache

from tests.shared import DATA

SCALARS = {"Integer": int, "Float": float, "String": str, "Boolean": bool}


@cache
def spec():
    path = DATA / "telegram" / "api.min.json"
    return json.loads(path.read_bytes()) if path.exists() else None


def request_problems(method, params):
    return _fields(params, spec()["methods"][method], method) if spec() else []


def result_problems(method, result):
    return _value(result, spec()["methods"][method]["returns"], f"our reply to {method}") if spec() else []


def update_problems(update):
    return _value(update, ["Update"], "our update") if spec() else []


def _fields(value, definition, path):
    fields = {field["name"]: field for field in definition.get("fields", [])}
    problems = [f"{path}.{name} is missing" for name in fields if fields[name]["required"] and name not in value]
    for name, item in value.items():
        where = f"{path}.{name}"
        problems += _value(item, fields[name]["types"], where) if name in fields else [f"{where} is unknown"]
    return problems


def _value(value, types, path):
    return min((_as_type(value, name, path) for name in types), key=len)


def _as_type(value, name, path):
    if name == "InputFile" and hasattr(value, "file"):
        return []
    if name.startswith("Array of ") and isinstance(value, list):
        return [problem for item in value for problem in _as_type(item, name.removeprefix("Array of "), path)]
    definition = spec()["types"].get(name, {})
    if subtypes := definition.get("subtypes"):
        return _value(value, subtypes, path)
    if definition and isinstance(value, dict):
        return _fields(value, definition, path)
    return [] if type(value) is SCALARS.get(name) else [f"{path} is not {name}"]
