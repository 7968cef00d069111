"""The window of the `human` render mode."""

import os
import time

import pygame

from ..core.errors import InputError
from .canvas import SIZE, Canvas
from .replay import LONGEST_FRAME


class Window:
    """Shows pictures at the pace of a replay. Once someone closes it, it is `dismissed`."""

    def __init__(self, frame_seconds: float) -> None:
        self.frame_seconds, self.due = min(frame_seconds, LONGEST_FRAME), 0.0
        self.opened = self.dismissed = False

    def show(self, canvas: Canvas) -> None:
        display = pygame.display.get_surface() or self.open()
        self.opened = True
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            self.dismissed = True
            self.close()
            return
        display.blit(canvas.finished(), (0, 0))
        time.sleep(min(max(self.due - time.monotonic(), 0), self.frame_seconds))
        self.due = time.monotonic() + self.frame_seconds
        pygame.display.flip()

    def open(self) -> pygame.Surface:
        try:
            pygame.display.init()
        except pygame.error as error:
            raise InputError(f"cannot open a window ({error}); try rgb_array") from None
        if pygame.display.get_driver() in ("x11", "offscreen"):  # these can do without OpenGL
            # Its driver brings an LLVM, after which torch's Triton crashes as it is imported.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption("aero-env")
        return pygame.display.set_mode(SIZE)

    def close(self) -> None:
        if self.opened:
            self.opened = False
            pygame.display.quit()
