"""Fetches the local embedding model from the hub, and writes it as an 8-bit ONNX graph. It runs as a program.

The graph is built from the publisher's own weights, so that neither torch nor anybody else's copy is needed.
"""

import json
import os
import shutil
import sys
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  # It teaches numpy the weights' type, bfloat16.
import numpy as np
import onnx
from filelock import FileLock
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from safetensors.numpy import load_file

from threadcite.knowledge.embeddings.local import GRAPH, REPOSITORY, TOKEN_ROW, TOKENIZER, TOKENS

_FIRST_POSITION = 2  # RoBERTa keeps two rows for padding.
_LARGEST_WEIGHT = 63  # With all 8 bits, sums overflow on processors that lack VNNI.
_ROWS_AT_ONCE = 10_000


def fetch(folder: Path) -> None:
    """Make the model's folder. The graph is written last, so a folder that has it is whole."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if (folder / GRAPH).exists():
            return
        print(f"Fetching {REPOSITORY} (220 MB) and converting it. This happens once.", file=sys.stderr)
        config, weights, tokenizer = (
            hf_hub_download(REPOSITORY, name) for name in ("config.json", "model.safetensors", TOKENIZER)
        )
        tensors = load_file(weights)
        shutil.copyfile(tokenizer, folder / TOKENIZER)
        _write(folder / TOKENS, _token_rows(tensors["embeddings.word_embeddings.weight"]).tobytes())
        _write(folder / GRAPH, _Graph(json.loads(Path(config).read_bytes()), tensors).model().SerializeToString())


def _write(path: Path, data: bytes) -> None:
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def _quantised(rows: NDArray[Any], largest: int) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Return each row as whole numbers up to `largest`, with the scale that restores it."""
    rows = rows.astype(np.float32)
    scales = np.maximum(np.abs(rows).max(axis=1), 1e-9) / largest
    return np.rint(rows / scales[:, None]).astype(np.int8), scales


def _token_rows(vectors: NDArray[Any]) -> NDArray[Any]:
    rows = np.empty(len(vectors), TOKEN_ROW)
    for start in range(0, len(vectors), _ROWS_AT_ONCE):
        part = slice(start, start + _ROWS_AT_ONCE)
        rows["values"][part], rows["scale"][part] = _quantised(vectors[part], 127)
    return rows


class _Graph:
    """Builds a BERT encoder that takes one text's token vectors, and gives the first token's last state."""

    def __init__(self, config: dict[str, Any], tensors: dict[str, NDArray[Any]]) -> None:
        self._config = config
        self._tensors = tensors
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def model(self) -> onnx.ModelProto:
        places = self._weight("embeddings.position_embeddings.weight")[_FIRST_POSITION:]
        places += self._weight("embeddings.token_type_embeddings.weight")[0]
        places_used = self._node("Slice", places, np.array([0]), self._node("Shape", "tokens", end=1))
        state = self._normalised("tokens", places_used, "embeddings")
        for number in range(layers := self._config["num_hidden_layers"]):
            # Of the last layer, only the first token's state is wanted.
            wanted = self._node("Slice", state, np.array([0]), np.array([1])) if number == layers - 1 else state
            state = self._layer(state, wanted, f"encoder.layer.{number}")
        given, result = (
            helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [rows, self._config["hidden_size"]])
            for name, rows in (("tokens", "length"), (state, 1))
        )
        graph = helper.make_graph(self._nodes, "encoder", [given], [result], self._constants)
        versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9)

    def _layer(self, state: str, wanted: str, name: str) -> str:
        heads, width = self._config["num_attention_heads"], self._config["hidden_size"]

        def by_head(rows: str, part: str, order: list[int]) -> str:
            projected = self._dense(rows, f"{name}.attention.self.{part}")
            return self._node("Transpose", self._node("Reshape", projected, np.array([0, heads, -1])), perm=order)

        scores = self._node("MatMul", by_head(wanted, "query", [1, 0, 2]), by_head(state, "key", [1, 2, 0]))
        attention = self._node("Softmax", self._node("Mul", scores, np.array((width / heads) ** -0.5, np.float32)))
        mixed = self._node(
            "Transpose", self._node("MatMul", attention, by_head(state, "value", [1, 0, 2])), perm=[1, 0, 2]
        )
        attended = self._dense(self._node("Reshape", mixed, np.array([0, -1])), f"{name}.attention.output.dense")
        state = self._normalised(wanted, attended, f"{name}.attention.output")
        widened = self._node("Gelu", self._dense(state, f"{name}.intermediate.dense"))
        return self._normalised(state, self._dense(widened, f"{name}.output.dense"), f"{name}.output")

    def _dense(self, rows: str, name: str) -> str:
        weights, scales = _quantised(self._weight(f"{name}.weight"), _LARGEST_WEIGHT)
        bias = self._weight(f"{name}.bias")
        return self._node("DynamicQuantizeMatMul", rows, weights.T, scales, "", bias, domain="com.microsoft")

    def _normalised(self, state: str, change: str, name: str) -> str:
        scale, bias = self._weight(f"{name}.LayerNorm.weight"), self._weight(f"{name}.LayerNorm.bias")
        total = self._node("Add", state, change)
        return self._node("LayerNormalization", total, scale, bias, epsilon=self._config["layer_norm_eps"])

    def _weight(self, name: str) -> NDArray[np.float32]:
        return self._tensors[name].astype(np.float32)

    def _node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        """Add an operation on earlier results and on constants, and return the name of its result."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self._nodes.append(helper.make_node(operator, names, [f"result{len(self._nodes)}"], **attributes))
        return str(self._nodes[-1].output[0])

    def _constant(self, value: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(value, f"constant{len(self._constants)}"))
        return str(self._constants[-1].name)


if __name__ == "__main__":
    try:
        fetch(Path(sys.argv[1]))
    except Exception as error:  # The process that started this one reports it.
        print(f"{type(error).__name__}: {error}")
        sys.exit(1)
