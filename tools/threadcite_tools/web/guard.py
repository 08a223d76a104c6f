"""Keeps page reading away from the operator's own network."""

import socket
from collections.abc import Awaitable, Callable, Iterable, Sequence
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from yarl import URL

from threadcite import ToolError
from threadcite_tools.threads import in_own_thread

Resolver = Callable[[str], Awaitable[Sequence[str]]]

_GLOBAL_UNICAST = IPv6Network("2000::/3")
_NAT64 = IPv6Network("64:ff9b::/96")
_AZURE_HOST = IPv4Address("168.63.129.16")  # Public by its number, but every Azure machine's way to its host.
_REFUSAL = "is a private address, which is not read unless the operator lists it in THREADCITE_PRIVATE_HOSTS."


def as_address(host: str) -> IPv4Address | IPv6Address | None:
    """Return the IP address that a host spells out, as `0x7f.1` and `2130706433` do too, or None for a name."""
    try:
        return ip_address(host if ":" in host else socket.inet_aton(host.rstrip(".")))
    except (OSError, ValueError):
        return None


def is_public(host: str) -> bool:
    """Return whether the host is a public IP address. An IPv6 address that carries an IPv4 one is judged by that."""
    address = as_address(host)
    if isinstance(address, IPv6Address):
        carried = IPv4Address(address.packed[-4:]) if address in _NAT64 else address.ipv4_mapped or address.sixtofour
        if carried is None:
            return address in _GLOBAL_UNICAST and address.is_global
        address = carried
    return address is not None and address.is_global and not address.is_multicast and address != _AZURE_HOST


async def system_resolver(host: str) -> list[str]:
    found = await in_own_thread(lambda: socket.getaddrinfo(host, None, type=socket.SOCK_STREAM))
    return [str(address[0]) for *_, address in found]


class AddressGuard:
    """Refuses hosts with a private address, except those that the operator lists."""

    def __init__(self, private_hosts: Iterable[str], resolver: Resolver) -> None:
        if isinstance(private_hosts, str):  # Each of its characters would be taken for a host.
            raise ValueError("private_hosts takes a list of hosts, not a string.")
        self._allowed = {_allowed_host(host.strip()) for host in private_hosts}
        self._resolver = resolver

    def check_literal(self, host: str) -> None:
        """Refuse a private host that is written as an IP address, since such a host never comes to `resolve`."""
        if ":" in host or as_address(host) is not None:
            self._check(host, [host])

    async def resolve(self, host: str) -> Sequence[str]:
        """Look the name up, check its addresses, and return them to be connected to.

        Nothing looks the name up again, so a second answer cannot replace them.
        """
        addresses = await self._resolver(host)
        self._check(host, addresses)
        return addresses

    def _check(self, host: str, addresses: Sequence[str]) -> None:
        if host.rstrip(".") not in self._allowed and not all(map(is_public, addresses)):
            raise ToolError(f"{host} {_REFUSAL}")


def _allowed_host(entry: str) -> str:
    """Return a listed host in the form that a request has it: lower case, and punycode."""
    try:
        return (URL.build(host=entry.strip("[]")).raw_host or "").rstrip(".")
    except ValueError:
        raise ValueError("THREADCITE_PRIVATE_HOSTS takes host names or addresses, without scheme or port.") from None
