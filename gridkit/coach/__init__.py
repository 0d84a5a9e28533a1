"""Checks, hints and worked answers. These are the names that a lesson's author needs."""

from gridkit.coach.plan import Case, Mistake, Plan, Step, Wrong, make_world

__all__ = ["Case", "Mistake", "Plan", "Step", "Wrong", "make_world"]
