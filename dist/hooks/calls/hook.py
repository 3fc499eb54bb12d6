"""Records the provider calls of one Python process, as src/calls/record.ts describes them.

It wraps each HTTP library just above the socket, so the mocks that stand in further up are never seen.
"""

from __future__ import annotations

import re
import socket
import sys
from functools import wraps
from hashlib import sha256
from itertools import count
from json import loads
from os import environ, getpid
from time import monotonic_ns
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import AsyncIterator, Callable, Iterator
    from types import ModuleType, TracebackType
    from typing import Any

    Request = tuple[str, str, Any, Any]
    """Its method, its URL, its headers as pairs, and its body."""

OPTIONS: dict[str, Any] = {}
IDS = count(monotonic_ns())
NETWORK_ERRORS = {
    "RemoteProtocolError",
    "RemoteDisconnected",
    "IncompleteRead",
    "InvalidChunkLength",
    "ProtocolError",
    "ServerDisconnectedError",
    "ClientPayloadError",
}


def harmless(function: Callable[..., Any]) -> Callable[..., Any]:
    """Whatever goes wrong in the hook, the call goes on unseen."""

    def guarded(*args: Any) -> Any:
        try:
            return function(*args)
        except Exception:
            return None

    return guarded


def find(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(OPTIONS["patterns"][pattern], text)


def digest(data: bytes) -> str:
    return sha256(OPTIONS["salt"].encode() + data).hexdigest()[: OPTIONS["hashLength"]]


def text_of(value: object) -> str:
    return value.decode(errors="replace") if isinstance(value, (bytes, bytearray)) else str(value)


def by_name(headers: Any) -> dict[str, str]:
    pairs = headers.items() if hasattr(headers, "items") else headers or ()
    return {text_of(name).lower(): text_of(value) for name, value in pairs}


def is_faked(*parts: object) -> bool:
    """Whether a test has replaced a part of the socket module, as HTTPretty does."""
    modules = (getattr(part, "__module__", None) or "socket" for part in parts)
    return not all(module.startswith(("socket", "_socket", "gevent", "eventlet", "socks")) for module in modules)


def stop_of(error: BaseException | None, depth: int = 8) -> str | None:
    """Why an exchange stopped short. An error that a test has staged gives nothing."""
    if error is None or not depth:
        return None
    name = type(error).__name__
    if not isinstance(error, Exception) or "timeout" in name.lower():
        return "aborted"
    if name in NETWORK_ERRORS or (isinstance(error, OSError) and isinstance(error.errno, int)):
        return "broken"
    inner = (error.__cause__ or error.__context__, *getattr(error, "exceptions", ())[:1])
    return next(filter(None, (stop_of(each, depth - 1) for each in inner)), None)


@harmless
def unpacked(data: bytes, encoding: str) -> bytes | None:
    """A client asks only for what it can unpack, so the module is there. Some have unpacked it already."""
    most = 32 * OPTIONS["bounds"]["responseBytes"]
    modules = sys.modules
    if encoding in ("gzip", "deflate"):
        return bytes(modules["zlib"].decompressobj(47).decompress(data, most))
    if encoding == "br":
        return bytes((modules.get("brotli") or modules["brotlicffi"]).decompress(data))
    if encoding == "zstd" and "zstandard" in modules:
        return bytes(modules["zstandard"].ZstdDecompressor().decompressobj().decompress(data))
    if encoding == "zstd":
        return bytes((modules.get("compression.zstd") or modules["backports.zstd"]).decompress(data))
    return None


@harmless
def error_kind(status: int, error: str, key: str) -> str:
    """Asks the gate, which has the one classifier and keeps nothing. The question goes through memory alone."""
    # Taken from the C module, which pytest-socket and gevent leave alone.
    import _socket

    error = error.replace(key, "") if len(key) > 8 else error
    line = f"{status} {' '.join(error[: OPTIONS['bounds']['errorLength']].split())}\n".encode(errors="replace")
    if sys.platform == "win32":
        with open(OPTIONS["classifier"], "r+b", buffering=0) as pipe:
            pipe.write(line)
            return pipe.read(64).decode()
    connection = _socket.socket(_socket.AF_UNIX)
    try:
        connection.settimeout(2)
        connection.connect(OPTIONS["classifier"])
        connection.sendall(line)
        return connection.recv(64).decode()
    finally:
        connection.close()


def running_test() -> dict[str, object] | None:
    for variable in OPTIONS["testVariables"]:
        match = re.fullmatch(variable["pattern"], environ.get(variable["name"], ""), re.DOTALL)
        if match:
            *outer, name = match[2].split(variable["separator"])
            return {"file": match[1], "titles": [*outer, name + match[3]]}
    return None


class Call:
    """One attempt, from its request to the end of its response. The bodies stay in memory, and go when it ends."""

    def __init__(self, method: str, url: str, headers: Any, body: Any) -> None:
        parts, headers = urlsplit(url), by_name(headers)
        usual_port = ":443$" if parts.scheme == "https" else ":80$"
        host = re.sub(usual_port, "", parts.netloc.rpartition("@")[2].lower())
        self.record: dict[str, Any] = {
            "id": f"{getpid()}-{next(IDS)}",
            "address": host + re.sub(OPTIONS["patterns"]["id"], "*", parts.path),
            "test": running_test(),
            "first": headers.get("x-stainless-retry-count") == "0",
        }
        carrier = next((headers[name] for name in OPTIONS["keyHeaders"] if name in headers), f"/?{parts.query}")
        key = find("key", carrier.strip())
        self.key = key[1] if key else ""
        self.is_post = method.upper() == "POST"
        self.is_meant_short = False
        self.is_reading = False
        self.headers: dict[str, str] = {}
        self.head = bytearray()
        self.tail = b""
        self.read_request(body.encode() if isinstance(body, str) else body)
        self.save()

    @harmless
    def read_request(self, body: Any) -> None:
        if not isinstance(body, (bytes, bytearray, dict)):
            return
        self.record["body"] = digest(repr(body).encode() if isinstance(body, dict) else bytes(body))
        fields = body if isinstance(body, dict) else loads(body[: OPTIONS["bounds"]["requestBytes"]])
        limits = (fields.get(name) for name in OPTIONS["tokenLimits"])
        self.is_meant_short = any(limit and limit <= OPTIONS["bounds"]["deliberateLimit"] for limit in limits)
        if find("model", fields["model"]):
            self.record["model"] = fields["model"]

    def save(self) -> None:
        OPTIONS["write"]({name: value for name, value in self.record.items() if value})

    @harmless
    def responded(self, status: int, headers: Any) -> None:
        self.headers = by_name(headers)
        self.record.update(status=status, key=status >= 400 and digest(self.key.encode()))
        self.save()

    @harmless
    def received(self, chunk: bytes) -> None:
        if len(self.head) < OPTIONS["bounds"]["responseBytes"]:
            self.head += chunk
        else:
            self.tail = (self.tail + chunk)[-OPTIONS["bounds"]["edgeBytes"] :]

    @harmless
    def failed(self, error: BaseException) -> None:
        stop = stop_of(error)
        if "status" in self.record:
            self.ended(stop or "aborted")
        elif stop and not is_faked(socket.socket.connect, socket.create_connection, socket.getaddrinfo):
            self.ended(stop)
        else:
            self.ended("mocked")

    @harmless
    def ended(self, stopped: str | None = None) -> None:
        if self.record.get("done"):
            return
        self.record["done"] = True
        if "status" in self.record:
            self.read_response(self.record["status"], stopped)
        else:
            self.record["stopped"] = stopped
        self.head, self.tail = bytearray(), b""
        self.save()

    def read_response(self, status: int, stopped: str | None) -> None:
        edge = OPTIONS["bounds"]["edgeBytes"]
        data = unpacked(bytes(self.head), self.headers.get("content-encoding")) or self.head + self.tail
        is_whole = not self.tail and len(data) <= 2 * edge
        text = text_of(data if is_whole else data[:edge] + b" " + data[-edge:])
        # What a GET fetches, such as a batch, may tell of errors that are not this call's.
        failure = self.is_post and find("failure", text)
        if status >= 400:
            self.record["error"] = error_kind(status, f"{self.headers.get('x-amzn-errortype', '')} {text}", self.key)
        elif failure:
            event = text[failure.start() :]
            error = find("error", event)
            self.record["error"] = error_kind(status, error[0] if error else event, self.key) or "unavailable"
        elif not find("finished", text) if stopped == "broken" else stopped and not text:
            self.record["stopped"] = stopped
        elif self.is_post:
            self.read_answer(text, is_whole)

    def read_answer(self, text: str, is_whole: bool) -> None:
        def most(pattern: str) -> int:
            return max(map(int, re.findall(OPTIONS["patterns"][pattern], text)), default=0)

        self.record["tokens"] = most("totalTokens") or most("inputTokens") + most("outputTokens")
        if self.is_meant_short:
            return
        if is_whole and find("finished", text) and not find("content", text):
            self.record["flaw"] = "empty"
        elif find("cutOff", text):
            self.record["flaw"] = "cutOff"


@harmless
def begin(describe: Callable[[], Request | None]) -> Call | None:
    """Starts to follow a request, if it goes to a provider."""
    request = describe()
    if not request or is_faked(socket.socket):
        return None
    url = urlsplit(request[1])
    host = f"[{url.hostname}]" if ":" in (url.hostname or "") else url.hostname
    port = url.port or (443 if url.scheme == "https" else 80)
    return Call(*request) if re.match(OPTIONS["watched"], f"{host}:{port}{url.path}") else None


class Watch:
    """Tells the call of an error that passes through, and takes the hook's own frame out of its traceback."""

    def __init__(self, call: Call | None) -> None:
        self.call = call

    def __enter__(self) -> Call | None:
        return self.call

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if error is not None and traceback:
            BaseException.with_traceback(error, traceback.tb_next)
            if self.call:
                self.call.failed(error)


class Stream:
    """Stands around the body of an httpcore response."""

    def __init__(self, inner: Any, call: Call) -> None:
        self.inner = inner
        self.call = call


class SyncStream(Stream):
    def __iter__(self) -> Iterator[bytes]:
        with Watch(self.call):
            for chunk in self.inner:
                self.call.received(chunk)
                yield chunk
        self.call.ended()

    def close(self) -> None:
        self.call.ended()
        self.inner.close()


class AsyncStream(Stream):
    async def __aiter__(self) -> AsyncIterator[bytes]:
        with Watch(self.call):
            async for chunk in self.inner:
                self.call.received(chunk)
                yield chunk
        self.call.ended()

    async def aclose(self) -> None:
        self.call.ended()
        await self.inner.aclose()


def watch_httpcore(httpcore: ModuleType) -> None:
    """httpx, and so the SDKs of OpenAI, Anthropic and Google. respx reads the names of these parameters."""
    send, send_async = httpcore.ConnectionPool.handle_request, httpcore.AsyncConnectionPool.handle_async_request

    def describe(request: Any) -> Request:
        # httpx holds a body that it has whole in this field. Reading any other would use it up.
        return (
            text_of(request.method),
            text_of(bytes(request.url)),
            request.headers,
            getattr(request.stream, "_stream", None),
        )

    def follow(call: Call | None, response: Any, stream: type[Stream]) -> Any:
        if call:
            call.responded(response.status, response.headers)
            response.stream = stream(response.stream, call)
        return response

    def handle_request(self: Any, request: Any) -> Any:
        with Watch(begin(lambda: describe(request))) as call:
            return follow(call, send(self, request), SyncStream)

    async def handle_async_request(self: Any, request: Any) -> Any:
        with Watch(begin(lambda: describe(request))) as call:
            return follow(call, await send_async(self, request), AsyncStream)

    httpcore.ConnectionPool.handle_request = wraps(send)(handle_request)
    httpcore.AsyncConnectionPool.handle_async_request = wraps(send_async)(handle_async_request)


READERS: WeakKeyDictionary[Any, Call] = WeakKeyDictionary()
TAPPED: set[type] = set()


@harmless
def follow_reads(call: Call, response: Any) -> None:
    """For the responses of http.client and urllib3, which the caller reads like files."""
    call.responded(response.status, response.headers)
    preloaded = getattr(response, "_body", None)
    if preloaded is not None:
        call.received(preloaded)
        call.ended()
        return
    READERS[response] = call
    kind = type(response)
    if kind not in TAPPED:
        TAPPED.add(kind)
        for name in ("read", "read1", "readline", "close"):
            if hasattr(kind, name):
                setattr(kind, name, tapped_read(getattr(kind, name), name))
        if hasattr(kind, "read_chunked"):
            kind.read_chunked = tapped_chunks(kind.read_chunked)


def tapped_read(method: Callable[..., Any], name: str) -> Callable[..., Any]:
    @wraps(method)
    def read(self: Any, *args: Any, **kwargs: Any) -> Any:
        call = READERS.get(self)
        # One way to read may be built on another.
        if not call or call.is_reading:
            with Watch(None):
                return method(self, *args, **kwargs)
        call.is_reading = True
        try:
            if name == "close":
                peek_at_error(call, self)
                call.ended()
            with Watch(call):
                data = method(self, *args, **kwargs)
            call.received(data or b"")
            if is_used_up(self):
                call.ended()
            return data
        finally:
            call.is_reading = False

    return read


def tapped_chunks(method: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(method)
    def read_chunked(self: Any, *args: Any, **kwargs: Any) -> Iterator[bytes]:
        with Watch(READERS.get(self)) as call:
            if not call:
                yield from method(self, *args, **kwargs)
                return
            # It closes the response before it raises, and that is not the end of an answer.
            call.is_reading = True
            for chunk in method(self, *args, **kwargs):
                call.received(chunk)
                yield chunk
            call.ended()

    return read_chunked


@harmless
def is_used_up(response: Any) -> bool:
    has_more = getattr(getattr(response, "_decoder", None), "has_unconsumed_tail", False)
    return response.isclosed() and not has_more and not len(getattr(response, "_decoded_buffer", b""))


@harmless
def peek_at_error(call: Call, response: Any) -> None:
    """urllib raises an error without reading its body. The caller is done with it, and what has arrived tells why."""
    if call.record["status"] >= 400 and not call.head:
        response.fp.raw._sock.setblocking(False)
        call.received(response.fp.peek())


def is_connection(kind: type) -> bool:
    """vcrpy replays through a subclass."""
    modules = {base.__module__.partition(".")[0] for base in kind.__mro__}
    return "http" in modules and "vcr" not in modules


def watch_urllib3(pools: ModuleType) -> None:
    """requests and botocore."""
    make_request = pools.HTTPConnectionPool._make_request

    @wraps(make_request)
    def _make_request(self: Any, conn: Any, method: str, url: str, *args: Any, **kwargs: Any) -> Any:
        def describe() -> Request | None:
            whole = f"{self.scheme}://{self.host}:{self.port or ''}{url}" if url.startswith("/") else url
            return (method, whole, kwargs.get("headers"), kwargs.get("body")) if is_connection(type(conn)) else None

        with Watch(begin(describe)) as call:
            response = make_request(self, conn, method, url, *args, **kwargs)
        if call:
            follow_reads(call, response)
        return response

    pools.HTTPConnectionPool._make_request = _make_request


def watch_urllib(urllib: ModuleType) -> None:
    open_request = urllib.AbstractHTTPHandler.do_open

    @wraps(open_request)
    def do_open(self: Any, http_class: Any, req: Any, **kwargs: Any) -> Any:
        def describe() -> Request | None:
            return (req.get_method(), req.full_url, req.header_items(), req.data) if is_connection(http_class) else None

        with Watch(begin(describe)) as call:
            response = open_request(self, http_class, req, **kwargs)
        if call:
            follow_reads(call, response)
        return response

    urllib.AbstractHTTPHandler.do_open = do_open


def watch_aiohttp(aiohttp: ModuleType) -> None:
    """LiteLLM's async calls. aiohttp pushes a body into its reader as it arrives, already unpacked."""
    reader, send = aiohttp.StreamReader, aiohttp.ClientSession._request
    calls: dict[Any, Call] = {}

    def tap(name: str, heed: Callable[..., None], is_last: bool) -> None:
        method = getattr(reader, name)

        @wraps(method)
        def tapped(self: Any, *args: Any, **kwargs: Any) -> Any:
            call = calls.pop(self, None) if is_last else calls.get(self)
            if call:
                heed(call, *args[:1])
            return method(self, *args, **kwargs)

        setattr(reader, name, tapped)

    @harmless
    def follow(call: Call, response: Any) -> None:
        content = response.content
        call.responded(response.status, response.headers)
        call.received(b"".join(getattr(content, "_buffer", ())))
        if content.exception():
            call.failed(content.exception())
        elif content.is_eof():
            call.ended()
        else:
            calls[content] = call

    @wraps(send)
    async def _request(self: Any, method: str, str_or_url: Any, **kwargs: Any) -> Any:
        def describe() -> Request:
            headers = {**by_name(self.headers), **by_name(kwargs.get("headers"))}
            return method, str(self._build_url(str_or_url)), headers, kwargs.get("json") or kwargs.get("data")

        with Watch(begin(describe)) as call:
            try:
                response = await send(self, method, str_or_url, **kwargs)
            except aiohttp.ClientResponseError as error:
                # Under raise_for_status the body is gone.
                if call and error.status:
                    call.responded(error.status, error.headers)
                raise
        if call:
            follow(call, response)
        return response

    tap("feed_data", Call.received, False)
    tap("feed_eof", Call.ended, True)
    tap("set_exception", Call.failed, True)
    aiohttp.ClientSession._request = _request


WATCHERS = {
    "httpcore": watch_httpcore,
    "httpcore2": watch_httpcore,
    "urllib3.connectionpool": watch_urllib3,
    "urllib.request": watch_urllib,
    "aiohttp": watch_aiohttp,
}


def attach(module: ModuleType, options: dict[str, Any], write: Callable[[dict[str, object]], None]) -> None:
    OPTIONS.update(options, write=write)
    WATCHERS[module.__name__](module)
