### Why the computer could not search, prove or count.

## Searches

engine-game-over = a játszma véget ért ({ $outcome })
engine-no-memory = nem sikerült { $megabytes } MB memóriát lefoglalni
engine-no-threads = a kért { $wanted } szálból csak { $started } indult el ({ $reason }); kérj kevesebbet

## Listing every position of a variant, to solve it

engine-listing-too-many-sites = ez a változat túl nagy a megoldáshoz: { $sites } hely van a tábláján, és a bővítménye nem kínál hozzá adatbázist; anélkül legfeljebb { $limit } hely lehet
engine-listing-too-many-positions = ez a változat túl nagy a megoldáshoz: több mint { $limit } állás jöhet létre benne
engine-listing-game-over = a játszma véget ért
engine-listing-cancelled = a művelet megszakadt
