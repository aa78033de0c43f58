"""Telegram measures text in UTF-16 units: one for a Bangla letter, two for most emoji."""


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
