"""Settings, read from the environment. The library reads its own."""

from pathlib import Path
from typing import Annotated, Self

import platformdirs
from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from summarizer.errors import SetupError

PREFIX = "SARANGSHO_"
TOKEN_SETTING = "TELEGRAM_BOT_TOKEN"
LANGUAGES = ("bn", "en")


def _split_at_commas(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, str_strip_whitespace=True
    )

    token: SecretStr | None = Field(default=None, validation_alias=TOKEN_SETTING)
    # On macOS and Windows these two platform folders are one, hence the subfolder.
    data_dir: Path = Field(
        default_factory=lambda: platformdirs.user_data_path("sarangsho", False) / "data"
    )
    key_file: Path = Field(
        default_factory=lambda: platformdirs.user_config_path("sarangsho", False) / "secret.key"
    )
    key: SecretStr | None = Field(default=None, min_length=32)
    api_url: str = Field(default="https://api.telegram.org", pattern=r"^https?://[^/\s]+\S*$")
    api_proxy: str | None = Field(default=None, pattern=r"^https?://\S+$", repr=False)
    allowed_ids: Annotated[frozenset[int], NoDecode, BeforeValidator(_split_at_commas)] = (
        frozenset()
    )
    catalogue: Path | None = None
    operator_chat_id: int | None = None
    flood_limiter: bool = True
    rate_limits: bool = True
    webhook_url: str | None = Field(default=None, pattern=r"^https?://\S+$")
    webhook_listen: str = "127.0.0.1"
    webhook_port: int = Field(default=8080, ge=1, le=65535)
    webhook_secret: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_-]{16,256}$", repr=False)

    @classmethod
    def from_environment(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            # Pydantic's own message quotes the value, which may be a secret.
            fault = error.errors()[0]
            name = PREFIX + str(fault["loc"][0]).upper()
            raise SetupError(f"{name} is not valid: {fault['msg']}.") from None

    @property
    def database_path(self) -> Path:
        return self.data_dir / "sarangsho.sqlite3"

    @property
    def heartbeat_path(self) -> Path:
        return self.data_dir / "heartbeat"

    @property
    def lock_path(self) -> Path:
        return self.data_dir / "bot.lock"

    def require_token(self) -> str:
        if self.token is None:
            raise SetupError(f"Set {TOKEN_SETTING} to the token that @BotFather gave you.")
        return self.token.get_secret_value().strip()
