"""What tests in several folders share: real servers and a real browser."""
