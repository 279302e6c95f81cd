"""Bytes, lines and untrusted text."""
