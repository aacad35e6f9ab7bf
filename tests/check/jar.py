"""A small exercise with a constant, a helper, two functions and a class."""

MODEL = '''from recess import canvas
RATE = 2
def times(a, b):
    return a * b
def double_up(number):
    """Twice it."""
    total = 0
    while total < times(number, RATE):
        total += 1
    return total
def quadruple(number):
    """Four times it."""
    return double_up(double_up(number))
class Jar:
    def __init__(self):
        self.coins = []
        self.put_in("penny")
    def put_in(self, coin):
        self.coins.append(coin)
    def count_all(self):
        return len(self.coins)
'''
TOML = """
[[procedure]]
name = "quadruple"
points = 30
calls = ["quadruple(3)"]
[[procedure]]
name = "double_up"
points = 20
calls = ["double_up(3)"]
[[procedure]]
name = "Jar.put_in"
points = 15
calls = ["j = Jar(); j.put_in(5); j.coins"]
[[procedure]]
name = "Jar"
points = 25
calls = ["Jar().count_all()"]
[[style]]
name = "loop"
points = 5
procedures = ["double_up"]
loop = "while"
[[style]]
name = "reuse"
points = 5
procedures = ["quadruple"]
calls = ["double_up"]
"""


def lost(result):
    return {e.name: e.max_points - e.points for e in result.parts if e.points != e.max_points}
