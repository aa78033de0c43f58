"""A regular package, or the stray `tests` package that bnlp installs would hide this one."""
