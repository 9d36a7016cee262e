"""A run's figures, as Markdown or as JSON."""

from dataclasses import dataclass, field

import msgspec

from benchmarks.figures import Figure, Value

_COLUMNS = ("Measure", "Mode", "Figure (p99)", "Baseline (p99)", "Ratio", "Target", "Met")


@dataclass
class Report:
    conditions: str
    figures: list[Figure] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    trouble: list[str] = field(default_factory=list)
    """What the sites logged as warnings and errors."""

    def as_json(self) -> str:
        figures = [
            {**msgspec.to_builtins(figure), "ratio": figure.ratio, "met": figure.met}
            for figure in self.figures
        ]
        return msgspec.json.format(msgspec.json.encode({**vars(self), "figures": figures})).decode()

    def as_markdown(self) -> str:
        notes = list(dict.fromkeys(figure.note for figure in self.figures if figure.note))
        rows = [_COLUMNS, ("---",) * len(_COLUMNS), *(_cells(figure, notes) for figure in self.figures)]
        verdicts = [figure.met for figure in self.figures if figure.met is not None]
        paragraphs = [
            self.conditions,
            "\n".join(f"| {' | '.join(row)} |" for row in rows),
            f"Targets met: {sum(verdicts)} of {len(verdicts)}.",
            "\n".join(f"{number}. {note}" for number, note in enumerate(notes, 1)),
            *(f"**Failed:** {failure}" for failure in self.failures),
            *(f"**Logged:** {line}" for line in self.trouble),
        ]
        return "\n\n".join(filter(None, paragraphs))


def number(amount: float) -> str:
    """To three digits, or whole."""
    return f"{amount:,.0f}" if abs(amount) >= 100 else f"{amount:.3g}"


def _cells(figure: Figure, notes: list[str]) -> tuple[str, ...]:
    mark = f" [{notes.index(figure.note) + 1}]" if figure.note else ""
    return (
        figure.name + mark,
        figure.mode,
        _value(figure.value),
        f"{figure.baseline.name}: {_value(figure.baseline.value)}" if figure.baseline else "",
        "" if figure.ratio is None else f"{figure.ratio:.2f}",
        _target(figure),
        {True: "yes", False: "**no**", None: "not judged" if figure.target else ""}[figure.met],
    )


def _value(value: Value | None) -> str:
    if value is None:
        return "not run"
    return f"{number(value.amount)} {value.unit}" + ("" if value.p99 is None else f" ({number(value.p99)})")


def _target(figure: Figure) -> str:
    if figure.target is None:
        return ""
    unit = "" if figure.baseline else f" {figure.value.unit}"
    return f"{'≥' if figure.target.is_floor else '≤'} {number(figure.target.bound)}{unit}"
