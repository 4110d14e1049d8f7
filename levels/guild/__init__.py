"""Guild's dwellings: the shipped maps, and reading, writing and generating them."""
