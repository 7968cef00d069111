"""The one reader of YAML files, and the lookup of shipped ones by name."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

import aero_configs

from .errors import InputError, unknown
from .schema import Location, Schema, validate

Model = TypeVar("Model", bound=Schema)
Source = str | os.PathLike[str]

CONFIGS = Path(aero_configs.__file__).parent
MAX_BYTES = 64 * 1024
MAX_DEPTH = 12


def canonical(name: str) -> str:
    """One spelling for "Jet Duel", "jet_duel" and "jet-duel"."""
    return re.sub(r"[\s_-]+", "-", name.strip().lower())


def shipped(folder: str, suffix: str = ".yaml") -> list[str]:
    return sorted(path.stem for path in (CONFIGS / folder).glob(f"*{suffix}"))


def find(kind: str, folder: str, source: Source, beside: Path = Path()) -> Path:
    """A shipped file by its name, or the user's by its path, which may be relative to a folder."""
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"the {kind} must be a name or a path, not {source!r}")
    if isinstance(source, str) and canonical(source) in shipped(folder):
        return CONFIGS / folder / f"{canonical(source)}.yaml"
    path = beside / Path(source).expanduser()
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for a name that is too long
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
        lines = [(self.line(at), ".".join(map(str, at)), text) for at, text in problems]
        return InputError(
            "\n".join(
                f"{self.path}, line {line}: {f'{key}: ' if key else ''}{text}"
                for line, key, text in sorted(lines, key=lambda problem: problem[0])
            )
        )

    def parse(self, model: type[Model]) -> Model:
        return validate(model, self.data, self.error)


def children(node: Node) -> Sequence[tuple[Any, Any, Node]]:
    """Each key or index below a node, with where it starts and what it holds."""
    if isinstance(node, MappingNode):
        return [(key.value, key.start_mark, value) for key, value in node.value]
    if isinstance(node, SequenceNode):
        return [(index, item.start_mark, item) for index, item in enumerate(node.value)]
    return []


def walk(node: Node) -> Iterator[Node]:
    yield node
    if isinstance(node, MappingNode | SequenceNode):
        for item in node.value:
            for child in item if isinstance(item, tuple) else [item]:
                yield from walk(child)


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


def read_yaml(path: Path) -> YamlFile:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"{path} is larger than the limit of {MAX_BYTES // 1024} KB")

    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = MAX_DEPTH
    try:
        root = yaml.compose(content)
        if not isinstance(root, MappingNode):
            raise InputError(f"{path} should hold lines of the form 'key: value'")
        if yaml.version not in (None, (1, 2)):
            raise InputError(f"{path}: only YAML 1.2 is read; remove the %YAML line")
        for node in walk(root):
            # Aliases can blow a small file up, and merges hide duplicate keys.
            if node.anchor or str(node.tag).endswith(":merge"):
                where = f"{path}, line {node.start_mark.line + 1}"
                raise InputError(f"{where}: anchors, aliases and merges are not allowed")
        return YamlFile(path, yaml.constructor.construct_document(root), root)
    except MaxDepthExceededError:
        raise InputError(f"{path} is nested deeper than the limit of {MAX_DEPTH}") from None
    except MarkedYAMLError as error:
        raise InputError(f"{path}, {explain_syntax(error)}") from None
    except YAMLError:
        raise InputError(f"{path} is not text in UTF-8; save it in that encoding") from None
    except InputError:
        raise
    except (ValueError, TypeError, KeyError) as error:  # such as a date that does not exist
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
