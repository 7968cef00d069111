"""The one reader of YAML and JSON files, and the lookup of shipped ones by name."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from pydantic_core import from_json
from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer, ComposerError, MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import ScalarEvent
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

import aero_configs

from .errors import InputError, shorten, unknown
from .schema import Location, Schema, some, validate

Source = str | os.PathLike[str]

CONFIGS = Path(aero_configs.__file__).parent
MAX_BYTES = 64 * 1024
MAX_DEPTH = 12
MAX_VALUES = 4096  # keys and collections too
MAX_DIGITS = 64
MAX_PATH, MAX_NAME = 1024, 255  # bytes, in a path and in each of its parts
UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def canonical(name: str) -> str:
    """One spelling for "Jet Duel", "jet_duel" and "jet-duel"."""
    return re.sub(r"[\s_-]+", "-", name.strip().lower())


def shipped(folder: str, suffix: str = ".yaml") -> list[str]:
    return sorted(path.stem for path in (CONFIGS / folder).glob(f"*{suffix}"))


def as_path(source: Source, beside: Path = Path()) -> Path:
    """A path that a user gave, which the system can at least look for."""
    path = beside / os.path.expanduser(source)  # noqa: PTH111 - pathlib's raises for a stranger
    with suppress(UnicodeEncodeError):
        name = os.fsencode(path)
        longest = max(map(len, name.split(os.sep.encode())))
        if b"\0" not in name and len(name) <= MAX_PATH and longest <= MAX_NAME:
            return path
    raise InputError(f"{shorten(str(path))!r} cannot be the name of a file")


def find(kind: str, folder: str, source: Source, beside: Path = Path()) -> Path:
    """A shipped file by its name, or the user's by its path, which may be relative to a folder."""
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"the {kind} must be a name or a path, not {source!r}")
    if isinstance(source, str) and canonical(source) in shipped(folder):
        return CONFIGS / folder / f"{canonical(source)}.yaml"
    path = as_path(source, beside)
    if os.path.isfile(path):  # noqa: PTH113 - pathlib's raises in a folder that is closed to us
        return path
    if Path(source).suffix or len(Path(source).parts) > 1:
        raise InputError(f"there is no {kind} file {path}")
    raise unknown(kind, source, shipped(folder))


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: Any
    root: Node

    def line(self, location: Location) -> int:
        """The line of a key, or of the nearest thing around it that the file has."""
        node, line = self.root, self.root.start_mark.line
        for step in location:
            for key, mark, child in children(node):
                if key == step:
                    node, line = child, mark.line
                    break
        return int(line) + 1

    def error(self, problems: Iterable[tuple[Location, str]]) -> InputError:
        """One error that lists each problem with its line and key."""
        lines = [(self.line(at), ".".join(map(str, at)), text) for at, text in some(problems)]
        return InputError(
            "\n".join(
                f"{self.path}, line {line}: {f'{key}: ' if key else ''}{text}"
                for line, key, text in sorted(lines, key=lambda problem: problem[0])
            )
        )

    def parse[Model: Schema](self, model: type[Model]) -> Model:
        return validate(model, self.data, self.error)


def children(node: Node) -> Sequence[tuple[Any, Any, Node]]:
    """Each key or index below a node, with where it starts and what it holds."""
    if isinstance(node, MappingNode):
        return [(key.value, key.start_mark, value) for key, value in node.value]
    if isinstance(node, SequenceNode):
        return [(index, item.start_mark, item) for index, item in enumerate(node.value)]
    return []


class PlainComposer(Composer):
    """Refuses the parts of YAML that no file needs, as soon as it meets one."""

    values = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.parser.peek_event()
        self.values += 1
        if self.values > MAX_VALUES:
            self.refuse(event, f"there are more values than the limit of {MAX_VALUES:,}")
        if isinstance(parent, MappingNode) and index is None and not isinstance(event, ScalarEvent):
            self.refuse(event, "a key should be a word")
        # Aliases can blow a small file up, and merges hide duplicate keys.
        node = None if event.anchor else super().compose_node(parent, index)
        if node is None or str(node.tag).endswith(":merge"):
            self.refuse(event, "anchors, aliases and merges are not allowed")
        if event.tag is not None:
            self.refuse(event, "tags, which begin with !, are not allowed")
        if isinstance(event, ScalarEvent) and UNPRINTABLE.search(event.value):
            self.refuse(event, "text may hold no control characters")
        if str(node.tag).endswith(":int") and len(event.value) > MAX_DIGITS:
            self.refuse(event, f"a number has more digits than the limit of {MAX_DIGITS}")
        return node

    def refuse(self, event: Any, problem: str) -> NoReturn:
        raise ComposerError(problem=problem, problem_mark=event.start_mark)


def explain_syntax(error: MarkedYAMLError) -> str:
    """The parser's complaint, or the usual cause of it in a file that someone typed or pasted."""
    problem, mark = error.problem.partition(" with value")[0], error.problem_mark
    if "'\\t'" in problem:
        problem = "YAML allows no tab here; use spaces"
    elif "'`'" in problem:
        problem = "remove the ``` lines, which belong to Markdown"
    elif "expected ':'" in problem or "mapping values" in problem:
        mark = error.context_mark or mark
        problem += "; a key needs a colon and an ordinary space, not a non-breaking space"
    return f"line {mark.line + 1}: {problem}"


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > limit:
        size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} KB"
        raise InputError(f"{path} is larger than the limit of {size}")
    return content


@contextmanager
def writing(path: Source) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def parse_json(content: bytes) -> Any:
    """Or a ValueError. Unlike json.loads, it refuses text that could not be written again."""
    return from_json(content.decode(json.detect_encoding(content)))


def read_yaml(path: Path) -> YamlFile:
    content, yaml = read_bytes(path, MAX_BYTES), YAML(typ="safe", pure=True)
    yaml.Composer, yaml.max_depth = PlainComposer, MAX_DEPTH
    try:
        root = yaml.compose(content)
        if not isinstance(root, MappingNode):
            raise InputError(f"{path} should hold lines of the form 'key: value'")
        if yaml.version not in (None, (1, 2)):
            raise InputError(f"{path}: only YAML 1.2 is read; remove the %YAML line")
        return YamlFile(path, yaml.constructor.construct_document(root), root)
    except MaxDepthExceededError:
        raise InputError(f"{path} is nested deeper than the limit of {MAX_DEPTH}") from None
    except MarkedYAMLError as error:
        raise InputError(f"{path}, {explain_syntax(error)}") from None
    except YAMLError:
        raise InputError(f"{path} is not text in UTF-8; save it in that encoding") from None
    except InputError:
        raise
    except Exception as error:  # the parser lets many kinds out, as for a date that does not exist
        raise InputError(f"{path} has a value that cannot be read: {error}") from None


def write_whole(path: Path, content: bytes) -> None:
    """A reader finds the old file or the new one, even after a kill or with a full disk."""
    draft = path.with_name(f".{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
