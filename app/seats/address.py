"""Where the server listens."""

import errno
import os
import socket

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


def is_gone(refusal: Refusal) -> bool:
    """Whether `listen` refused because the computer has no such address."""
    return getattr(refusal.__cause__, "errno", None) == errno.EADDRNOTAVAIL


def origin(host: str, port: int) -> str:
    """What each link begins with."""
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
