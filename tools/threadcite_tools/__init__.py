"""The built-in tools, a folder or a module each, and the loading of the operator's own (`own`).

Shared by them: `documents` reads files, `markup` reads HTML, and `plain_text`, `results` and `threads` hold small
helpers.
"""
