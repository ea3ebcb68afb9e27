"""A mapping and a list that cannot be changed."""

from typing import Any, NoReturn, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


def _refuse(self: object, *args: object, **keywords: object) -> NoReturn:
    raise TypeError("This is read-only. Change a copy.")


class Frozen(dict[Key, Value]):
    """Unlike a `MappingProxyType`, it prints, pickles and goes into JSON as a dict does."""

    __slots__ = ()

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)


class FrozenList(list[Value]):
    """For where a tuple will not do, because its readers know it as a list."""

    __slots__ = ()

    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(self),)


def freeze(value: object, *fields: str) -> None:
    """For a frozen dataclass's `__post_init__`: these fields may be given as dicts, and are kept read-only."""
    for name in fields:
        if type(given := getattr(value, name)) is dict:
            object.__setattr__(value, name, Frozen(given))
