"""Declares the engine's state once, for NumPy, Numba and mypy alike."""

import enum
from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, ClassVar, Protocol, Self, TypeVar, cast, get_args, get_origin

import numpy as np
from numba.core import types
from numba.extending import models, register_model, typeof_impl

Item = TypeVar("Item")  # a `type` statement would hide Extra and Module from `get_args`

FULL_LAYOUT, OWN_FEATURE = "is_full", "the feature that has the field's name"
Extra = Annotated[Item, FULL_LAYOUT]
Module = Annotated[Item, OWN_FEATURE]
Features = frozenset[str]

Float32 = Annotated[float, np.float32]
# Narrower numbers would overflow in plain Python where compiled code widens them.
SCALARS: dict[Any, type] = {int: np.int64, float: np.float64, bool: np.bool_, Float32: np.float32}


class Array[Item](Protocol):
    """A field of fixed length, declared as `Annotated[Array[int], 6]`."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Item]: ...
    def __getitem__(self, index: int) -> Item: ...
    def __setitem__(self, index: int, value: Item) -> None: ...


class Record:
    """A class whose annotations become a NumPy record type. Its values are `np.record`s.

    Its layout follows from features. With none it is small, and compiles quickly. FULL_LAYOUT adds
    the `Extra` fields, and gives arrays with two lengths the second. Any other feature adds the
    `Module` field of its name. A length may also be a function of the features.
    """

    dtype: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls, abstract: bool = False) -> None:
        if shadowed := [name for name in cls.__annotations__ if hasattr(np.record, name)]:
            raise TypeError(f"{cls.__name__}: np.record's own attributes would hide {shadowed}")
        if not abstract:
            cls.dtype = cls.layout()

    @classmethod
    def layout(cls, *features: str) -> np.dtype[Any]:
        return record_type(cls, frozenset(features))  # type: ignore[arg-type]

    @classmethod
    def blank(cls, *features: str) -> Self:
        """One record, all zeros."""
        return cast(Self, np.zeros(1, cls.layout(*features))[0])


def fields_of(record: type[Record]) -> dict[str, Any]:
    """A base's come first, except those that are declared again."""
    own, base = record.__annotations__, record.__mro__[1]
    inherited = fields_of(base) if base is not Record else {}
    return {name: kind for name, kind in inherited.items() if name not in own} | own


def is_present(name: str, annotation: Any, features: Features) -> bool:
    if OWN_FEATURE in get_args(annotation):
        return name in features
    return FULL_LAYOUT in features or FULL_LAYOUT not in get_args(annotation)


@cache
def record_type(record: type[Record], features: Features) -> np.dtype[Any]:
    fields = fields_of(record).items()
    kept = {name: kind for name, kind in fields if is_present(name, kind, features)}
    formats = [np.dtype(field_type(kind, features)) for kind in kept.values()]
    # NumPy aligns a nested np.record as a byte, so the offsets come from plain structures.
    plain = np.dtype(list(zip(kept, map(as_plain, formats), strict=True)), align=True)
    offsets = [plain.fields[name][1] for name in kept]  # type: ignore[index]
    layout = {
        "names": list(kept),
        "formats": formats,
        "offsets": offsets,
        "itemsize": plain.itemsize,
    }
    return np.dtype((np.record, np.dtype(layout, align=True)))  # type: ignore[call-overload]


def as_plain(dtype: np.dtype[Any]) -> np.dtype[Any]:
    if dtype.base.names is None:
        return dtype
    fields = [(name, as_plain(dtype.base[name])) for name in dtype.base.names]
    return np.dtype((np.dtype(fields, align=True), dtype.shape))


def field_type(annotation: Any, features: Features) -> Any:
    if annotation in SCALARS:
        return SCALARS[annotation]
    if get_origin(annotation) is not Annotated:
        return annotation.layout(*features)
    kind, *lengths = (each for each in get_args(annotation) if not isinstance(each, str))
    if not lengths:
        return field_type(kind, features)
    length = lengths[-1 if FULL_LAYOUT in features else 0]
    length = length(features) if callable(length) else length
    return field_type(get_args(kind)[0], features), (length,)


class CodeType(enum.EnumType):
    """Marks the enumerations that compiled code sees as plain integers."""


class Code(enum.IntEnum, metaclass=CodeType):
    """Named integers, counted from 0, for storing in records and indexing tables."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> int:
        return count

    @classmethod
    def names(cls) -> tuple[str, ...]:
        return tuple(member.name.lower() for member in cls)


class CompiledCode(types.EnumClass):
    """Numba would give each enumeration its own type, and compile a rule once for each."""

    @property
    def member_type(self) -> Any:
        return types.int64


register_model(CompiledCode)(models.OpaqueModel)
typeof_impl.register(CodeType, lambda code, context: CompiledCode(code, types.int64))
