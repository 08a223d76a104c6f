"""Writes an equation of Word or PowerPoint on one line. Read as bare text, a half would be 12."""

from threadcite_tools.documents.readers.office.package import Element, attribute, name_of

_FORMS = {"num": "({})", "den": "({})", "sup": "^({})", "sub": "_({})", "deg": "degree {}: ", "rad": "√({})"}
_SEPARATORS = {"m": "; ", "mr": ", ", "eqArr": "; "}


def equation(element: Element) -> str:
    """Return the text of an `oMath` element, or of any part of one."""
    name = name_of(element)
    if name == "t":
        return (element.text or "").replace("\u200b", "")
    parts = [equation(child) for child in element if not name_of(child).endswith(("Pr", "del"))]

    def setting(key: str, default: str) -> str:
        value = attribute(element, f"{name}Pr/{key}")
        return default if value is None else value

    match name, parts:
        case "f", _:
            return (" above " if setting("type", "") == "noBar" else "/").join(parts)
        case "d", _:
            return setting("begChr", "(") + setting("sepChr", "|").join(parts) + setting("endChr", ")")
        case "nary", [*limits, body]:
            return f"{setting('chr', '∫')}{''.join(limits)} {body}"
        case "func", [function, argument]:
            return f" {function}{argument}" if argument.startswith("(") else f" {function}({argument})"
        case "limLow" | "limUpp", [base, limit]:
            return f"{base}{'_' if name == 'limLow' else '^'}({limit})"
        case "acc" | "bar", [base]:
            return (base if len(base) == 1 else f"({base})") + setting("chr", "\u0302" if name == "acc" else "\u0305")
    text = _SEPARATORS.get(name, "").join(parts)
    return f"[{text}]" if name == "m" else text and _FORMS.get(name, "{}").format(text)
