"""A replay as an animated GIF."""

from io import BytesIO

import numpy as np

from ..core.errors import InputError, missing_extra
from ..core.files import Source, as_path, writing
from .picture import draw_frame
from .replay import LONGEST_FRAME, Replay

try:
    from PIL import Image
except ImportError:
    raise missing_extra("a GIF", "render") from None

COLOURS = 128
LAST_FRAME_MS = 2500  # time to read the result


def shared_palette(replay: Replay, indices: range) -> Image.Image:
    """One for all frames keeps still things from flickering, and the file small."""
    busiest = max(indices, key=lambda index: len(replay.frames[index].events))
    samples = np.vstack([draw_frame(replay, index) for index in (indices[0], busiest, indices[-1])])
    return Image.fromarray(samples).quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)


def write_gif(replay: Replay, path: Source, frames: slice = slice(None)) -> None:
    """It loops, at the speed of life unless frames are long. `frames` picks part of the fight."""
    indices = range(len(replay.frames))[frames]
    if not indices:
        raise InputError(f"{frames} picks none of the replay's {len(replay.frames)} frames")
    palette = shared_palette(replay, indices)
    images = (
        Image.fromarray(draw_frame(replay, index)).quantize(
            palette=palette, dither=Image.Dither.NONE
        )
        for index in indices
    )
    each_ms = round(1000 * min(replay.units.frame_seconds, LONGEST_FRAME) * abs(indices.step))
    durations = [each_ms] * (len(indices) - 1) + [LAST_FRAME_MS]
    content = BytesIO()
    next(images).save(
        content, "GIF", save_all=True, append_images=images, duration=durations, loop=0
    )
    with writing(path):
        as_path(path).write_bytes(content.getvalue())
