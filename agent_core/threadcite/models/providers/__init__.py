"""The model providers' clients. `models/registry.py` lists them, and imports one only when it is used."""
