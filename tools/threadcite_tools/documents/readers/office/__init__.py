"""Word and PowerPoint files, and what they share with Excel's: the package, drawings and equations."""
