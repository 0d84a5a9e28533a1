"""A game in a page: clock, input, painting and controls. Only this package imports widgets."""
