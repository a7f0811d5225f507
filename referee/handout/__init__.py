"""The report on a rulebook that an editor hands to its author."""
