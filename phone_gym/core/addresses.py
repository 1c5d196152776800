"""Names a phone by its URL, however that is spelled."""

import hashlib
import ipaddress
from urllib.parse import urlsplit


def address_key(url: str) -> str:
    """Fit for a file name. `http://localhost:8100/` and `http://127.0.0.1:8100` give the same."""
    parts = urlsplit(url)
    if parts.hostname is None:
        return digest(url)
    port = parts.port or (443 if parts.scheme == "https" else 80)
    return digest(f"{_canonical_host(parts.hostname)}:{port}/{parts.path.strip('/')}")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _canonical_host(host: str) -> str:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.removesuffix(".")
    is_local = str(address) in ("127.0.0.1", "::1") or address.is_unspecified
    return "localhost" if is_local else str(address)
