import json
import os
import random
import shutil
import subprocess
import sys

import pytest

from ksr.errors import StorageError
from ksr.files import paths
from ksr.search.finder import Finder

ASK = """
import sys
from pathlib import Path
from ksr.games.folder import GameFolder
from ksr.search.finder import Finder
game = GameFolder("orchard", Path(sys.argv[2]))
print(Finder(Path(sys.argv[1])).ask([game], "Obst pflücken", lang=None, fallback="de").answers[0].rule)
"""


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


def best(finder, game, question="Obst pflücken"):
    return [entry.rule for entry in finder.ask([game], question, lang=None, fallback="de", limit=1).answers]


def start(script, cache, game, **variables):
    command = [sys.executable, "-c", script, str(cache), str(game.path)]
    environment = os.environ | variables
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=environment)


def files(cache):
    return sorted(path.name for path in (cache / "search").iterdir())


def test_an_open_finder_notices_an_edit_that_keeps_size_and_time(cache, orchard):
    rules = orchard.path / "rules.yaml"
    finder = Finder(cache)
    assert best(finder, orchard) == ["picking"]
    before = rules.stat()
    rules.write_bytes(rules.read_bytes().replace(b"picking", b"harvest"))
    os.utime(rules, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert best(finder, orchard) == ["harvest"]


def test_changed_word_lists_take_effect(cache, orchard, tmp_path, monkeypatch):
    assert best(Finder(cache), orchard, "zupfeln") == []
    lists = shutil.copytree(paths.bundled("index"), tmp_path / "package" / "index")
    with (lists / "synonyms.txt").open("a", encoding="utf-8") as file:
        file.write("pflücken zupfeln =\n")
    monkeypatch.setattr(paths, "_PACKAGE", lists.parent)
    assert best(Finder(cache), orchard, "zupfeln") == ["picking"]


@pytest.mark.parametrize("name", ["orchard.index", "lexicon"])
def test_a_damaged_file_is_rebuilt(cache, orchard, name):
    Finder(cache).prepare(orchard)
    path, chance = cache / "search" / name, random.Random(1)
    whole = path.read_bytes()
    spots = [chance.randrange(len(whole) - 64) for _ in range(4)]
    for damaged in [b"", whole[: len(whole) // 2], *(whole[:n] + b"\xa5" * 64 + whole[n + 64 :] for n in spots)]:
        path.write_bytes(damaged)
        assert best(Finder(cache), orchard) == ["picking"]
        assert path.read_bytes() != damaged


def test_a_cache_that_cannot_be_written(cache, orchard):
    cache.write_text("A file is in the way, which stops even a privileged user.")
    finder = Finder(cache)
    assert best(finder, orchard) == ["picking"]
    with pytest.raises(StorageError):
        finder.prepare(orchard)
    cache.unlink()
    assert finder.prepare(orchard) == 3
    assert "orchard.index" in files(cache)


def test_eight_first_runs_at_once(cache, orchard):
    runs = [start(ASK, cache, orchard) for _ in range(8)]
    assert [run.communicate()[0] for run in runs] == ["picking\n"] * 8
    assert files(cache) == ["lexicon", "orchard.index"]


def test_a_kill_while_writing_leaves_only_what_a_sweep_removes(cache, orchard):
    killed = start("import os; os.fsync = lambda file: os._exit(9)" + ASK, cache, orchard)
    assert (killed.communicate()[0], killed.returncode) == ("", 9)
    finder = Finder(cache)
    assert best(finder, orchard) == ["picking"]
    assert len(files(cache)) == 3
    finder.sweep(["orchard"])
    assert files(cache) == ["lexicon", "orchard.index"]
    finder.sweep([])
    assert files(cache) == ["lexicon"]


def test_prepare_builds_only_when_needed_or_told(cache, orchard):
    path = cache / "search" / "orchard.index"
    assert Finder(cache).prepare(orchard) == 3
    built = path.read_bytes()
    Finder(cache).prepare(orchard)
    assert path.read_bytes() == built
    Finder(cache).prepare(orchard, rebuild=True)
    assert path.read_bytes() != built  # Whoosh names each segment at random.


def test_a_warm_question_needs_no_loader(cache, orchard):
    Finder(cache).prepare(orchard)
    script = ASK + "print({'yaml', 'ksr.games.model', 'whoosh.writing'} & set(sys.modules))"
    assert start(script, cache, orchard).communicate()[0] == "picking\nset()\n"


def test_the_command_shows_no_warning_when_it_compiles_whoosh(cache, orchard, tmp_path):
    uncompiled = {"PYTHONPYCACHEPREFIX": str(tmp_path / "bytecode"), "PYTHONDONTWRITEBYTECODE": "1"}
    script = "import sys, ksr.__main__; sys.argv[1:] = 'ask mombasa tie --json'.split(); ksr.__main__.main()"
    output = start(script, cache, orchard, PYTHONWARNINGS="default", **uncompiled).communicate()[0]
    assert json.loads(output)["found"]


def test_the_command_leaves_the_real_urllib_within_reach(cache, orchard):
    script = "import ksr.__main__ as m; m._import_whoosh_lightly(); import urllib.request as r; print(r.quote('a b'))"
    assert start(script, cache, orchard).communicate()[0] == "a%20b\n"


def test_the_search_leaves_modules_and_warning_filters_alone(cache, orchard):
    script = "import warnings; warnings.catch_warnings = warnings.filterwarnings = warnings.simplefilter = None"
    script += ASK + "import whoosh.compat, urllib.request as real; print(whoosh.compat.urlretrieve is real.urlretrieve)"
    assert start(script, cache, orchard).communicate()[0] == "picking\nTrue\n"
