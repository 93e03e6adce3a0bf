"""What each audience knows, and the questions that a seat may ask of its own knowledge.

A view is built up from what its audience sees and is told. Nothing here copies the truth and then
deletes secrets.
"""
