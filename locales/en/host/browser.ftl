### Tablas in a browser.

table-too-large-for-browser = this variant is too large to solve in a browser: it has { $positions } positions or more. Try a smaller board, or Tablas for the desktop, which can use all the memory of a computer
