"""Where the server listens, and the address by which phones find it."""

import errno
import os
import socket
from ipaddress import ip_address

from engine.core.refusal import Refusal

EVERYWHERE = "0.0.0.0"
USUAL_PORT = 8737


def listen(host: str, port: int) -> socket.socket:
    """May raise `Refusal`."""
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise Refusal("seats.port_in_use", port=port) from error
        cause = os.strerror(number) if number > 0 else str(error).partition(" (")[0]
        raise Refusal("seats.cannot_listen", text=f"{host}:{port}", cause=cause) from error


def likeliest(addresses: list[str]) -> str:
    """A home's network is nearly always 192.168, and containers take 172."""

    def rank(text: str) -> tuple[bool, ...]:
        address = ip_address(text)
        useless = address.is_loopback or address.is_link_local
        return useless, not text.startswith("192.168."), not text.startswith("10."), not address.is_private

    return min(addresses, key=rank, default="127.0.0.1")


def origin(listener: socket.socket) -> str:
    """What each link begins with."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified and ":" not in host:
        import ifaddr  # Only a server that listens everywhere has to choose.

        host = likeliest(
            [ip.ip for each in ifaddr.get_adapters() for ip in each.ips if isinstance(ip.ip, str)]
        )
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
