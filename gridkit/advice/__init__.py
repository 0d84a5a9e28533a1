"""Says what one of Python's errors means, in a beginner's words. Hooks and checks both use it."""
