"""Bangla text: its spelling variants, sentences, quotations, words and stems."""
