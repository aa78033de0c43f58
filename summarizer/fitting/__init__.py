"""Weights from human extracts or readers' feedback. Summarizing never imports this."""
