"""Panic Lab: the cards, the ring, the chase and the match."""
