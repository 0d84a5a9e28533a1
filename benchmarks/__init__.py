"""Run from the repository's top: python -m benchmarks.speed, benchmarks.hub or benchmarks.soak"""
