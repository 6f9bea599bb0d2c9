"""The job worker's entry point, and what a job may ask of the page."""

import inspect
import json
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any


class _Stopped(BaseException):
    pass


class Host:
    def __init__(
        self,
        report: Callable[..., None],
        ask: Callable[[str, str], Awaitable[Any]],
    ) -> None:
        self._report, self._ask = report, ask
        self.spoiled = False

    def report(self, progress: object) -> None:
        """Send the widget a `job-progress` event."""
        self._report(json.dumps(progress, allow_nan=False))

    def stream(self, item: object) -> None:
        """For news that may come thick and fast. A `job-streamed` event brings a list of it."""
        self._report(json.dumps(item, allow_nan=False), "streamed")

    async def ask(self, service: str, request: object) -> Any:
        """Call one of the page's services. Bytes arrive as a JavaScript buffer."""
        return await self._ask(service, json.dumps(request))

    async def pulse(self) -> None:
        """Show that the job is alive. If it has been stopped, it ends here and its worker stays."""
        if not await self.ask("pulse", None):
            raise _Stopped

    def discard(self) -> None:
        """Have this worker replaced once the job ends."""
        self.spoiled = True


async def run(
    message: str,
    report: Callable[..., None],
    ask: Callable[[str, str], Awaitable[Any]],
) -> str:
    request = json.loads(message)
    module, function = request["call"].split(":")
    host = Host(report, ask)
    result = getattr(import_module(module), function)(request["args"], host)
    if inspect.isawaitable(result):
        try:
            result = await result
        except _Stopped:
            result = None
    return json.dumps({"result": json.dumps(result, allow_nan=False), "spoiled": host.spoiled})
