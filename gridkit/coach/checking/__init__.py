"""Tries a learner's code on a step's cases, where it can change nothing real."""
