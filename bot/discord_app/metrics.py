"""What the bot counts about itself, and the optional endpoint that tells it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.exposition import generate_latest
from prometheus_client.registry import Collector

from bot.framework.dispatcher import Dispatcher, Outcome
from bot.replies.reply import Reply
from bot.settings import SetupError

_log = logging.getLogger(__name__)

_TICK_SECONDS = 0.01
_LAG_BUCKETS = (0.001, 0.002, 0.005, 0.01, 0.015, 0.02, 0.03, 0.05, 0.1, 0.25, 0.5, 1, 3)
_REPLY_BUCKETS = (0.01, 0.03, 0.1, 0.3, 1, 1.5, 3, 10, 60)


@dataclass(eq=False)
class _ServiceFigures(Collector):
    dispatcher: Dispatcher

    def collect(self) -> Iterator[Metric]:
        faults = {"database_faults_total": self.dispatcher.database.faults}
        for name, value in (self.dispatcher.solver.metrics() | faults).items():
            family = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
            yield family(f"oddsmith_{name}", name.replace("_", " ").capitalize(), value)


class Metrics:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.undelivered = Counter(
            "oddsmith_undelivered", "Interactions that Discord took no answer to", registry=registry
        )
        self._requests = Counter(
            "oddsmith_requests", "Requests, by how they ended", ["name", "end"], registry=registry
        )
        self._seconds = Histogram(
            "oddsmith_reply_seconds", "Time to the text", buckets=_REPLY_BUCKETS, registry=registry
        )
        self._lag = Histogram(
            "oddsmith_loop_lag_seconds",
            "Event-loop lag",
            buckets=_LAG_BUCKETS,
            registry=registry,
        )
        registry.register(_ServiceFigures(dispatcher))

    def count(self, name: str, outcome: Outcome, seconds: float) -> None:
        record = outcome.record if isinstance(outcome, Reply) else {}
        end = record["kind"] if "error" in record else "answered"
        self._requests.labels(name, end).inc()
        self._seconds.observe(seconds)
        _log.debug("%s: %s in %.0f ms", name, end, seconds * 1000)

    async def watch_loop(self) -> None:
        while True:
            due = time.monotonic() + _TICK_SECONDS
            await asyncio.sleep(_TICK_SECONDS)
            self._lag.observe(max(0.0, time.monotonic() - due))


@asynccontextmanager
async def endpoint(
    address: tuple[str, int], metrics: Metrics, is_healthy: Callable[[], bool]
) -> AsyncIterator[None]:
    """Serve /health and /metrics."""

    async def health(request: web.Request) -> web.Response:
        if is_healthy():
            return web.Response(text="ok\n")
        return web.Response(text="not connected to Discord\n", status=503)

    async def figures(request: web.Request) -> web.Response:
        return web.Response(text=generate_latest(metrics.registry).decode())

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", figures)])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    watcher = asyncio.create_task(metrics.watch_loop())
    try:
        await _listen(runner, *address)
        yield
    finally:
        watcher.cancel()
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        raise SetupError(
            f"Cannot listen on {host}:{port} ({error.strerror}). Change ODDSMITH_METRICS."
        ) from None
    _log.info("Serving /health and /metrics on %s:%d", host, port)
