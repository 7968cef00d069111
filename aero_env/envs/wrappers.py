"""Wrappers that save the fights of a user's own script as replays."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import Any

import gymnasium
from pettingzoo.utils import BaseParallelWrapper

from ..core.errors import InputError
from ..core.files import Source, as_path
from ..pilots.scripted import Scripted
from ..replay.export import save_replay, writer_for
from ..replay.recorder import Recorder
from .parallel import AeroParallelEnv
from .single import AeroEnv


class Archive:
    """A folder of numbered replays, and the recording of the fight in progress."""

    def __init__(
        self,
        env: AeroEnv | AeroParallelEnv,
        folder: Source,
        episode_trigger: Callable[[int], bool] | None = None,
        formats: str | Sequence[str] = ("html", "json"),
        name: str = "agent",
    ) -> None:
        self.simulator, self.trigger, self.name = env.simulator, episode_trigger, name
        self.formats = [formats] if isinstance(formats, str) else list(formats)
        if not self.formats:
            raise InputError("formats should name at least one, such as 'html'")
        for format in self.formats:
            writer_for(format)
        self.folder = as_path(folder)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot make the folder {self.folder}: {error.strerror}") from None
        self.simulator.watch()
        self.episodes = self.next_number = 0
        self.recorder: Recorder | None = None
        self.saved: list[Path] = []

    def pilot_name(self, seat: int) -> str:
        if seat in self.simulator.agents:
            return self.name
        scripted = self.simulator.fights[0].seats[seat].pilot
        return Scripted.names()[scripted] if scripted else "opponent"

    def begin(self) -> None:
        """After a reset, since one that is refused leaves the earlier fight going."""
        self.finish()
        if self.trigger is None or self.trigger(self.episodes):
            names = [self.pilot_name(seat) for seat in range(len(self.simulator.briefing.names))]
            self.recorder = Recorder(self.simulator, names)
        self.episodes += 1

    def note_phase(self, ended: bool) -> None:
        if self.recorder is not None:
            self.recorder.note_phase()
        if ended:
            self.finish()

    def finish(self) -> None:
        """Save the fight in progress, unless no phase of it was played."""
        recorder, self.recorder = self.recorder, None
        if recorder is not None and recorder.orders:
            replay = recorder.replay()
            for path in self.claim_paths():
                save_replay(replay, path)
                self.saved.append(path)

    def claim_paths(self) -> list[Path]:
        """Files are created exclusively, since other processes may record into the folder too."""
        for number in count(self.next_number):
            paths = [self.folder / f"fight-{number:04}.{format}" for format in self.formats]
            try:
                if not any(path.exists() for path in paths):
                    paths[0].touch(exist_ok=False)
                    break
            except FileExistsError:
                continue
        self.next_number = number + 1
        return paths


class RecordReplay(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Saves each fight in a folder as it ends. docs/watching.md lists the options."""

    def __init__(self, env: gymnasium.Env[Any, Any], folder: Source, **options: Any) -> None:
        inner = getattr(env, "unwrapped", env)
        if not isinstance(inner, AeroEnv):
            raise InputError(
                f"RecordReplay wraps one Aero environment, not {type(inner).__name__}; "
                "RecordParallelReplay wraps a PettingZoo one"
            )
        super().__init__(env)
        self.archive = Archive(inner, folder, **options)
        self.saved = self.archive.saved

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> Any:
        start = self.env.reset(seed=seed, options=options)
        self.archive.begin()
        return start

    def step(self, action: Any) -> Any:
        _, _, terminated, truncated, _ = step = self.env.step(action)
        self.archive.note_phase(terminated or truncated)
        return step

    def close(self) -> None:
        self.archive.finish()
        self.env.close()


class RecordParallelReplay(BaseParallelWrapper):  # type: ignore[misc]
    """`RecordReplay` for the PettingZoo environment."""

    def __init__(self, env: Any, folder: Source, **options: Any) -> None:
        inner = getattr(env, "unwrapped", env)
        if not isinstance(inner, AeroParallelEnv):
            kind = type(inner).__name__
            raise InputError(f"RecordParallelReplay wraps an aero_env.parallel_env, not {kind}")
        super().__init__(env)
        self.archive = Archive(inner, folder, **options)
        self.saved = self.archive.saved

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> Any:
        start = self.env.reset(seed=seed, options=options)
        self.archive.begin()
        return start

    def step(self, actions: Any) -> Any:
        step = self.env.step(actions)
        self.archive.note_phase(not self.env.agents)
        return step

    def close(self) -> None:
        self.archive.finish()
        self.env.close()
