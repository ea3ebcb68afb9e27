"""Archives that must change nothing, and kills that must leave the old state or the new."""

import itertools
import os
import random
import shutil
import stat
import sys
import zipfile

import pytest
from archives.homes import entries, files, repack

from ksr import KsrError, Library
from ksr.store.archives import zipped


@pytest.fixture(params=["share", "backup"])
def kind(request):
    return request.param


@pytest.fixture
def archive(kind, host, tmp_path):
    Library().note("mombasa", "Mine", link=False)
    path = tmp_path / "archive.zip"
    return (host.share(["orchard", "mombasa"], path) if kind == "share" else host.backup(path)).path


def take(kind, path):
    return Library().add_archive(path) if kind == "share" else Library().restore(path, replace=True)


def link():
    entry = zipfile.ZipInfo("games/orchard/glossary.yaml")
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def test_a_bad_archive_is_refused_and_changes_nothing(kind, archive, home, tmp_path):
    sound, before = entries(archive), files(tmp_path)
    outside = ("../out", "games/../../out", f"{tmp_path}/out", "games\\..\\..\\out", "C:/out", "games/a\x1b[2J")
    cases = [
        *(({name: "x"}, "leads-outside") for name in outside),
        ({link(): "../../settings"}, "has-link"),
        ({"cache/index": "x"}, "foreign-entry"),
        ({"games/orchard/rules.yaml/below": "x"}, "names-clash"),
        ({"games/orchard/glossary.yaml": bytes(60 * 2**20)}, "too-large-unpacked"),
        ({"ksr.json": f'{{"format": 2, "kind": "{kind}"}}'}, "newer-format"),
        *(({"ksr.json": text}, "damaged-archive") for text in ("", "[]", '{"format": 1}', "[" * 100_000)),
        *([({"state/assistant.json": "{}"}, "foreign-entry")] if kind == "share" else []),
    ]
    for change, code in cases:
        repack(archive, sound | change)
        with pytest.raises(KsrError) as refusal:
            take(kind, archive)
        assert refusal.value.faults[0].code == code
        assert files(tmp_path) | {"archive.zip": b""} == before | {"archive.zip": b""}


def test_damage_anywhere_is_refused_or_harmless(kind, archive, home, tmp_path):
    sound, before, dice = archive.read_bytes(), files(home), random.Random(1)
    shutil.copytree(home, tmp_path / "before")
    take(kind, archive)
    after = files(home)
    for place in dice.sample(range(len(sound)), 60):
        shutil.rmtree(home)
        shutil.copytree(tmp_path / "before", home)
        flipped = sound[:place] + bytes([sound[place] ^ 1 << dice.randrange(8)]) + sound[place + 1 :]
        archive.write_bytes(flipped if place % 6 else sound[:place])
        try:
            take(kind, archive)
        except KsrError:
            assert files(home) == before
        else:
            assert files(home) == after


def test_an_archive_that_lacks_a_file_is_refused(kind, archive):
    repack(archive, {name: data for name, data in entries(archive).items() if "mombasa" not in name})
    with pytest.raises(KsrError, match="incomplete"):
        take(kind, archive)


def test_too_many_files_are_refused_before_they_are_listed(kind, archive, monkeypatch):
    repack(archive, entries(archive) | {f"games/{'x' * 200}/{number}": "" for number in range(5000)})
    monkeypatch.setattr(zipped, "_LISTING_MB", 1)
    with pytest.raises(KsrError, match="more files"):
        take(kind, archive)


def test_each_kind_names_its_command_and_another_zip_is_no_archive(ksr, kind, archive):
    wrong, right = ("restore", "add") if kind == "share" else ("add", "restore")
    assert f"`ksr {right} " in ksr(wrong, archive).said
    repack(archive, {"rules.md": "# Orchard"})
    assert ksr(right, archive).status == 2 and ksr(right, archive.with_stem("missing")).status == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_kill_before_any_step_leaves_the_old_state_or_the_new(kind, archive, home, tmp_path):
    shutil.copytree(home, tmp_path / "before")
    before, outcomes = files(home), []
    for step in itertools.count():
        shutil.rmtree(home)
        shutil.copytree(tmp_path / "before", home)
        if not (child := os.fork()):
            steps = itertools.count()

            def kill(event, _, step=step, steps=steps):
                if event in ("os.rename", "shutil.rmtree", "os.remove") and next(steps) == step:
                    os._exit(9)

            sys.addaudithook(kill)
            try:
                take(kind, archive)
            finally:
                os._exit(0)
        was_killed = os.waitpid(child, 0)[1] != 0
        Library()
        outcomes.append(files(home))
        if not was_killed:
            break
    changed = outcomes.index(outcomes[-1])
    assert 0 < changed < len(outcomes) - 4 and outcomes == [before] * changed + outcomes[-1:] * (step + 1 - changed)
