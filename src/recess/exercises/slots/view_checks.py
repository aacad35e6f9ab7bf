"""The checks of CircleView. Each has it draw the three shades of a colour, and measures them."""

from math import dist, hypot

from objects import circle_of_each_look, keep_their_spelling, look_of
from rules import COLORS, LOOKS, SHADES
from sightings import INNER, SLACK, round_pieces, round_shapes, sightings_in

from recess import canvas
from recess.check.tools import fail, inside, region_of, watch

BOX = (200, 400, 240, 240)  # each is a centre, a width and a height
SQUARE, WIDE, TALL = (90, 610, 100, 100), (215, 130, 300, 100), (310, 450, 100, 260)
BOXES = (BOX, SQUARE, WIDE, TALL, (190, 340, 320, 380))
MOST_DRIFT = 1.25  # in the radius's share of its box, which leaves room for a fixed margin
MUST_HAVE = {"outlined": "only a rim", "striped": "stripes", "filled": "a solid inside"}
OTHER_WORDS = {"empty": "outlined", "hollow": "outlined", "full": "filled", "solid": "filled"}


def size_and_place(answer):
    """The circle is round, centred, inside its box and in proportion to it."""
    circles = their_circles(answer)
    threes = [draw_shades(answer, circles, "red", box) for box in BOXES]
    for shade in SHADES:
        drawings = [three[shade].fitting() for three in threes]
        _, square, wide, tall, _ = drawings
        for oblong in (wide, tall):
            must_be_in_proportion(square, oblong, 1 + SLACK / square.circle.disc.radius)
        drawings.sort(key=Drawing.share_of_box)
        must_be_in_proportion(drawings[0], drawings[-1], MOST_DRIFT)


def shades(answer):
    """An outlined circle is empty, a striped one has stripes, and a filled one is full."""
    circles = their_circles(answer)
    for color in COLORS:
        three = draw_shades(answer, circles, color, BOX)
        for shade, drawing in three.items():
            seen = drawing.fitting().circle.shade
            if shade != seen and shade not in shades_added(drawing, three["outlined"]):
                how = f"looks {seen}" if seen else "is only partly filled in"
                drawing.fail(f"drew one that {how}, but it must have {MUST_HAVE[shade]}")
        filled = three.pop("filled")
        for shade, drawing in three.items():  # a rim in a second ink is not enough
            if len(filled.circle.inks) == 1 and drawing.is_solid_like(filled):
                drawing.fail(f"drew one that looks filled, but it must have {MUST_HAVE[shade]}")


def neighbours(answer):
    """A view can be used again, and leaves other views alone."""
    circles, left, right = their_circles(answer), (100, 400, 160, 160), (300, 400, 160, 160)

    def scene():
        view, neighbour = answer.CircleView(*left), answer.CircleView(*right)
        view.draw(circles["outlined blue"])
        canvas.clear()
        view.draw(circles["filled red"])
        neighbour.draw(circles["filled red"])

    alone = draw_shades(answer, circles, "red", left)["filled"].fitting()
    later = Drawing(left, "filled", "red", watch(scene).picture, {alone.circle.disc: set()})
    if not later.is_solid_like(alone):
        advice = "let draw change nothing in self, and keep each view to its own box"
        later.fail(f"lost it after an earlier circle, with a second view beside it: {advice}")


def hues(answer):
    """Each circle is in its own colour."""
    circles = their_circles(answer)
    for color in COLORS:
        if color not in look_of(circles[f"filled {color}"]):
            continue  # their Circle has another colour in its place, and has paid for that
        for shade, drawing in draw_shades(answer, circles, color, BOX).items():
            seen = {each.hue for each in drawing.sightings if each.shade == shade}
            if color not in seen:
                other = next((f" but {hue}" for hue in COLORS if hue in seen), "")
                drawing.fail(f"drew one that is not {color}{other}: use its colour", looks=True)


def stripes(answer):
    """The stripes stay in the circle."""
    circles = their_circles(answer)
    for color, box in zip(COLORS * 2, BOXES, strict=False):
        three = draw_shades(answer, circles, color, box)
        if three["striped"].circle and (stray := stray_stripes(three)):
            problem = "let a stripe stick out of it: end each stripe at the rim"
            end = stray.pieces[0].box
            three["striped"].fail(problem, (end.x, end.y), looks=True)


class Drawing:
    """What a view drew for one circle. `discs` are where to seek one that has no round edge."""

    def __init__(self, box, shade, color, picture, discs):
        self.box, self.look, self.picture = box, f"{shade} {color}", picture
        self.sightings = sightings_in(picture, round_shapes(picture))
        if not any(each.look == self.look for each in self.sightings):
            self.sightings += sightings_in(picture, round_pieces(picture) or discs)

        def merit(each):  # the circle, and not a card or a frame
            return each.hue == color, bool(each.hue), each.shade == shade, each.likelihood

        self.circle = max(self.sightings, key=merit, default=None)

    def share_of_box(self):
        return self.circle.disc.radius / min(self.box[2:])

    def is_solid_like(self, filled):
        """Whether it has the inks of that filled circle, all over the inside of it."""
        x, y, radius = filled.circle.disc
        solid = region_of(filled.picture, *filled.circle.inks).within(x, y, INNER * radius)
        return not solid - region_of(self.picture, *filled.circle.inks)

    def misfit(self):
        """What is wrong with its form, place or size, in words, or None."""
        if not self.circle:
            return "drew nothing round that can be seen: use one radius, from the shorter side"
        (x, y, width, height), disc = self.box, self.circle.disc
        most = min(width, height) // 2
        if dist((disc.x, disc.y), (x, y)) > SLACK + disc.radius / 50:
            return f"centred it on ({disc.x:.0f}, {disc.y:.0f}), not on ({x}, {y})"
        if disc.radius > most + SLACK:
            return f"gave it a radius of {disc.radius:.0f}, but at most {most} fits in the box"
        return None

    def fitting(self):
        """Itself, if it fits. If not, the check ends."""
        if problem := self.misfit():
            self.fail(problem)
        return self

    def fail(self, problem, place=None, looks=False):
        circle = f"{'an' if self.look[0] == 'o' else 'a'} {self.look} circle"
        message = f"CircleView{self.box}, given {circle}, {problem}"
        fail(message, self.picture, place=place, looks=looks, box=self.box)


def their_circles(answer):
    """One of their own Circles for each look. A slip in a word is Circle's, and not the view's."""
    keep_their_spelling(answer)
    found = inside(circle_of_each_look, answer)
    meanings = {word: OTHER_WORDS.get(word, word) for word in " ".join(found).split()}
    odd = [word for word in meanings if meanings[word] not in COLORS + SHADES]
    missing = [word for word in COLORS + SHADES if word not in meanings.values()]
    if len(odd) == len(missing) == 1:
        meanings[odd[0]] = missing[0]
    circles = {" ".join(map(meanings.get, look.split())): found[look] for look in found}
    for look in LOOKS:
        assert look in circles, f"No Circle was ever {look}, so none was drawn: mend Circle first"
    return circles


def draw_shades(answer, circles, color, box):
    """A drawing for each shade. Stripes with no rim are sought where the filled circle is."""
    view_class = answer.CircleView

    def draw(shade, discs):
        seen = watch(lambda: view_class(*box).draw(circles[f"{shade} {color}"]))
        return Drawing(box, shade, color, seen.picture, discs)

    outlined, filled = draw("outlined", {}), draw("filled", {})
    striped = draw("striped", {filled.circle.disc: set()} if filled.circle else {})
    return {"outlined": outlined, "filled": filled, "striped": striped}


def shades_added(drawing, outlined):
    """The shades that it has and the outlined one lacks, in any ink: a hue is charged apart."""
    discs = {each.disc: set() for each in drawing.sightings}
    plain = [(each.inks, each.shade) for each in sightings_in(outlined.picture, discs)]
    return {each.shade for each in drawing.sightings if (each.inks, each.shade) not in plain}


def must_be_in_proportion(one, other, most):
    small, large = sorted([one.share_of_box(), other.share_of_box()])
    if large > small * most:
        other.fail(
            f"gave it a radius of {other.circle.disc.radius:.0f}, and "
            f"{one.circle.disc.radius:.0f} in a box of {one.box[2]} by {one.box[3]}: "
            "make the radius a fixed share of the shorter side"
        )


def stray_stripes(three):
    """The region where stripes pass the rim by more than half their thickness."""
    (x, y, radius), inks = three["striped"].circle.disc, three["striped"].circle.inks
    ink = region_of(three["striped"].picture, *inks)
    outside = ink - ink.within(x, y, radius + SLACK) - region_of(three["outlined"].picture, *inks)
    bands = ink.within(x, y, INNER * radius).pieces if outside else []
    thickness = max((each.area / hypot(*each.box[2:]) for each in bands), default=0)
    return outside - outside.within(x, y, radius + thickness / 2 + SLACK)
