"""Classification is tested as a pure function. Whatever is fetched is the test's own server."""

import pytest

from tests.standins.web import WebServer, article, redirect
from tests.tools.results import asked, sources
from threadcite.toolkit import ToolError
from threadcite_tools.web import Web
from threadcite_tools.web.guard import is_public

NOT_PUBLIC = """
    127.0.0.1 127.0.0.1. 127.1 2130706433 0x7f000001 0x7f.1 0177.0.0.1 0 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1
    169.254.169.254 168.63.129.16 100.100.100.200 198.18.0.1 224.0.0.1 255.255.255.255
    :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:a9fe:a9fe ::ffff:100.64.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1::
    2001::1 fe80::1 fe80::1%eth0 fec0::1 fd00:ec2::254 ff02::1 not:an:address example.org
"""
PUBLIC = "93.184.216.34 172.32.0.1 2606:4700::1111 ::ffff:93.184.216.34 64:ff9b::93.184.216.34"


def test_private_addresses_are_known_in_every_spelling():
    assert [host for host in NOT_PUBLIC.split() if is_public(host)] == []
    assert [host for host in PUBLIC.split() if not is_public(host)] == []


@pytest.fixture
async def site():
    async with WebServer() as server:
        server.page("/secret", article("Payroll", "The payroll is 12,345 dollars a month, for the whole office."))
        yield server


async def loopback(host):
    return ["127.0.0.1"]


async def read(url, resolver=loopback, **options):
    with asked(links=frozenset([url])):
        return await Web("off", resolver=resolver, **options).read_page(url)


@pytest.mark.parametrize("host", ["127.0.0.1", "innocent.test"])
async def test_a_private_address_is_not_connected_to(site, host):
    with pytest.raises(ToolError, match="THREADCITE_PRIVATE_HOSTS"):
        await read(f"http://{host}:{site.port}/secret")
    assert not site.visits


@pytest.mark.parametrize("host", ["127.0.0.1", "other.test", "sub.wiki.test"])
async def test_each_redirect_is_checked(site, host):
    site.page("/go", redirect(f"http://{host}:{site.port}/secret"))
    with pytest.raises(ToolError, match="private address"):
        await read(f"http://wiki.test:{site.port}/go", private_hosts=["wiki.test"])
    assert [visit.path for visit in site.visits] == ["/go"]


@pytest.mark.parametrize("host", ["Wiki.Test", "wíki.test", "127.0.0.1"])
async def test_a_listed_host_is_read(site, host):
    [page] = await read(f"http://{host.lower()}:{site.port}/secret", private_hosts=[host])
    assert "12,345" in page.text


async def test_the_address_that_was_checked_is_the_one_connected_to(site):
    """The name is looked up once, so there is no second answer to rebind it with."""
    lookups = []

    async def resolver(host):
        lookups.append(host)
        return ["127.0.0.1"]

    await read(f"http://wiki.test:{site.port}/secret", resolver, private_hosts=["wiki.test"])
    assert lookups == ["wiki.test"]
    assert [visit.host for visit in site.visits] == [f"wiki.test:{site.port}"]


async def test_a_proxy_is_no_way_around(site, monkeypatch):
    async with WebServer() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        with pytest.raises(ToolError, match="private address"):
            await read(f"http://innocent.test:{site.port}/secret")
        assert not proxy.visits


async def test_search_results_are_guarded_too(site):
    site.result(f"{site.url}/secret")
    site.result(f"http://innocent.test:{site.port}/secret")
    found = sources(await Web(**site.options() | {"private_hosts": ()}, resolver=loopback).web_search("payroll"))
    assert [source.access for source in found] == ["snippet", "snippet"]
    assert not site.visits


def test_a_listed_host_with_a_scheme_is_a_mistake_in_the_settings():
    with pytest.raises(ValueError, match="THREADCITE_PRIVATE_HOSTS"):
        Web(private_hosts=["http://wiki.test:8080"])


def test_one_string_is_not_a_list_of_hosts():
    with pytest.raises(ValueError, match="not a string"):
        Web("off", private_hosts="wiki.test")
