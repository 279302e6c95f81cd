"""Drafting signatures."""
