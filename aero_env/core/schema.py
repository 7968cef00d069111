"""The base of everything that users write, whether in a file or as options."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, ClassVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails

from .errors import InputError, unknown

Location = tuple[int | str, ...]
Problems = Iterable[tuple[Location, str]]

MOST_PROBLEMS = 50  # in one message


class Schema(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )

    @field_validator("*", mode="before")
    @classmethod
    def refuse_truth_as_number(cls, value: Any, info: ValidationInfo) -> Any:
        if has_truth(value) and is_numeric(cls.model_fields[str(info.field_name)].annotation):
            raise ValueError("should be a number, not true or false")
        return value


def has_truth(value: Any) -> bool:
    if isinstance(value, dict | list | tuple):
        return bool in map(type, value.values() if isinstance(value, dict) else value)
    return isinstance(value, bool)


def is_numeric(annotation: Any) -> bool:
    """Whether it takes numbers, alone or in a collection, and never true or false."""
    kinds = list(parts_of(annotation))
    return (int in kinds or float in kinds) and bool not in kinds


def parts_of(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from parts_of(argument)


def check_format(version: Any, newest: int) -> None:
    if isinstance(version, int | float) and version > newest:
        raise InputError(f"format {version} is newer than this aero-env reads ({newest}); upgrade")


class Document(Schema):
    """The top of a file, which says which version of its format it follows."""

    FORMAT: ClassVar[int] = 1

    format: int = 1

    @model_validator(mode="before")
    @classmethod
    def refuse_newer(cls, data: Any) -> Any:
        """First, since a newer format's keys would be refused as unknown."""
        if isinstance(data, dict):
            check_format(data.get("format"), cls.FORMAT)
        return data

    @field_validator("format")
    @classmethod
    def refuse_unknown(cls, version: int) -> int:
        check_format(version, cls.FORMAT)  # it may have been in quotes
        if version < 1:
            raise ValueError("formats are numbered from 1")
        return version


def some(problems: Problems) -> Problems:
    """Wording them all would take long, and nobody would read them."""
    return islice(problems, MOST_PROBLEMS)


def as_options(problems: Problems) -> InputError:
    return InputError("; ".join(": ".join([*map(str, at), text]) for at, text in some(problems)))


def validate[Model: Schema](
    model: type[Model], data: Any, report: Callable[[Problems], InputError] = as_options
) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        found = error.errors(include_url=False, include_context=False, include_input=False)
        raise report((each["loc"], explain(model, each)) for each in found) from None


def explain(model: type[Schema], error: ErrorDetails) -> str:
    if error["type"] == "extra_forbidden":
        return str(unknown("key", error["loc"][-1], keys_at(model, error["loc"][:-1])))
    if error["type"] == "missing":
        return "is missing"
    if error["type"] in ("model_type", "dict_type"):
        return "should hold entries of the form 'key: value'"
    return error["msg"].removeprefix("Value error, ").removeprefix("Input ")


def keys_at(model: type[Schema], location: Location) -> list[str]:
    """The keys that are allowed at a place in a document."""
    for step in location:
        if step in model.model_fields:
            parts = parts_of(model.model_fields[str(step)].annotation)
            model = next(filter(is_schema, parts), model)
    return list(model.model_fields)


def is_schema(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Schema)
