"""Builds the trained files and fits weights. Summarizing never imports this."""
