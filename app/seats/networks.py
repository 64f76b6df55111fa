"""This computer's addresses, ranked by how likely a phone is to reach them. Nothing is sent to find out."""

import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

_VIRTUAL_ADAPTER = re.compile(
    # Linux and macOS give an adapter a short name, and Windows its driver's description.
    r"^(br-|bridge\d|cni|docker|flannel|ham|incus|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|feth"
    r"|virbr|vboxnet|vmnet|vnic|wg|zt)"
    r"|anyconnect|hamachi|hyper-v|mullvad|nordlynx|proton|tailscale|tunnel|virtual|vmware|vpn|wintun"
    r"|wireguard|zerotier",
    re.IGNORECASE,
)
_VIRTUAL_NETWORKS = [
    IPv4Network("192.168.56.0/24"),  # VirtualBox
    IPv4Network("192.168.122.0/24"),  # libvirt
    IPv4Network("172.17.0.0/16"),  # Docker
    IPv4Network("10.211.55.0/24"),  # Parallels
    IPv4Network("100.64.0.0/10"),  # Tailscale and other VPNs
]
_HOME_NETWORKS = [IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12")]
"""The commonest first."""


class OwnAddress(NamedTuple):
    host: str
    adapter: str = ""


def _rank(own: OwnAddress) -> tuple[bool, ...]:
    """Lower is likelier. An address that ends in 1 is of a network that this computer has made itself."""
    address = IPv4Address(own.host)
    return (
        bool(_VIRTUAL_ADAPTER.search(own.adapter)),
        any(address in network for network in _VIRTUAL_NETWORKS),
        own.host.endswith(".1"),
        *(address not in network for network in _HOME_NETWORKS),
    )


def own_addresses() -> list[OwnAddress]:
    """The IPv4 addresses that another device might reach, the likeliest first."""
    found = {
        ip.ip: OwnAddress(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
        if not IPv4Address(ip.ip).is_link_local
    }
    return sorted(found.values(), key=_rank)
