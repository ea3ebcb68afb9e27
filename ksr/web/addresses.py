"""Where the server listens. Listing the adapters sends nothing."""

import errno
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr

from ksr.errors import KsrError
from ksr.messages import web as msg
from ksr.spelling import shortened

_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""A home's Wi-Fi is most likely in the first."""
_NO_WAY_TO_PHONES = re.compile(
    r"^(lo\d*$|docker|br-|veth|virbr|lx[cd]br|incusbr|mpqemubr|podman|cni|flannel|cali|bridge\d|vboxnet|vmnet|vnic"
    r"|u?tun|tap|wg|ppp|ipsec|zt|feth|ham|gpd|nordlynx|proton)"
    r"|vpn|tunnel|wireguard|wintun|tailscale|zerotier|anyconnect|pangp|fortinet|hyper-v|virtualbox|vmware|loopback",
    re.IGNORECASE,
)
"""Container bridges, virtual machines and VPNs, as Linux, macOS and Windows name them."""
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan", re.IGNORECASE)
_SMALLEST_NETWORK = 30
"""A longer prefix is one end of a tunnel."""


class Listener(NamedTuple):
    socket: socket.socket
    host: str
    """As it stands in the address for the phones, with the port."""
    others: tuple[str, ...]
    """This computer's further addresses that phones might reach."""


def usable_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """The private addresses that a phone in the same room may reach, the likeliest first."""
    found = [
        (not _WIRELESS.search(adapter.nice_name), place, ip.ip)
        for adapter in adapters
        if not _NO_WAY_TO_PHONES.search(adapter.nice_name)
        for ip in adapter.ips
        if isinstance(ip.ip, str) and ip.network_prefix <= _SMALLEST_NETWORK
        for place, network in enumerate(_PRIVATE)
        if IPv4Address(ip.ip) in network
    ]
    return [address for *_, address in sorted(found)]


def listen(host: str | None, port: int) -> Listener:
    """On that address, or else on the likeliest private one."""
    usable = usable_addresses(ifaddr.get_adapters())
    if not (host or usable):
        raise KsrError(msg.NO_ADDRESS, field="host")
    host = (host or usable[0]).strip("[]").lower()
    try:
        listening = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:  # A name that cannot be encoded is a TypeError.
        if getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES):
            raise KsrError(msg.PORT_TAKEN(port=port), field="port") from None
        raise KsrError(msg.NOT_OUR_ADDRESS(host=shortened(host)), field="host") from None
    # asyncio sets this only on sockets of its own. Without it, each page waits 40 ms between its head and its body.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    bound, port = listening.getsockname()[:2]
    if bound in ("0.0.0.0", "::"):  # That is no address to scan.
        host = "[::1]" if bound == "::" else next(iter(usable), "127.0.0.1")
    elif ":" in host:
        host = f"[{host}]"
    return Listener(listening, host if port == 80 else f"{host}:{port}", tuple(each for each in usable if each != host))
