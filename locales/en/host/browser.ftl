### Tablas in a browser.

table-too-large-for-browser = this variant is too large to solve in a browser: it has { $positions } positions or more. Try a smaller board, or Tablas for the desktop, which can use all the memory of a computer
app-storage-full = This browser's storage is full, so your latest work will be lost when you leave the page.
app-storage-refused = This browser lets Tablas store nothing, so your work will be lost when you leave the page.
app-clipboard-refused = the browser did not let Tablas read the clipboard; paste with the keyboard instead
app-plugin-in-browser = { $name } is a plugin, which a browser cannot load; it needs Tablas for the desktop
gui-download-work = Download all my work
gui-download-name = Name of the file
gui-download = Download
gui-about-no-plugins = A browser can load no other plugins, and builds only small tables. Tablas for the desktop does both.
gui-about-your-work = Your work
gui-about-storage = It is kept in this browser, and is sent nowhere. Clearing the browser's data deletes it, so download what you want to be sure of.

## Shown by the page itself, when the program cannot speak. Each must be one line, with no argument and no markup.

page-not-loaded = Tablas could not be loaded. Check the connection, and reload the page.
page-not-started = Tablas cannot run in this browser. It needs a recent one, with WebGL turned on.
page-crashed = Tablas has stopped at a fault of its own. Reload the page to go on from your last saved work.
