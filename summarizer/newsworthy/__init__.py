"""Whether a text is news, or a page on which its owner sells, recruits or describes itself."""

from summarizer.articles import Article
from summarizer.text.sentences import split_sentences
from summarizer.text.words import tokenize_typed


def is_news(article: Article) -> bool:
    sentences = [tokenize_typed(sentence) for sentence in split_sentences(article.text)]
    addressed = sum(any(word.startswith("আপন") for word in words) for words in sentences)
    return addressed * 4 < len(sentences)
