"""Three versions of a YAML file made one: as it was added, as its owner has it now, and as it comes anew."""

from collections.abc import Mapping
from dataclasses import replace

from ksr.files.editing import Stanza, YamlList
from ksr.games.rule_reader import reflowed

_CHOSEN = ("title", "kind")
"""What the owner calls a game or supplement holds, whatever its source comes to say."""


def merged_keys(base: YamlList, mine: YamlList, new: YamlList) -> tuple[YamlList, list[str]]:
    """A file such as `game.yaml`, and the keys that both sides changed."""
    edited = _edited(base.head, mine.head)
    both = [key for key in edited if key in _edited(base.head, new.head) and key in _edited(mine.head, new.head)]
    tail = (*new.tail, *(each for each in mine.tail if each not in (*base.tail, *new.tail)))
    return replace(new, head=_merged(base.head, mine.head, new.head), tail=tail), [k for k in both if k not in _CHOSEN]


def merged_rules(base: YamlList, mine: YamlList, new: YamlList) -> tuple[YamlList, list[Stanza]]:
    """The new rules with the owner's edits, and the edited rules whose own text has changed or gone."""
    added, owned, fresh = (_by_id(each) for each in (base, mine, new))
    successors = successors_of(base, new)
    rules: dict[str, list[Stanza]] = {"": [], **{name: [rule] for name, rule in fresh.items()}}
    stuck = []
    for name in added.keys() - owned.keys():  # The owner has deleted it.
        if name in successors:
            rules[successors[name]] = []
        elif name in fresh and name not in successors.values():
            stuck.append(added[name])
    before = ""
    for name, rule in owned.items():
        old, place = added.get(name), successors.get(name)
        if old and place:
            rules[place] = [_merged(old, rule, fresh[place])]
        elif not old and name not in fresh:
            rules[before].append(rule)
        elif (edited := _edited(old or Stanza({}), rule)) or set(rule.comments) - set(old.comments if old else ()):
            if edited and name in fresh and not set(edited) & set(_edited(rule, fresh[name])):  # The source agrees.
                rules[name] = [fresh[name].commented(rule.comments)]
            else:
                stuck.append(rule)
        before = place or (name if name in fresh else before)
    order = [name for name in added if name in owned]
    moved = (owned[name] for name, usual in zip((n for n in owned if n in added), order, strict=True) if name != usual)
    stuck += [first] if (first := next(moved, None)) and first not in stuck else []
    items = tuple(rule for group in rules.values() for rule in group)
    return replace(merged_keys(base, mine, new)[0], items=items), stuck


def successors_of(old: YamlList, new: YamlList) -> dict[str, str]:
    """For each old rule whose text is unchanged, the id that it has now."""
    fresh = _by_id(new)
    found = {n: n for n, rule in _by_id(old).items() if n in fresh and _wording(rule) == _wording(fresh[n])}
    free = {_wording(rule): name for name, rule in reversed(fresh.items()) if name not in found}
    others = ((name, _wording(rule)) for name, rule in _by_id(old).items() if name not in found)
    return found | {name: free.pop(text) for name, text in others if text in free}


def _merged(base: Stanza, mine: Stanza, new: Stanza) -> Stanza:
    fields, edited = dict(new.fields), _edited(base, mine)
    if "replaces" in edited:  # It takes the place of a link that ksr made.
        fields.pop("amends", None)
    fields = {key: value for key, value in fields.items() if key not in edited or key in mine.fields}
    fields |= {key: mine.fields[key] for key in edited if key in mine.fields}
    if fields == mine.fields and new.comments == base.comments:
        return mine
    return new.changed(fields).commented(tuple(each for each in mine.comments if each not in base.comments))


def _edited(before: Stanza, after: Stanza) -> list[str]:
    keys = {**before.fields, **after.fields}
    return [key for key in keys if _meaning(before.fields.get(key)) != _meaning(after.fields.get(key))]


def _meaning(value: object) -> object:
    """The same however its lines are broken."""
    if isinstance(value, Mapping):
        return {key: _meaning(each) for key, each in value.items()}
    return reflowed(value) if isinstance(value, str) else value


def _wording(rule: Stanza) -> str:
    return str(_meaning(rule.fields.get("text")))


def _by_id(rules: YamlList) -> dict[str, Stanza]:
    return {str(rule.fields.get("id")): rule for rule in rules.items}
