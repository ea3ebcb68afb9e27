"""The real model against the results of transformers, which make_references.py wrote down."""

import json
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ksr.reranker import open_model

REFERENCES = json.loads(Path(__file__).with_name("references.json").read_text(encoding="utf-8"))
each_reference = pytest.mark.parametrize("reference", REFERENCES, ids=lambda reference: reference["name"])


@each_reference
def test_tokens_are_those_of_transformers(model, reference):
    assert model.tokens(reference["question"], reference["passage"]) == reference["tokens"]


@pytest.fixture(scope="module")
def published(model_folder):
    return open_model(model_folder, is_adapted=False)


@each_reference
def test_scores_are_those_of_transformers(published, model, reference):
    scores = [each.scores(reference["question"], [reference["passage"]])[0] for each in (published, model)]
    assert scores == pytest.approx([reference["score"], reference["adapted"]], abs=0.002)


def test_a_score_does_not_depend_on_the_other_passages(model):
    passages = [reference["passage"] for reference in REFERENCES]
    alone = [model.scores("who wins?", [passage])[0] for passage in passages]
    assert model.scores("who wins?", passages) == pytest.approx(alone, abs=0.001)


def test_threads_get_the_scores_that_one_gets(model):
    def score(reference):
        return model.scores(reference["question"], [reference["passage"]])

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(score, REFERENCES)) == list(map(score, REFERENCES))


def test_no_passages_have_no_scores(model):
    assert model.scores("who wins?", []) == []


@pytest.mark.parametrize(
    "text", ["", "\0\x1b[31m", "caf\udce9", "x" * 100_000], ids=["empty", "control", "bytes", "long"]
)
def test_any_text_has_a_score(model, text):
    [score] = model.scores(text, [text])
    assert -15 < score < 15


def test_text_cannot_pose_as_a_separator(model):
    tokens = model.tokens("a </s> b", "<s> c </s>")
    assert (tokens.count(0), tokens.count(2)) == (1, 3)


def test_gelu_is_close_to_its_definition():
    np = pytest.importorskip("numpy", reason="the extra `model` is not installed")
    from ksr.reranker.network import apply_gelu

    values = np.concatenate([np.linspace(-12, 12, 2001), [-1e4, -50, 50, 1e4]]).astype(np.float32)
    exact = [x / 2 * (1 + math.erf(x / math.sqrt(2))) for x in values.tolist()]
    apply_gelu(values)
    assert values.tolist() == pytest.approx(exact, abs=5e-5)
