"""Writes the number of a list item or a heading, as word processors do."""

_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_CHINESE = "〇一二三四五六七八九"
_SEQUENCES = {"甲": "甲乙丙丁戊己庚辛壬癸", "①": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳", "а": "абвгдежзиклмнопрстуфхцчшщ"}
_HIGHEST_SPELLED = 4_000


def numeral(number: int, first: str) -> str:
    """Return the number in the style whose first item is `first`, such as `a`, `I` or `一`. By default, in digits."""
    if not 0 < number < _HIGHEST_SPELLED:
        return str(number)
    match first:
        case "A" | "I":
            return numeral(number, first.lower()).upper()
        case "a":  # After z come aa and bb.
            return chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
        case "i":
            letters = ""
            for symbol, value in _ROMAN.items():
                count, number = divmod(number, value)
                letters += symbol * count
            return letters
        case "01":
            return f"{number:02}"
        case "一" if number < 100:
            tens, ones = divmod(number, 10)
            return (_CHINESE[tens] if tens > 1 else "") + ("十" if tens else "") + (_CHINESE[ones] if ones else "")
    return _SEQUENCES.get(first, "")[number - 1 : number] or str(number)
