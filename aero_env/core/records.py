"""Declares the engine's state once, for NumPy, Numba and mypy alike."""

import enum
from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Protocol, Self, TypeVar, cast, get_args, get_origin

import numpy as np
from numba.core import types
from numba.extending import models, register_model, typeof_impl

Item = TypeVar("Item")

FULL = "in the full layout only"
Extra = Annotated[Item, FULL]

Float32 = Annotated[float, np.float32]
# Narrower numbers would overflow in plain Python where compiled code widens them.
SCALARS: dict[Any, type] = {int: np.int64, float: np.float64, bool: np.bool_, Float32: np.float32}


class Array(Protocol[Item]):
    """A field of fixed length, declared as `Annotated[Array[int], 6]`."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[Item]: ...
    def __getitem__(self, index: int) -> Item: ...
    def __setitem__(self, index: int, value: Item) -> None: ...


class Record:
    """A class whose annotations become a NumPy record type. Its values are `np.record`s.

    It has two layouts. The lean one, for a duel of gun planes, is small and compiles quickly.
    The full one adds the `Extra` fields, and arrays with two lengths take the second.
    """

    dtype: ClassVar[np.dtype[Any]]
    full_dtype: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        fields = cls.__annotations__
        if shadowed := [name for name in fields if hasattr(np.record, name)]:
            raise TypeError(f"{cls.__name__}: np.record's own attributes would hide {shadowed}")
        cls.dtype, cls.full_dtype = (record_type(fields, full) for full in (False, True))

    @classmethod
    def layout(cls, full: bool) -> np.dtype[Any]:
        return cls.full_dtype if full else cls.dtype

    @classmethod
    def blank(cls, full: bool = False) -> Self:
        """One record, all zeros."""
        return cast(Self, np.zeros(1, cls.layout(full))[0])


def record_type(fields: dict[str, Any], full: bool) -> np.dtype[Any]:
    kept = {name: kind for name, kind in fields.items() if full or FULL not in get_args(kind)}
    formats = [np.dtype(field_type(kind, full)) for kind in kept.values()]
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


def field_type(annotation: Any, full: bool) -> Any:
    if annotation in SCALARS:
        return SCALARS[annotation]
    if get_origin(annotation) is not Annotated:
        return annotation.layout(full)
    kind, *lengths = (each for each in get_args(annotation) if each != FULL)
    if not lengths:
        return field_type(kind, full)
    return field_type(get_args(kind)[0], full), (lengths[-1 if full else 0],)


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
