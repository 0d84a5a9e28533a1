"""Finds the sentences to translate, keeps the catalogs, and translates the text of a lesson."""
