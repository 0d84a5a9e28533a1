"""A first game of the learner's own, after Snake."""
