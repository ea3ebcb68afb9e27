"""The text recognition engine, which finds lines in a picture and reads them. It comes with the extra `ocr`."""

import math
import os
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from ksr.errors import KsrError
from ksr.messages import pdf as msg

_MODELS = {"Det": "PP-OCRv6_det_small.onnx", "Rec": "PP-OCRv6_rec_small.onnx"}
_WIDTH, _STRIP_PIXELS, _OVERLAP = 1280, 1_200_000, 128
"""Lines are looked for at this size of the shorter side, in strips, so that the memory is the same for any page."""
_SQUEEZE = 0.78
"""In a line of its true width, the engine misses many spaces."""

Point = tuple[float, float]


class Outline(NamedTuple):
    """The corners of a line in a picture."""

    top_left: Point
    top_right: Point
    bottom_right: Point
    bottom_left: Point

    @property
    def width(self) -> float:
        return math.dist(self.top_left, self.top_right)

    @property
    def height(self) -> float:
        return math.dist(self.top_left, self.bottom_left)

    @property
    def centre(self) -> Point:
        return sum(x for x, _ in self) / 4, sum(y for _, y in self) / 4

    @property
    def angle(self) -> float:
        """Clockwise, in radians."""
        (x0, y0), (x1, y1) = self[:2]
        return math.atan2(y1 - y0, x1 - x0)

    def turned(self, quarters: int) -> "Outline":
        return Outline(*self[quarters:], *self[:quarters])

    def at(self, x: float, y: float) -> Point:
        """Where this pixel of the line is in the picture."""
        (left, top), cos, sin = self.top_left, math.cos(self.angle), math.sin(self.angle)
        return left + x * cos - y * sin, top + x * sin + y * cos

    def holds(self, point: Point) -> bool:
        x, y = point[0] - self.top_left[0], point[1] - self.top_left[1]
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return 0 < x * cos + y * sin < self.width and 0 < y * cos - x * sin < self.height

    def cut_from(self, picture: Image.Image) -> Image.Image:
        corners = (*self.top_left, *self.bottom_left, *self.bottom_right, *self.top_right)
        size = max(round(self.width), 1), max(round(self.height), 1)
        return picture.transform(size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC)


class Engine:
    """Raises ImportError where the extra is missing."""

    def __init__(self) -> None:
        # ONNX Runtime reports to its maker unless this is set before it is loaded.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        import rapidocr
        from omegaconf import flag_override

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.log_severity_level, options.enable_cpu_mem_arena = 4, False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        settings = {"Global.log_level": "critical", "Global.use_cls": False, "Global.max_side_len": 10_000}
        # A line that is bent, or begins with a large number, fills little of its outline.
        self._engine: Any = rapidocr.RapidOCR(params=settings | {"Det.limit_side_len": 32, "Det.box_thresh": 0.25})
        # RapidOCR downloads any model that it is not handed. These two are in its wheel.
        for part, name in _MODELS.items():
            if not (path := Path(rapidocr.__file__).parent / "models" / name).is_file():
                raise ImportError(name="rapidocr")
            with flag_override(self._engine.cfg, "allow_objects", True):
                self._engine.cfg[part].session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])

    def outlines(self, picture: Image.Image) -> list[Outline]:
        scale = min(_WIDTH / min(picture.size), 4000 / picture.width, 1)
        small = picture.resize((math.ceil(picture.width * scale), math.ceil(picture.height * scale)))
        count = math.ceil(small.width * small.height / _STRIP_PIXELS)
        found: list[Outline] = []
        for start, end in ((small.height * at // count, small.height * (at + 1) // count) for at in range(count)):
            top = max(start - _OVERLAP, 0)
            boxes = self._boxes(small.crop((0, top, small.width, min(end + _OVERLAP, small.height))))
            outlines = (Outline(*((x / scale, (y + top) / scale) for x, y in box)) for box in boxes)
            # A line on the border between two strips is found in both.
            found += [
                outline
                for outline in outlines
                if start - _OVERLAP / 8 < outline.centre[1] * scale < end + _OVERLAP / 8
                if not any(other.holds(outline.centre) for other in found)
            ]
        return found

    def _boxes(self, strip: Image.Image) -> Any:
        boxes = self._run(strip, finds=True).boxes if min(strip.size) >= 32 else None
        return () if boxes is None else boxes.tolist()

    def read(self, line: Image.Image) -> tuple[str, float]:
        """The text, and how sure that is, from 0 to 1."""
        if not 1 / 10 < line.width / line.height < 150:
            return "", 0
        line = line.resize((math.ceil(_SQUEEZE * line.width), line.height))
        result = self._run(line, finds=False)
        return (result.txts[0].strip(), float(result.scores[0])) if getattr(result, "txts", None) else ("", 0)

    def _run(self, picture: Image.Image, *, finds: bool) -> Any:
        try:
            return self._engine(picture, use_det=finds, use_rec=not finds)
        except Exception as error:  # Each of its libraries has an exception of its own for a lack of memory.
            if isinstance(error, MemoryError) or "alloc" in str(error):
                raise KsrError(msg.OCR_MEMORY) from None
            raise
