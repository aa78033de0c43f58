"""From Telegram messages to what the reader wants summarized."""
