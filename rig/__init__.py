"""What the tests, scripts and benchmarks share: a real JupyterLab, and a browser to drive it."""
