"""A game as one program: the statements that the learner ran, and that the game needs."""
