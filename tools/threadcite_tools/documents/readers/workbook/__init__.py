"""What a workbook knows besides its cells' values: its tables, formulas, number formats, comments and pictures."""
