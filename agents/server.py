"""Serves a live game to a browser on this computer, and to nothing else."""

import os
import socket
from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import BaseModel

from aero_env.core.errors import InputError, missing_extra
from aero_env.replay.live import LiveGame
from aero_env.replay.page import page, replay_page

try:
    import uvicorn
    from fastapi import FastAPI, Request, Response
    from fastapi.exceptions import RequestValidationError
    from fastapi.responses import HTMLResponse, JSONResponse
except ImportError:
    raise missing_extra("live play", "play") from None

HOST = "127.0.0.1"
HEADERS = {"Cache-Control": "no-store", "X-Frame-Options": "DENY"}


class Move(BaseModel):
    move: int


class Orders(BaseModel):
    orders: list[int]


class Flight(Move, Orders):
    on: bool = False


class Hint(BaseModel):
    pilot: str


def refusal(status: int, detail: object) -> Response:
    return JSONResponse({"detail": str(detail)}, status)


def guarded_app(port: int) -> FastAPI:
    """Other sites' pages can reach this port too, directly or by rebinding their own name."""
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}
    app = FastAPI(openapi_url=None)
    app.exception_handler(InputError)(lambda _, error: refusal(400, error))
    app.exception_handler(RequestValidationError)(lambda *_: refusal(400, "a malformed request"))

    @app.middleware("http")
    async def guard(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        host, origin = request.headers.get("host"), request.headers.get("origin")
        if host not in hosts or origin not in (None, f"http://{host}"):
            return refusal(403, f"this game answers only its own page, at http://{HOST}:{port}/")
        response = await answer(request)
        response.headers.update(HEADERS)
        return response

    return app


def make_app(game: LiveGame, port: int) -> FastAPI:
    """The handlers are async so that they run one at a time, and the game needs no lock."""
    app = guarded_app(port)

    def change(request: Move, action: Callable[[], None]) -> dict[str, Any]:
        if request.move != game.move:
            raise InputError("the game has moved on in another window; reload this page")
        action()
        return game.view()

    def download(content: str, suffix: str, media_type: str) -> Response:
        disposition = f'attachment; filename="fight-{game.recorder.seed}.{suffix}"'
        return Response(
            content, headers={"Content-Disposition": disposition}, media_type=media_type
        )

    @app.get("/")
    async def show() -> Response:
        return HTMLResponse(page(game.view()))

    @app.get("/replay.json")
    async def save_replay() -> Response:
        return download(game.recorder.replay().to_json(), "json", "application/json")

    @app.get("/replay.html")
    async def save_page() -> Response:
        return download(replay_page(game.seen_replay()), "html", "text/html")

    @app.post("/api/menu")
    async def menu(request: Orders) -> dict[str, Any]:
        return game.menu(request.orders)

    @app.post("/api/hint")
    async def hint(request: Hint) -> dict[str, Any]:
        return game.menu(game.hint(request.pilot))

    @app.post("/api/fly")
    async def fly(request: Flight) -> dict[str, Any]:
        return change(request, lambda: game.fly(request.orders, request.on))

    @app.post("/api/undo")
    async def undo(request: Move) -> dict[str, Any]:
        return change(request, game.undo)

    @app.post("/api/again")
    async def again(request: Move) -> dict[str, Any]:
        return change(request, game.start_next)

    return app


def listen(port: int) -> socket.socket:
    """Port 0 takes any that is free."""
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise InputError(
            f"cannot listen on port {port}: {reason}; choose another with --port, or 0 for any"
        ) from None


def make_server(game: LiveGame, listener: socket.socket) -> uvicorn.Server:
    """Start it with `run([listener])`."""
    app = make_app(game, listener.getsockname()[1])
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", proxy_headers=False))
