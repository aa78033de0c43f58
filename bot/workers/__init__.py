"""Processes for work whose cost a sender controls, each job with a deadline and a memory cap."""
