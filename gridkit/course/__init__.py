"""The course: one package a lesson, whose PLAN holds its steps and pictures."""
