"""The rule as a pure function: no address here is ever connected to."""

from ipaddress import ip_network

import pytest

from summarizer.articles.web.addresses import is_allowed

PUBLIC = ["93.184.215.14", "2606:2800::1", "::ffff:93.184.215.14", "64:ff9b::93.184.215.14"]
NOT_PUBLIC = """
    127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.0.9 198.18.0.1
    192.88.99.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fec0::1
    ff0e::1 ::ffff:127.0.0.1 ::ffff:0:10.0.0.1 ::10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1
    2002:7f00:1:: 2001::1 2001:db8::1 localhost 2130706433 0x7f.1
"""


@pytest.mark.parametrize("host", PUBLIC)
def test_public_address_on_web_ports_only(host):
    assert [port for port in (22, 80, 443, 6379, 8080) if is_allowed(host, port)] == [80, 443]


@pytest.mark.parametrize("host", NOT_PUBLIC.split())
def test_address_that_is_not_public(host):
    assert not is_allowed(host, 443)


def test_allowed_network_on_any_port():
    allowed = [ip_network("10.1.0.0/16"), ip_network("fd00::/8")]
    assert all(
        is_allowed(host, 8080, allowed) for host in ("10.1.2.3", "::ffff:10.1.2.3", "fd00::1")
    )
    assert not is_allowed("10.2.0.1", 80, allowed)
