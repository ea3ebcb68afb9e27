"""YAML for people to read and edit, in which every text stays the text that it was."""

import textwrap
from collections.abc import Mapping

import yaml

from ksr.spelling import harmless


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True  # The strict reader refuses anchors.

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


class _QuickDumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    """That of libyaml, which cannot indent a list under its key."""


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", harmless(text), style="|" if "\n" in text else None)


def _inline(dumper: _Dumper, items: tuple[object, ...]) -> yaml.Node:
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=True)


_Dumper.add_representer(str, _text)
_QuickDumper.add_representer(str, _text)
_Dumper.add_representer(tuple, _inline)


def dump(data: object) -> str:
    """Mappings keep their order, tuples stand on one line, and texts of several lines become blocks."""
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def dump_item(fields: Mapping[str, object]) -> str:
    """One item of a list under a key, as `dump` writes it but five times as fast. No field may be a list."""
    text: str = yaml.dump([fields], Dumper=_QuickDumper, sort_keys=False, allow_unicode=True, width=108)
    # libyaml writes an emoji as a code, which nobody can read.
    return dump({"items": [fields]}).removeprefix("items:\n") if "\\U" in text else textwrap.indent(text, "  ")
