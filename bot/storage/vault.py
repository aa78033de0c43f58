"""Encryption at rest: text is sealed, and ids are replaced by keyed pseudonyms."""

import hmac
import json
import os
import secrets
from typing import Any

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from bot.settings import Settings
from bot.storage import Storage
from bot.storage.disk import whole_file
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
    if vault := await existing_vault(settings, storage):
        return vault
    vault = Vault(_key(settings, may_create=True))
    await storage.upkeep.bind_key(vault.derive("fingerprint"))
    return vault


async def existing_vault(settings: Settings, storage: Storage) -> Vault | None:
    """None for a database that has no key yet. Makes and writes nothing."""
    expected = await storage.upkeep.key_fingerprint()
    if expected is None:
        return None
    vault = Vault(_key(settings, may_create=False))
    if expected != vault.derive("fingerprint"):
        origin = "SARANGSHO_KEY" if settings.key else settings.key_file
        raise _key_error(f"The key in {origin} is not the one that encrypted the data", settings)
    return vault


def check_key_place(settings: Settings) -> None:
    path = settings.key_file
    if not settings.key and path.resolve().is_relative_to(settings.data_dir.resolve()):
        raise SetupError(
            f"The key file {path} is inside the data folder, so a copy of the folder would "
            "reveal everything. Set SARANGSHO_KEY_FILE to a path outside it."
        )


def _key(settings: Settings, *, may_create: bool) -> str:
    if settings.key:
        return settings.key.get_secret_value().strip()
    check_key_place(settings)
    path = settings.key_file
    if not path.exists():
        if not may_create:
            raise _key_error(f"The key file {path} is missing", settings)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with whole_file(path) as draft:
            draft.write_text(secrets.token_urlsafe(32) + "\n", encoding="utf-8")
    key = path.read_text(encoding="utf-8", errors="replace")
    if not key.strip():
        raise _key_error(f"The key file {path} is empty", settings)
    return key.strip()


def _key_error(fault: str, settings: Settings) -> SetupError:
    return SetupError(
        f"{fault}. Give the right key in SARANGSHO_KEY or SARANGSHO_KEY_FILE. If it is gone, "
        f"start afresh: move or delete {settings.data_dir}, which loses the ratings and settings."
    )
