"""Saving replies: with each one the file only grows, whatever else happens to it meanwhile."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from assistant.stand_ins import answer, part_of

import ksr as api
from ksr.assistant import layer_file


@pytest.fixture
def layer(library, home):
    return home / "games/orchard/prepared.yaml"


def entries(layer):
    return [entry["rule"] for entry in yaml.safe_load(layer.read_text("utf-8"))["rules"]]


def reply_to_next(library):
    return library.take_reply("orchard", answer(library.preparation("orchard", size=1400).requests[0]))


def test_a_reply_is_added_to_the_file_without_writing_it_anew(library, layer):
    reply_to_next(library)
    before, inode = layer.read_bytes(), layer.stat().st_ino
    assert reply_to_next(library).prepared_rules == 4
    assert (layer.read_bytes()[: len(before)], layer.stat().st_ino) == (before, inode)


@pytest.mark.parametrize("written", [1, 9, 150, 10_000])
def test_entries_that_a_kill_has_cut_off_are_asked_for_again(library, layer, monkeypatch, written):
    def killed(descriptor):
        os.ftruncate(descriptor, min(size + written, os.fstat(descriptor).st_size))
        raise KeyboardInterrupt

    reply_to_next(library)
    size = layer.stat().st_size
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "fsync", killed)
        reply_to_next(library)
    assert (library.preparation("orchard").prepared_rules, library.game("orchard").warnings) == (2, ())
    assert library.prepare("orchard", answer).is_prepared
    assert len(entries(layer)) == 6


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.rstrip().encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: f"{text}scoring: {{sheet: none}}\n".encode(),
        lambda text: f"{text}# So far, so good\n".encode(),
        lambda text: yaml.safe_dump(yaml.safe_load(text), sort_keys=False).encode(),
        lambda text: yaml.safe_dump(yaml.safe_load(text), default_flow_style=True).encode(),
    ],
)
def test_what_the_owner_saves_during_a_run_stays(library, layer, saved):
    def editing(request):
        if "The raven" in request and part_of(request) == "rules":
            layer.write_bytes(saved(layer.read_text("utf-8").replace("Trees and baskets", "Bäume and more")))
        return answer(request)

    assert library.prepare("orchard", editing, size=1000).is_prepared
    assert library.rule("orchard", "setup").title == "Setup: Bäume and more"
    assert "Was klaut die Krähe?" in library.game("orchard").rules["the-raven"].questions["de"]


def test_two_runs_at_once_leave_each_entry_once(library, layer):
    with ThreadPoolExecutor() as pool:
        states = list(pool.map(lambda _: api.Library().prepare("orchard", answer, size=1000), range(2)))
    library.accept_proposal(states[0].proposal)
    assert [state.requests for state in states] == [(), ()]
    assert sorted(entries(layer)) == sorted(set(library.game("orchard").rules) - {"in-short"})


def test_a_slower_run_does_not_replace_the_sheet_that_was_accepted_meanwhile(library):
    def slow(request):
        if part_of(request) == "scoring":
            library.accept_proposal(library.prepare("orchard", answer).proposal)
        return answer(request).replace("2 * fruit", "5 * fruit")

    proposal = library.prepare("orchard", slow).proposal
    assert (proposal.accepted, proposal.rows[0].formula) == (True, "2 * fruit")


def test_the_file_never_grows_past_what_can_be_read(library, layer, monkeypatch):
    reply_to_next(library)
    before = layer.read_bytes()
    monkeypatch.setattr(layer_file, "MB", (len(before) + 50) / layer_file.SIZE_LIMIT_MB)
    with pytest.raises(api.KsrError, match="several parts"):
        reply_to_next(library)
    assert layer.read_bytes() == before
