"""What the tests and benchmarks share: a real JupyterLab, and a browser to drive it."""
