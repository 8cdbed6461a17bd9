"""Pictures and terrain are kept once, under the hash of their bytes."""

import hashlib


def blob_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest() if data else ""
