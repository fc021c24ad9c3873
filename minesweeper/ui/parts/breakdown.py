"""A breakdown shows in bars where the time and the clicks went, in one game or several."""

from collections.abc import Sequence

from pygame import Rect

from minesweeper.play.learn.diagnosis import STRONG_GAP, total
from minesweeper.replay.summary import Summary
from minesweeper.ui.draw import text
from minesweeper.ui.draw.paint import Paint, blend
from minesweeper.ui.kit.widgets import Heading, Text, Widget
from minesweeper.words.coaching import gap_names, luck_text, spent_text, topic_name
from minesweeper.words.language import _
from minesweeper.words.quantities import duration, percentage


class Bar(Widget):
    """This shows a name and a value, over a bar for its share of the whole."""

    def __init__(self, id: str, name: str, value: str, share: float) -> None:
        super().__init__(id, name, value)
        self._share = share

    def height(self, paint: Paint, width: int) -> int:
        return paint.px(32 if self._fits_one_line(paint, width) else 50)

    def _fits_one_line(self, paint: Paint, width: int) -> bool:
        name = text.width_of(self.name, paint.px(12), "bold")
        return name + self._value_width(paint) + paint.px(8) <= width

    def _value_width(self, paint: Paint) -> int:
        return text.width_of(self.value, paint.px(13.5), "body")

    def draw(self, paint: Paint, pressed: bool) -> None:
        theme = paint.theme
        line = self.rect.move_to(height=paint.px(20))
        name = line.copy()
        if self._fits_one_line(paint, line.w):
            name.w -= self._value_width(paint) + paint.px(8)
        else:
            line.y += paint.px(18)
        paint.label(self.name, name, 14, theme.text, "left")
        paint.label(self.value, line, 13.5, theme.muted, "right", "body")
        track = Rect(line.x, line.bottom + paint.px(2), line.w, paint.px(8))
        paint.fill(blend(theme.background, theme.text, 0.14), track)
        paint.fill(theme.accent, track.move_to(width=round(track.w * self._share)))


def breakdown(summaries: Sequence[Summary]) -> list[Widget]:
    whole = total(summaries)
    ms = max(whole.ms, 1)
    clicks = max(whole.clicks, 1)
    times = [
        Bar(f"time-{topic}", topic_name(topic), spent_text(spent), spent.ms / ms)
        for topic, spent in sorted(whole.spent.items(), key=lambda entry: -entry[1].ms)
    ]
    if whole.other_ms:
        times.append(
            Bar("time-other", _("Mistakes and other moves"), duration(whole.other_ms, 1), whole.other_ms / ms)
        )
    gaps = [
        Bar(
            f"gap-{key}",
            name,
            _("{own} (strong players: {strong})").format(
                own=percentage(own / ms), strong=percentage(strong / 100)
            ),
            min(own / ms, 1),
        )
        for key, name, own, strong in zip(whole.gap._fields, gap_names(), whole.gap, STRONG_GAP, strict=True)
    ]
    names = {"flags": _("Flags never used"), "chords": _("Empty chords"), "digs": _("Digs that did nothing")}
    wasted: list[Widget] = [
        Bar(
            f"wasted-{key}",
            name,
            _("{part} of {whole}").format(part=count, whole=whole.clicks),
            count / clicks,
        )
        for (key, name), count in zip(names.items(), whole.waste, strict=True)
        if count
    ]
    return [
        Heading(_("Where the time went")),
        *times,
        Heading(_("Between moves")),
        *gaps,
        Heading(_("Wasted clicks")),
        *(wasted or [Text(_("None."), 14)]),
        Heading(_("Luck")),
        Text(luck_text(whole.luck, len(summaries)), 14, id="luck"),
    ]
