"""The names of the months. They are listed here because the `calendar` module's follow the process's locale."""

_NAMES = {
    "en": "january february march april may june july august september october november december",
    "pt": "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "de": "januar februar märz april mai juni juli august september oktober november dezember",
    "it": "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
}
FULL_MONTHS = {name: n for names in _NAMES.values() for n, name in enumerate(names.split(), 1)}
"""The number of each month, by its full name in any of the languages."""


def month_numbers(*languages: str) -> dict[str, int]:
    """The number of each month, by its full or its shortened name in these languages."""
    named = (pair for language in languages for pair in enumerate(_NAMES[language].split(), 1))
    return {spelling: n for n, name in named for spelling in (name, name[:3])} | {"sept": 9}
