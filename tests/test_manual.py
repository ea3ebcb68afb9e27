"""The README, docs/ and the man page against the product."""

import doctest
import re
import shlex
from pathlib import Path

import pytest
import typer

import ksr as api
from ksr.cli.main import COMMANDS, build_app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)
GROUP = typer.main.get_command(build_app())


def text_of(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [page for page in PAGES if "```console" in text_of(page)], ids=lambda page: page.name)
def test_the_commands_on_a_page_print_what_it_shows(ksr, tmp_path, monkeypatch, page):
    """A block with a title is a file. In a console block, `…` stands for any text, as does no output at all."""
    monkeypatch.chdir(tmp_path)
    for kind, name, body in BLOCK.findall(text_of(page)):
        if name:
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(body, encoding="utf-8")
        for command, shown in re.findall(r"^\$ ksr (.*)\n((?:(?!\$ ).*\n)*)", body * (kind == "console"), re.MULTILINE):
            outcome = ksr(*shlex.split(command, comments=True))
            assert outcome.status in ((0, 1) if shown else (0,)), f"{command}: {outcome.err}"
            pattern = ".*".join(re.escape(" ".join(part.split())) for part in (shown or "…").split("…"))
            assert re.fullmatch(pattern, outcome.shown), f"{command} printed:\n{outcome.out}"


def test_the_python_example_runs_and_uses_the_whole_api():
    example = "".join(body for kind, _, body in BLOCK.findall(text_of(ROOT / "docs/scripting.md")) if kind == "pycon")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(example, {}, "scripting", None, 0))
    assert results.failed == 0 < results.attempted
    assert [name for name in api.__all__ if name.islower() and f"ksr.{name}" not in example] == []


def test_the_library_has_the_documented_methods_and_no_others():
    manual = " ".join(map(text_of, PAGES))
    assert api.Library.__mro__ == (api.Library, object)
    assert [name for name in dir(api.Library()) if not name.startswith("_") and f"`{name}(" not in manual] == []


def test_the_types_that_the_library_returns_are_exported_and_documented():
    methods = [method for name, method in vars(api.Library).items() if not name.startswith("_")]
    returned = {name for method in methods for name in re.findall(r"\b[A-Z]\w+", method.__annotations__["return"])}
    assert returned - {"None", "Path", *api.__all__} == set()
    assert [
        name for name in api.__all__ if name[0].isupper() and f"`{name}`" not in " ".join(map(text_of, PAGES))
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!http)([^)]+)\)", text_of(page)):
        file, _, anchor = target.partition("#")
        path = page.parent / file if file else page
        assert path.exists(), target
        if anchor:
            assert anchor in [
                h.lower().replace(" ", "-").replace(".", "")
                for h in re.findall(r"^#+ (.*)", text_of(path), re.MULTILINE)
            ]


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in text_of(PAGES[0])] == []


def test_the_man_page_is_current(ksr):
    assert text_of(ROOT / "man/ksr.1") == ksr("man", "--roff").out, "run: ksr man --roff > man/ksr.1"


@pytest.mark.parametrize("name", COMMANDS)
def test_the_manual_has_every_option_and_help_has_an_example(ksr, name):
    manual = text_of(ROOT / "man/ksr.1").replace("\\-", "-")
    section = re.split(f'.SS "ksr {name}[ "]', manual)[1].split(".SS")[0]
    for parameter in GROUP.commands[name].params:
        assert parameter.help in section
        assert all(option in section for option in parameter.opts if option.startswith("-"))
    assert f"ksr {name}" in ksr(name, "--help").out.partition("Examples:")[2]


def test_the_examples_in_the_help_run(ksr, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("ask", "show", "glossary", "checklist", "calc", "games", "use", "new", "paths"):
        for example in GROUP.commands[name].help.partition("Examples:")[2].strip().splitlines():
            assert ksr(*shlex.split(example)[1:]).status == 0, example


def test_ksr_man_prints_the_manual_as_text(ksr):
    assert all(f"  ksr {name}" in ksr("man").out for name in COMMANDS[:3])


def test_the_help_groups_the_commands_and_cuts_no_summary_short(ksr):
    commands = ksr("--help").out.partition("Rules and checklists:\n")[2]
    assert tuple(re.findall(r"^  (\w+)  +[A-Z].*\w\.$", commands, re.MULTILINE)) == COMMANDS
