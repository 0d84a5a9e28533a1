"""`gridkit new --from`: a lesson of the course, as files that a teacher can edit."""
