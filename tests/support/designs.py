"""Level files that are quick to play."""

HALL = 'format = 1\ngame = "stealth"\nname = "Hall"\nmap = """\n#S....E#\n"""\n'

# One heart, so that every robot counts.
YARD = '''# A yard with a shed in it.
format = 1
game = "stealth"
name = "Yard"  # working title
time_limit = 15
map = """
###########
#S........#
#...###...#
#...###...#
#........E#
###########
"""

[spawns]  # the first is the guard
spider = [[7, 1], [6, 4]]
shock = [[8, 3]]

[difficulty.classic]
spider = [1, 1, 2, 2]  # enough?
shock = [1, 1, 1, 1]

[difficulty.empty]

[rules]
hearts = 1
'''
