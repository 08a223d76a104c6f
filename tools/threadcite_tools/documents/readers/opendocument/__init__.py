"""OpenDocument text and presentations, as LibreOffice saves them."""
