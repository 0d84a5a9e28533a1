"""Finds the sentences to translate, and keeps and compiles the catalogs."""
