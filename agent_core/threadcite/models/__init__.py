"""Models behind one interface. Each provider's SDK is imported only when it is used."""
