"""One module for each file format. They import slow libraries, so only the parsing workers load them."""
