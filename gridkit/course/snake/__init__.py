"""Lesson 1: Snake."""
