"""PDFs made on the spot, in the layouts that rulebooks have."""

import random
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate, Paragraph

BODY = ParagraphStyle("body", fontName="Helvetica", fontSize=10, leading=12.5, spaceAfter=6)
JUSTIFIED = ParagraphStyle("justified", BODY, alignment=4)
ITEM = ParagraphStyle("item", BODY, leftIndent=18)
HEADING = ParagraphStyle("heading", fontName="Helvetica-Bold", fontSize=14, leading=17, spaceBefore=10, spaceAfter=4)
FOOTER = "Orchard Rules, second printing"

_THINGS = ("apple", "basket", "ladder", "raven", "cart", "pear", "fence", "barrel", "scarecrow", "beehive")


def chapters(count: int) -> dict[str, list[str]]:
    """Headings with their paragraphs, no two sentences alike."""
    chance = random.Random(count)
    numbers = iter(range(100, 1_000_000))

    def sentence() -> str:
        one, other = chance.sample(_THINGS, 2)
        return f"You may trade the {one} for the {other} if you have {next(numbers)} coins."

    return {
        f"The {chance.choice(_THINGS)} of lot {number}": [
            " ".join(sentence() for _ in range(chance.randint(2, 5))) for _ in range(chance.randint(1, 3))
        ]
        for number in range(count)
    }


def story(text: dict[str, list[str]], style: ParagraphStyle = BODY) -> list[Flowable]:
    return [
        flowable
        for heading, paragraphs in text.items()
        for flowable in (Paragraph(heading, HEADING), *(Paragraph(paragraph, style) for paragraph in paragraphs))
    ]


def booklet(path: Path, flowables: list[Flowable], columns: int = 1, **options: object) -> Path:
    """With a title across the first page, and a footer and a number on each."""
    width, height = A4

    def decorate(canvas: Canvas, document: BaseDocTemplate) -> None:
        if document.page == 1:
            canvas.setFont("Helvetica-Bold", 26)
            canvas.drawCentredString(width / 2, height - 60, "The Old Orchard")
        canvas.setFont("Helvetica", 8)
        canvas.drawString(46, 30, FOOTER)
        canvas.drawRightString(width - 46, 30, str(document.page))

    column = (width - 80) / columns
    frames = [Frame(40 + index * column, 50, column, height - 130, id=str(index)) for index in range(columns)]
    templates = [PageTemplate(frames=frames, onPage=decorate)]
    BaseDocTemplate(str(path), pagesize=A4, pageTemplates=templates, **options).build(flowables)
    return path
