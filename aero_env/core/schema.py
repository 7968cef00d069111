"""The base of everything that users write, whether in a file or as options."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, TypeVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails, PydanticCustomError

from .errors import InputError, unknown

Location = tuple[int | str, ...]
Problems = Iterable[tuple[Location, str]]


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
        if isinstance(value, bool) and cls.model_fields[str(info.field_name)].annotation in (
            int,
            float,
        ):
            raise ValueError("should be a number")
        return value


class Document(Schema):
    """The top of a file, which says which version of its format it follows."""

    FORMAT: ClassVar[int] = 1

    format: int = 1

    @model_validator(mode="before")
    @classmethod
    def refuse_newer(cls, data: Any) -> Any:
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, int) and version > cls.FORMAT:
            message = f"format {version} is newer than this aero-env reads ({cls.FORMAT}); upgrade"
            raise PydanticCustomError("newer_format", message)
        return data

    @field_validator("format")
    @classmethod
    def refuse_unknown(cls, version: int) -> int:
        if version < 1:
            raise ValueError("formats are numbered from 1")
        return version


Model = TypeVar("Model", bound=Schema)


def as_options(problems: Problems) -> InputError:
    return InputError("; ".join(": ".join([*map(str, at), text]) for at, text in problems))


def validate(
    model: type[Model], data: Any, report: Callable[[Problems], InputError] = as_options
) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise report([(each["loc"], explain(model, each)) for each in error.errors()]) from None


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
            model = next(models_in(model.model_fields[str(step)].annotation), model)
    return list(model.model_fields)


def models_in(annotation: Any) -> Any:
    if isinstance(annotation, type) and issubclass(annotation, Schema):
        yield annotation
    for argument in get_args(annotation):
        yield from models_in(argument)
