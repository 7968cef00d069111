"""The kinds of value in a design file, each with the short forms that a designer may type."""

import re
import unicodedata
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, GetJsonSchemaHandler, model_validator
from pydantic_core import CoreSchema, core_schema

from ..core.schema import Schema
from .tables import Names

Value = TypeVar("Value")

LONGEST_LIST = 32
ALIASES = {
    "F": "front",
    "B": "back",
    "R": "right",
    "L": "left",
    "T": "top",
    "U": "under",
    "forward": "front",
    "rear": "back",
    "underbody": "under",
    "bottom": "under",
    "wing": "wings",
    "blimp": "non-rigid",
    "driver": "pilot",
}


class OneOf:
    """Marks a string as a word from a vocabulary, and corrects its spelling."""

    def __init__(self, names: Names) -> None:
        self.names = names

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self.names.spell, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        # Editors complete the listed names, and do not flag other spellings.
        return {"anyOf": [{"enum": list(self.names.names)}, {"type": "string"}]}


def one_of(kind: str, *names: str) -> OneOf:
    return OneOf(Names(kind, names, **ALIASES))


class OneOrMore:
    """Marks a list that may be written as its only entry, or left blank."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_before_validator_function(listed, handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        many = handler(schema)
        return {"anyOf": [many, many["items"]]}


def listed(value: Any) -> Any:
    if not isinstance(value, list | tuple):
        return () if value is None else (value,)
    if len(value) > LONGEST_LIST:
        raise ValueError(f"has {len(value)} entries; the limit is {LONGEST_LIST}")
    return value


class Entry(Schema):
    """A part that may be written as just the value of its first key."""

    @model_validator(mode="before")
    @classmethod
    def expand(cls, data: Any) -> Any:
        return {next(iter(cls.model_fields)): data} if isinstance(data, str | int | float) else data

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        reference = handler(schema)
        full = handler.resolve_ref_schema(reference)
        if "properties" in full:
            short, long = next(iter(full["properties"].values())), dict(full)
            full.clear()
            full["anyOf"] = [short, long]
        return reference


def refuse_truth(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError(f"should be a number, not {str(value).lower()}")
    return value


def spell_points(value: Any) -> int | str:
    match = re.fullmatch(r"(?:(\d{1,3}) */ *)?(\d{1,3})(?:\.0*)?", str(value).strip())
    if not match:
        raise ValueError("should be 0 to 999 points, such as 20, or metal/plastic, such as 4/20")
    metal, plastic = match.groups()
    return f"{int(metal)}/{int(plastic)}" if metal else int(plastic)


def printable(text: str) -> str:
    """Terminals and logs show it, so it may hold no control characters."""
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise ValueError("should be one line of printable text")
    return unicodedata.normalize("NFC", text)


def one_line(text: Any) -> Any:
    return " ".join((text or "").split()) if isinstance(text, str | None) else text


Many = Annotated[tuple[Value, ...], OneOrMore()]
Label = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(printable)]
Paragraph = Annotated[
    str, Field(max_length=1000), AfterValidator(printable), BeforeValidator(one_line)
]
Whole = BeforeValidator(refuse_truth)
Count = Annotated[int, Field(ge=1, le=100), Whole]
Few = Annotated[int, Field(ge=0, le=10), Whole]
Amount = Annotated[int, Field(ge=0, le=1000), Whole]
Skill = Annotated[int, Field(ge=0, le=6), Whole]
Section = Annotated[int, Field(ge=1, le=4), Whole]
Points = Annotated[int | str, BeforeValidator(spell_points)]
