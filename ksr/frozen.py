"""A mapping that cannot be changed."""

from typing import Any, NoReturn, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Frozen(dict[Key, Value]):
    """Unlike a `MappingProxyType`, it prints, pickles and goes into JSON as a dict does."""

    __slots__ = ()

    def _refuse(self, *args: object, **keywords: object) -> NoReturn:
        raise TypeError("This is read-only. Change a copy: dict(...).")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)
