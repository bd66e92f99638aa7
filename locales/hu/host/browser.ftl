table-too-large-for-browser = ez a változat túl nagy ahhoz, hogy böngészőben meg lehessen oldani: legalább { $positions } állása van. Próbáld kisebb táblával vagy az asztali Tablasszal, amely a gép teljes memóriáját használhatja
app-storage-full = Megtelt a böngésző tárhelye, ezért a legutóbbi munkád elvész, ha elhagyod az oldalt.
app-storage-refused = A böngésző nem engedi, hogy a Tablas bármit tároljon, ezért a munkád elvész, ha elhagyod az oldalt.
app-clipboard-refused = a böngésző nem engedte, hogy a Tablas olvassa a vágólapot; illeszd be billentyűzettel
app-plugin-in-browser = { $name }: ez bővítmény, amelyet böngésző nem tud betölteni; az asztali Tablas kell hozzá
gui-download-work = Minden munkám letöltése
gui-download-name = A fájl neve
gui-download = Letöltés
gui-about-no-plugins = Böngészőben más bővítmény nem tölthető be, és csak kis adatbázis építhető. Ezekhez az asztali Tablas kell.
gui-about-your-work = A munkád
gui-about-storage = Ebben a böngészőben marad, sehová sem kerül el. A böngészési adatok törlésekor elvész, ezért töltsd le, amit biztosan meg akarsz őrizni.

page-not-loaded = A Tablast nem sikerült betölteni. Ellenőrizd a kapcsolatot, és töltsd újra az oldalt.
page-not-started = A Tablas nem fut ebben a böngészőben. Újabb böngésző kell hozzá, bekapcsolt WebGL-lel.
page-crashed = A Tablas belső hiba miatt leállt. Töltsd újra az oldalt, és a legutóbb mentett munkádtól folytathatod.
