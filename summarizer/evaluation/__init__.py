"""ROUGE, baselines and reports. Summarizing never imports this."""
