"""Sends one Python process's provider calls to the drill's stand-in. Each keeps its Host, and loses its TLS."""

from __future__ import annotations

import re
import socket
import sys
from functools import wraps
from urllib.parse import urlsplit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

OPTIONS: dict[str, Any] = {}


def is_provider(url: str) -> bool:
    parts = urlsplit(url)
    port = parts.port or (443 if parts.scheme == "https" else 80)
    return bool(re.match(OPTIONS["providers"], f"{parts.hostname}:{port}"))


def redirect_httpcore(httpcore: ModuleType) -> None:
    def redirected(pool_class: Any, pool: Any, request: Any) -> Any:
        if not is_provider(bytes(request.url).decode(errors="replace")):
            return pool
        request.url = httpcore.URL(scheme="http", host=OPTIONS["host"], port=OPTIONS["port"], target=request.url.target)
        # The caller's pool may lead to a proxy.
        return pool_class(max_keepalive_connections=0)

    plain, concurrent = httpcore.ConnectionPool, httpcore.AsyncConnectionPool
    send, send_async = plain.handle_request, concurrent.handle_async_request

    def handle_request(self: Any, request: Any) -> Any:
        return send(redirected(plain, self, request), request)

    async def handle_async_request(self: Any, request: Any) -> Any:
        return await send_async(redirected(concurrent, self, request), request)

    plain.handle_request = wraps(send)(handle_request)
    concurrent.handle_async_request = wraps(send_async)(handle_async_request)


def redirect_urllib3(pools: ModuleType) -> None:
    make_request = pools.HTTPConnectionPool._make_request

    @wraps(make_request)
    def _make_request(self: Any, conn: Any, method: str, url: str, *args: Any, **kwargs: Any) -> Any:
        if is_provider(f"{self.scheme}://{self.host}:{self.port or ''}" if url.startswith("/") else url):
            conn = sys.modules["urllib3.connection"].HTTPConnection(self.host)
            conn._new_conn = lambda: socket.create_connection((OPTIONS["host"], OPTIONS["port"]))
            conn.is_verified = True
        return make_request(self, conn, method, url, *args, **kwargs)

    pools.HTTPConnectionPool._make_request = _make_request


def redirect_urllib(urllib: ModuleType) -> None:
    open_request = urllib.AbstractHTTPHandler.do_open

    @wraps(open_request)
    def do_open(self: Any, http_class: Any, req: Any, **kwargs: Any) -> Any:
        if not is_provider(req.full_url):
            return open_request(self, http_class, req, **kwargs)
        req.host, req._tunnel_host = f"{OPTIONS['host']}:{OPTIONS['port']}", None
        return open_request(self, sys.modules["http.client"].HTTPConnection, req)

    urllib.AbstractHTTPHandler.do_open = do_open


def redirect_aiohttp(aiohttp: ModuleType) -> None:
    send = aiohttp.ClientSession._request

    @wraps(send)
    async def _request(self: Any, method: str, str_or_url: Any, **kwargs: Any) -> Any:
        url = self._build_url(str_or_url)
        if is_provider(str(url)):
            str_or_url = url.with_scheme("http").with_host(OPTIONS["host"]).with_port(OPTIONS["port"])
            headers = {name.lower(): value for name, value in dict(kwargs.get("headers") or {}).items()}
            kwargs.update(headers={**headers, "host": url.host}, proxy=None)
            kwargs.pop("server_hostname", None)
        return await send(self, method, str_or_url, **kwargs)

    aiohttp.ClientSession._request = _request


REDIRECTS = {
    "httpcore": redirect_httpcore,
    "httpcore2": redirect_httpcore,
    "urllib3.connectionpool": redirect_urllib3,
    "urllib.request": redirect_urllib,
    "aiohttp": redirect_aiohttp,
}


def attach(module: ModuleType, options: dict[str, Any], write: object) -> None:
    OPTIONS.update(options)
    REDIRECTS[module.__name__](module)
