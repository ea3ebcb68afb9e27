"""An aid as a reader of its PDF finds it."""

from dataclasses import dataclass
from io import BytesIO
from itertools import groupby, pairwise

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTCurve
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage

from ksr.aid.pdf.aid import render_aid
from ksr.checklists import checklist

UNPRINTABLE_EDGE = 24


@dataclass(frozen=True)
class Side:
    width: float
    height: float
    letters: list[LTChar]
    """In the order in which they were drawn, without spaces."""
    shapes: list[LTCurve]

    @property
    def text(self):
        return "".join(letter.get_text() for letter in self.letters)

    def has(self, text):
        return squeezed(text) in self.text

    def find(self, text):
        """The first letter of the text."""
        return self.letters[self.text.index(squeezed(text))]

    def shapes_around(self, letter):
        x, y = letter.x0 + 1, letter.y0 + letter.size / 2
        return [shape for shape in self.shapes if shape.x0 <= x <= shape.x1 and shape.y0 <= y <= shape.y1]

    def widest_blank(self):
        """The height of the tallest stripe across the page that holds no text."""
        return max(above - below for below, above in pairwise(sorted(letter.y0 for letter in self.letters)))


def squeezed(text):
    return "".join(text.split())


def printed(game, lang="en", paper="a4", **setting):
    """The aid and its sides, once they are known to be legible."""
    aid = render_aid(game, checklist(game, lang, **setting), paper)
    resources = PDFResourceManager()
    device = PDFPageAggregator(resources)
    sides = []
    for page in PDFPage.get_pages(BytesIO(aid.data)):
        PDFPageInterpreter(resources, device).process_page(page)
        layout = device.get_result()
        letters = [item for item in layout if isinstance(item, LTChar) and item.get_text().strip()]
        sides.append(Side(layout.width, layout.height, letters, [item for item in layout if isinstance(item, LTCurve)]))
        assert_legible(sides[-1])
    assert aid.pages == len(sides)
    return aid, sides


def assert_legible(side):
    assert min(letter.size for letter in side.letters) >= 9.999
    for item in (*side.letters, *side.shapes):
        assert UNPRINTABLE_EDGE <= item.x0 <= item.x1 <= side.width - UNPRINTABLE_EDGE
        assert UNPRINTABLE_EDGE <= item.y0 <= item.y1 <= side.height - UNPRINTABLE_EDGE
    runs = [run for _, letters in groupby(side.letters, lambda letter: letter.y0) for run in _runs(letters)]
    for number, (left, right, bottom, top) in enumerate(runs):
        assert not [r for r in runs[:number] if r[0] < right and left < r[1] and r[2] < top and bottom < r[3]]


def _runs(letters):
    """The boxes around letters that follow each other closely, a little smaller than they are."""
    runs = []
    for letter in letters:
        if runs and -1 < letter.x0 - runs[-1][1] < 6:
            runs[-1][1] = letter.x1 - 0.1
        else:
            runs.append([letter.x0, letter.x1 - 0.1, letter.y0 + 0.5, letter.y1 - 0.5])
    return runs
