"""A side-scroller made of objects, with the learner's own art."""
