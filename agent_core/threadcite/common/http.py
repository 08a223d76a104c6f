"""The HTTP clients that models, tools and platforms share, and the reading of proxy variables and `Retry-After`."""

import math
import ssl
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.request import getproxies, proxy_bypass

import httpx

from threadcite.common.redaction import keep_secret

if TYPE_CHECKING:
    from aiohttp import ClientSession


class UnusableProxy(ValueError):
    """A proxy variable names a kind of proxy, such as SOCKS, that the HTTP clients cannot use."""

    def __init__(self, variable: str, scheme: str) -> None:
        super().__init__(
            f"A {scheme} proxy cannot be used: unset {variable}, and set HTTPS_PROXY to an http:// one if you need it."
        )


def check_proxies() -> None:
    """Raise `UnusableProxy` for a variable that httpx would crash on, whether or not a request would use it."""
    for name, proxy in getproxies().items():
        if name in ("http", "https", "all"):
            _proxy_url(name, proxy)


def _proxy_url(name: str, proxy: str) -> httpx.URL:
    url = httpx.URL(proxy if "://" in proxy else f"http://{proxy}")
    if url.scheme not in ("http", "https"):
        raise UnusableProxy(f"{name.upper()}_PROXY", url.scheme)
    return url


def http_client(**options: Any) -> httpx.AsyncClient:
    """Return an httpx client with these options. It runs on aiohttp, as httpx's own pool slows as it grows."""
    from httpx_aiohttp import HttpxAiohttpClient  # aiohttp is slow to import

    check_proxies()
    options.setdefault("limits", httpx.Limits(max_connections=None))
    return HttpxAiohttpClient(verify=_certificates(), **options)


def http_session(url: str) -> "ClientSession":
    """Return a plain aiohttp session for `url`'s host, through the proxy that the environment names for it.

    It suits a host that gets several calls for every answer, since httpx's layer costs CPU on each.
    """
    import aiohttp

    target, proxies = httpx.URL(url), getproxies()  # `trust_env` would read them again, in a thread, for every call.
    name = target.scheme if target.scheme in proxies else "all"
    via = _proxy_url(name, proxies[name]) if name in proxies and not proxy_bypass(target.netloc.decode()) else None
    if via and via.password:  # aiohttp's errors quote the address.
        keep_secret(via.userinfo.decode())
        keep_secret(via.password)
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0, ssl=_certificates()),
        cookie_jar=aiohttp.DummyCookieJar(),
        proxy=str(via) if via else None,
    )


@cache
def _certificates() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The seconds that a response asks us to wait, whether it gives a number or a date."""
    value = httpx.Headers(headers).get("retry-after", "")
    try:
        seconds = float(value)
    except ValueError:
        try:
            moment = parsedate_to_datetime(value)
        except (ValueError, OverflowError):
            return None
        seconds = (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()
    return max(seconds, 0) if math.isfinite(seconds) else None
