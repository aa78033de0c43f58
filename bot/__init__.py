"""The Telegram bot and the `sarangsho` command."""
