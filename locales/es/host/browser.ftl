table-too-large-for-browser = esta variante es demasiado grande para resolverla en un navegador: tiene { $positions } posiciones o más. Prueba con un tablero más pequeño, o con Tablas para ordenador, que puede usar toda la memoria
app-storage-full = El almacenamiento del navegador está lleno: tu último trabajo se perderá al salir de la página.
app-storage-refused = El navegador no deja que Tablas guarde nada: tu trabajo se perderá al salir de la página.
app-clipboard-refused = el navegador no dejó que Tablas leyera el portapapeles; pega con el teclado
app-plugin-in-browser = { $name } es un plugin, y un navegador no puede cargarlo; hace falta Tablas para ordenador
gui-download-work = Descargar todo mi trabajo
gui-download-name = Nombre del archivo
gui-download = Descargar
gui-about-no-plugins = Un navegador no puede cargar otros plugins y solo genera tablas pequeñas. Para eso está Tablas para ordenador.
gui-about-your-work = Tu trabajo
gui-about-storage = Se guarda en este navegador y no se envía a ningún sitio. Si borras los datos del navegador se pierde, así que descarga lo que quieras conservar.

page-not-loaded = No se pudo cargar Tablas. Comprueba la conexión y recarga la página.
page-not-started = Tablas no funciona en este navegador. Necesita uno reciente, con WebGL activado.
page-crashed = Tablas se detuvo por un fallo interno. Recarga la página para seguir desde lo último que se guardó.
