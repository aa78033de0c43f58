"""The address rule: where a link may lead."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

Network = IPv4Network | IPv6Network

_WEB_PORTS = (80, 443)
_NAT64 = IPv6Network("64:ff9b::/96")
_GLOBAL_UNICAST = IPv6Network("2000::/3")
# Not websites, though `is_global` says otherwise in some or all of the supported Pythons.
_NOT_PUBLIC = (
    IPv4Network("168.63.129.16/32"),  # Azure's platform services
    IPv4Network("192.0.0.0/24"),  # protocol assignments
    IPv4Network("192.88.99.0/24"),  # 6to4 relays
    IPv4Network("224.0.0.0/4"),  # multicast
    IPv6Network("2001::/23"),  # protocol assignments, Teredo among them
    IPv6Network("2002::/16"),  # 6to4, which tunnels to any IPv4 address
    IPv6Network("3fff::/20"),  # documentation
)


def is_allowed(host: str, port: int, allow_networks: Sequence[Network] = ()) -> bool:
    """Whether a numeric address is public and on a web port, or in a network that is allowed."""
    try:
        address = ip_address(host)
    except ValueError:
        return False
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if any(address in network for network in allow_networks):
        return True
    return port in _WEB_PORTS and _is_public(address)


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if address in _NAT64:
        return _is_public(IPv4Address(address.packed[-4:]))  # its last four bytes
    if isinstance(address, IPv6Address) and address not in _GLOBAL_UNICAST:
        return False
    return address.is_global and not any(address in network for network in _NOT_PUBLIC)
