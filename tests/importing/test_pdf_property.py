"""Every sentence that a generated PDF shows comes through, whatever its size, layer or wrapper, and no other does."""

import itertools
import random

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

FONTS = ("Helvetica", "Helvetica-Bold", "Times-Italic", "Courier")
WORDS = (
    ("Each sailor", "The harbour master", "A pilot", "Nobody but the cook", "The youngest guest"),
    ("takes", "pays", "hides", "trades"),
    ("2", "3", "7", "12", "40"),
    ("ropes", "Barrels", "lamps", "green Flags"),
    ("at dawn", "before the storm", "in the Old Port", "after every long voyage"),
)
CELL = (280, 120)


class Book:
    """Written object by object, since no library draws all of these."""

    def __init__(self):
        self.objects, self.forms, self.notes, self.pages = [""] * 3, [], [], []
        self.layers = {state: self.add(f"<</Type/OCG/Name({state})>>") for state in ("On", "Off")}
        self.profile = self.stream("no profile", "/N 4")

    def add(self, text):
        self.objects.append(text)
        return f"{len(self.objects)} 0 R"

    def stream(self, content, keys=""):
        return self.add(f"<<{keys}/Length {len(content)}>>\nstream\n{content}\nendstream")

    def form(self, content, keys="", box="-9 -9 999 999"):
        self.forms.append(self.stream(content, f"/Subtype/Form/BBox[{box}]/Resources 3 0 R{keys}"))
        return f"/X{len(self.forms) - 1} Do"

    def saved(self):
        fonts = "".join(f"/{name}<</Type/Font/Subtype/Type1/BaseFont/{name}>>" for name in FONTS)
        forms = "".join(f"/X{at} {form}" for at, form in enumerate(self.forms))
        on, off = self.layers.values()
        self.objects[:3] = (
            f"<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[{on} {off}]/D<</OFF[{off}]>>>>>>",
            f"<</Type/Pages/Count {len(self.pages)}/Kids[{' '.join(self.pages)}]>>",
            f"<</Font<<{fonts}>>/XObject<<{forms}>>/Properties<</On {on}/Off {off}>>"
            f"/ColorSpace<</Print[/ICCBased {self.profile}]>>"
            "/ExtGState<</Half<</ca 0.6>>/Clear<</ca 0>>/Darken<</BM/Multiply>>>>>>",
        )
        parts = ["%PDF-1.6\n", *(f"{at} 0 obj\n{text}\nendobj\n" for at, text in enumerate(self.objects, 1))]
        *starts, end = itertools.accumulate(map(len, parts))
        table = "".join(f"{start:010} 00000 n \n" for start in starts)
        trailer = f"trailer<</Size {len(parts)}/Root 1 0 R>>\nstartxref\n{end}\n%%EOF"
        return f"{''.join(parts)}xref\n0 {len(parts)}\n0000000000 65535 f \n{table}{trailer}".encode()


PANEL = f"0 0 {CELL[0] - 10} {CELL[1] - 10} re"
SHOWING = (
    lambda book, text: book.form(text),
    lambda book, text: "0.5 0 0 0.5 4 4 cm " + book.form(text, "/Matrix[2 0 0 2 -8 -8]"),
    lambda book, text: book.form(text, "/Group<</S/Transparency>>"),
    lambda book, text: book.form(text, f"/OC {book.layers['On']}"),
    lambda book, text: f"/OC /On BDC {text} EMC",
    lambda book, text: f"/Artifact BMC {text} EMC",
    lambda book, text: f"{PANEL} W n {text}",
    lambda book, text: f"q {text} Q /Darken gs 1 1 0 rg {PANEL} f",
)


def picture(colour):
    return f"q {CELL[0] - 10} 0 0 {CELL[1] - 10} 0 0 cm BI /W 1/H 1/BPC 8/CS/RGB/F/AHx ID {colour}> EI Q"


HIDING = (
    lambda book, text: book.form(text, f"/OC {book.layers['Off']}"),
    lambda book, text: book.form(text, box="0 0 1 1"),
    lambda book, text: f"/OC /Off BDC {text} EMC",
    lambda book, text: f"0 0 1 1 re W n {text}",
    lambda book, text: f"q {text} Q 0.9 0.8 0.6 rg {PANEL} f",
    lambda book, text: f"1 0 0 1 2000 0 cm {text}",
    lambda book, text: text.replace("BT", "/Clear gs BT"),
    lambda book, text: text.replace("BT", "BT 3 Tr"),
    lambda book, text: text.replace("BT", "BT 7 Tr"),
    lambda book, text: text.replace("BT", "1 g BT"),
    lambda book, text: f"{picture('336699')} 0.2 0.4 0.6 rg {text}",
    lambda book, text: f"q {text} Q {picture('eeddcc')}",
)
INKS = ("0 g", "0.7 0 0 rg", "/Half gs 0 g", f"0 0 0.3 rg {PANEL} f 1 g", f"1 1 0.8 rg {PANEL} f 0.4 g")
INKS += (f"{picture('202060')} 1 g", "/Print cs 0 0.9 0.9 0.2 sc")


def typeset(sentence, chance):
    """Upright or turned, within a cell, and stored by lines, by words or by letters."""
    font, size = chance.choice(FONTS), chance.choice((3, 4.5, 6, 8, 10, 10, 10, 13, 17))
    turns = [("1 0 0 1 8 90", 250), ("-1 0 0 -1 260 20", 250), ("0.9994 0.035 -0.035 0.9994 8 85", 240)]
    matrix, width = chance.choice([turns[0]] * 3 + turns + [("0 1 -1 0 30 8", 95)] * (size < 11))
    width, lines = min(width, size * chance.choice((14, 22, 60))), [""]
    width = width if size < 11 else 240
    for word in sentence.split():
        if stringWidth(lines[-1] + word, font, size) > width:
            lines.append("")
        lines[-1] += word + " "
    cut, pieces = (
        chance.choice((lambda line: [line], lambda line: line.split(), lambda line: line.replace(" ", ""))),
        [],
    )
    for row, line in enumerate(lines):
        at = 0
        for piece in cut(line.strip()):
            at = line.index(piece, at)
            pieces.append(f"1 0 0 1 {stringWidth(line[:at], font, size):.2f} {-1.2 * size * row:.2f} Tm ({piece}) Tj")
            at += len(piece)
    return f"q {matrix} cm BT /{font} {size} Tf {' '.join(pieces)} ET Q"


def generated(seed):
    chance, book, shown, hidden = random.Random(seed), Book(), [], []
    sentences = [" ".join(words) + "." for words in chance.sample(list(itertools.product(*WORDS)), 72)]
    for _ in range(chance.randint(1, 3)):
        cells = []
        for column, row in itertools.product(range(2), range(6)):
            layers = []
            is_shown = not row or chance.random() < 0.7
            if not is_shown or chance.random() < 0.3:  # Hidden text also lies right under the text that replaced it.
                hidden.append(sentences.pop())
                layers.append(chance.choice(HIDING)(book, typeset(hidden[-1], chance)))
            if is_shown:
                shown.append(sentences.pop())
                layers.append(f"{chance.choice(INKS)} {typeset(shown[-1], chance)}")
            for layer in layers:
                for wrapper in chance.choices(SHOWING, k=chance.randint(0, 2)):
                    layer = wrapper(book, f"q {layer} Q")
                cells.append((column, row, layer))
        stored = "\n".join(f"q 1 0 0 1 {20 + x * CELL[0]} {610 - y * CELL[1]} cm {cell} Q" for x, y, cell in cells)
        keys = chance.choice(("", "", "/Rotate 90", "/Rotate 180", "/UserUnit 2", "/CropBox[15 5 590 735]"))
        content = book.stream(book.form(stored) if chance.random() < 0.3 else stored)
        book.pages.append(
            book.add(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 740]{keys}/Resources 3 0 R/Contents {content}>>")
        )
    return book.saved(), shown, hidden


@pytest.mark.parametrize("seed", range(16))
def test_all_that_is_shown_comes_through_and_nothing_else(imported, tmp_path, seed):
    data, shown, hidden = generated(seed)
    (tmp_path / "harbour.pdf").write_bytes(data)
    game, _ = imported(tmp_path / "harbour.pdf")
    text = " | ".join(" ".join(f"{rule.title.en} {rule.text.en}".split()) for rule in game.rules.values())
    assert [sentence for sentence in shown if sentence not in text] == []
    assert [sentence for sentence in hidden if sentence in text] == []
    assert sum(text.count(verb) for verb in WORDS[1]) == len(shown)
