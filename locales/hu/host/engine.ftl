### Why the computer could not search, prove or count.

## Searches

engine-game-over = a játszma véget ért ({ $outcome })
engine-no-memory = nem sikerült { $megabytes } MB memóriát lefoglalni
engine-no-threads = a kért { $wanted } szálból csak { $started } indult el ({ $reason }); kérj kevesebbet

## Listing every position of a variant, to solve it

engine-listing-too-many-positions = ez a változat túl nagy ahhoz, hogy ezen a gépen meg lehessen oldani: több mint { $limit } állás jöhet létre benne, és több nem fér a memóriába. Próbáld kisebb táblával vagy kevesebb bábuval
engine-listing-game-over = a játszma véget ért
engine-listing-cancelled = a művelet megszakadt
