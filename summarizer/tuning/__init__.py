"""Readers' feedback as numbers in; weights and a verdict out. Summarizing never imports this."""
