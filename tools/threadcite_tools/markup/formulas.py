"""Writes a MathML formula on one line. Read as bare text, a half would be 12."""

import re

from lxml.etree import _Element as Element

from threadcite_tools.plain_text import superscript

_INVISIBLE = re.compile("[\u200b\u2061-\u2064]")
_UNSEEN = ("annotation", "annotation-xml", "mphantom")
_SEPARATORS = {"mtable": "; ", "mtr": " ", "mlabeledtr": " "}


def formula(element: Element) -> str:
    """Return the text of a `math` element, or of any part of one."""
    name = re.split("[}:]", str(element.tag))[-1]
    parts = [formula(child) for child in element if isinstance(child.tag, str)]
    match name, parts:
        case "mfrac", [above, below]:
            no_bar = re.fullmatch(r"0[.0]*[a-z]*", element.get("linethickness", ""))
            return f"({above}){' above ' if no_bar else '/'}({below})"
        case "msup" | "mover", [base, upper]:
            return _grouped(base) + _raised(upper)
        case "msub" | "munder", [base, lower]:
            return f"{base}_({lower})"
        case "msubsup" | "munderover", [base, lower, upper]:
            return f"{base}_({lower}){_raised(upper)} "
        case "msqrt", _:
            return f"√({''.join(parts)})"
        case "mroot", [base, degree]:
            return f"√(degree {degree}: {base})"
        case "mfenced", _:
            return (
                element.get("open", "(") + (element.get("separators", ",")[:1]).join(parts) + element.get("close", ")")
            )
        case "mspace", _:
            return " "
    if name in _UNSEEN:
        return ""
    return _SEPARATORS.get(name, "").join(parts) or _INVISIBLE.sub("", " ".join((element.text or "").split()))


def _raised(text: str) -> str:
    return superscript(text) if re.fullmatch(r"[-−]?\d+|[^\w∞]", text) else f"^({text})"


def _grouped(text: str) -> str:
    return text if re.fullmatch(r".|[\w.]+|.*[)\]|]", text) else f"({text})"
