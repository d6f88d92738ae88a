"""Build the static site, and serve a built one."""
