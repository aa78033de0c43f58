"""Encryption at rest: text is sealed, and ids are replaced by keyed pseudonyms."""

import hmac
import json
import os
import secrets
import tempfile
from pathlib import Path
from typing import Any

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from bot.settings import Settings
from bot.storage import Storage
from summarizer.errors import SetupError

NONCE_BYTES = 12
PSEUDONYM_BYTES = 16


class Vault:
    def __init__(self, key: str) -> None:
        self._key = key.encode()
        self._cipher = AESGCM(self.derive("sealing"))
        self._naming_key = self.derive("naming")

    def derive(self, purpose: str) -> bytes:
        return hmac.digest(self._key, purpose.encode(), "sha256")

    def pseudonym(self, value: object) -> bytes:
        """The same for the same JSON value, and meaningless without the key."""
        return hmac.digest(self._naming_key, _encode(value), "sha256")[:PSEUDONYM_BYTES]

    def seal(self, value: object) -> bytes:
        nonce = os.urandom(NONCE_BYTES)
        return nonce + self._cipher.encrypt(nonce, _encode(value), None)

    def unseal(self, sealed: bytes) -> Any:  # noqa: ANN401
        return json.loads(self._cipher.decrypt(sealed[:NONCE_BYTES], sealed[NONCE_BYTES:], None))


def _encode(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, sort_keys=True, default=str)
    return text.encode(errors="surrogatepass")


async def open_vault(settings: Settings, storage: Storage) -> Vault:
    """The vault for this database. A new database gets a new key, unless there is one."""
    expected = await storage.upkeep.key_fingerprint()
    if settings.key:
        key, origin = settings.key.get_secret_value(), "SARANGSHO_KEY"
    else:
        key, origin = _key_from_file(settings, may_create=expected is None), str(settings.key_file)
    vault = Vault(key.strip())
    fingerprint = vault.derive("fingerprint")
    if expected is None:
        await storage.upkeep.bind_key(fingerprint)
    elif expected != fingerprint:
        raise _key_error(f"The key in {origin} is not the one that encrypted the data", settings)
    return vault


def _key_from_file(settings: Settings, *, may_create: bool) -> str:
    path = settings.key_file
    if path.resolve().is_relative_to(settings.data_dir.resolve()):
        raise SetupError(
            f"The key file {path} is inside the data folder, so a copy of the folder would "
            "reveal everything. Set SARANGSHO_KEY_FILE to a path outside it."
        )
    if not path.exists():
        if not may_create:
            raise _key_error(f"The key file {path} is missing", settings)
        _create_key(path)
    key = path.read_text(encoding="utf-8", errors="replace")
    if not key.strip():
        raise _key_error(f"The key file {path} is empty", settings)
    return key


def _create_key(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Renaming a private, finished file means that a crash never leaves half a key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(secrets.token_urlsafe(32) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).rename(path)


def _key_error(fault: str, settings: Settings) -> SetupError:
    return SetupError(
        f"{fault}. Give the right key in SARANGSHO_KEY or SARANGSHO_KEY_FILE. If it is gone, "
        f"start afresh: move or delete {settings.data_dir}, which loses the ratings and settings."
    )
