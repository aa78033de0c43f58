"""Rich messages, which python-telegram-bot passes on as raw JSON."""

from bot.caps import MAX_RICH_MESSAGE_DEPTH

# The fields that hold a node's words, in reading order. Captions and credits are not the article.
_PARTS = ("summary", "text", "alternative_text", "expression", "blocks", "items", "cells")
_BLOCKS_OF_TEXT = ("paragraph", "heading", "pre", "footer", "pullquote", "details")


def flatten(message: object) -> tuple[str, list[tuple[str, str]]]:
    """The plain text, one block a line, and each link as its address and its label."""
    links: list[tuple[str, str]] = []
    lines = _text(message, links, 0).splitlines()
    text = "\n".join(line.strip() for line in lines if line.strip())
    # A post that is only a picture has nothing but its caption.
    return text or "\n".join(_captions(message, links)), links


def _text(node: object, links: list[tuple[str, str]], depth: int) -> str:
    if isinstance(node, str):
        return node
    if depth > MAX_RICH_MESSAGE_DEPTH:
        return ""
    if isinstance(node, list):
        return "".join(_text(child, links, depth + 1) for child in node)
    if not isinstance(node, dict):
        return ""
    text = "\n".join(_text(node[part], links, depth + 1) for part in _PARTS if part in node)
    kind = node.get("type")
    if kind == "url" and isinstance(node.get("url"), str):
        links.append((node["url"], text))
    is_cell = kind is None
    return f"\n{text}\n" if is_cell or kind in _BLOCKS_OF_TEXT else text


def _captions(message: object, links: list[tuple[str, str]]) -> list[str]:
    blocks = message.get("blocks") if isinstance(message, dict) else None
    if not isinstance(blocks, list):
        return []
    captions = [block.get("caption") for block in blocks if isinstance(block, dict)]
    return [text for caption in captions if (text := _text(caption, links, 0).strip())]
