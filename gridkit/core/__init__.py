"""The game engine: state, hooks, history, and a frame as data. It needs no browser."""
