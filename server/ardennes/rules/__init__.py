"""The game itself: pure, with no I/O, clock or ambient randomness. One rule topic a module.

A function that takes a `view` may be given one side's knowledge, and so can be used for previews
and refusals. A function that takes a `play` changes the true position.
"""
