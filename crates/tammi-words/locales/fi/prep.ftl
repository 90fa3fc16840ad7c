## Ballots and matches

ballot-even = tasainen
ballot-uneven = { $side } altavastaajana
ballot-hard = { $side } vaikeuksissa
ballot-critical = { $side } suurissa vaikeuksissa
ballot-barred = ei arvota
ballot-none = Mikään arvottava avaus ei vastaa tuota numeroa, siirtoja tai nimeä.
ballot-several = Se sopii { $count } avaukseen: { $numbers }.
ballot-column-moves = Siirrot
ballot-column-difficulty = Vaikeus
ballot-column-library = Kirjasto
ballot-column-own = Sinä: { $side }
ballot-legend = Tulokset ovat voitot, tasapelit ja tappiot; kirjaston tulokset ovat { $side-possessive }.
results-count = voittoja { $wins }, tasapelejä { $draws }, tappioita { $losses }
series-game = Peli { $game }/{ $games }.
series-yours = Tuloksesi ottelussa: { $results }.
series-sides = { $side-possessive } tulos ottelussa: { $results }.
series-drawn = Ottelu päättyi tasan.
series-you-win = Voitit ottelun.
series-won = { $side } voitti ottelun.
series-next = Aloita seuraava peli komennolla { word-rematch }, tai palaa myöhemmin: tammi play --resume
series-unfinished = Pelaa ensin tämä ottelun peli loppuun.
refused-tournament = Turnauspelissä ei ole vihjeitä, peruutuksia eikä aseman arviota.
clock-repeating = { $moves } siirtoa { $minutes } minuutissa, toistuvasti.

## A repertoire

word-repertoire = repertuaari
arguments-repertoire = [VÄRI]
help-repertoire = Lisää näkyvä muunnelma repertuaariisi
repertoire-added = Muunnelma on nyt repertuaarissasi ({ $side }).
repertoire-had-it = Muunnelma on jo repertuaarissasi ({ $side }).
repertoire-no-moves = Lisättäviä siirtoja ei ole.
repertoire-empty = Repertuaarissa ei ole tässä { $side-possessive } siirtoja opeteltavaksi.
repertoire-how = Lisää muunnelma komennolla: tammi repertoire add --side VÄRI SIIRTO…
repertoire-load = Osattavia siirtoja: { $positions }. Kerrattavia: { $due }. Uusia: { $new }.
repertoire-next = Seuraava kerrataan { $days ->
        [0] vuorokauden sisällä
        [one] päivän kuluttua
       *[other] { $days } päivän kuluttua
    }.
repertoire-losing = Siirrot, joita moottori pitää häviävinä
repertoire-gaps = Yleiset siirrot, joihin ei ole vastausta
repertoire-departures = Missä pelisi poikkesivat muunnelmistasi
repertoire-none = Ei yhtään.
repertoire-no-library = Kirjastossa ei ole pelejä, joista etsiä.
repertoire-gap = Pelattu { $games ->
        [one] kerran
       *[other] { $games } kertaa
    } { $count } pelissä.
repertoire-stopped = Tarkistus keskeytettiin.
repertoire-filled = Lisättiin vastaus { $move }.
repertoire-you-left = Pelasit { $move }, mutta repertuaarissasi on { $moves }.
repertoire-they-left = Vastustaja pelasi { $move }, johon sinulla ei ole vastausta.
repertoire-ran-out = Muunnelmasi päättyy ennen siirtoa { $move }.
repertoire-no-opponent = Kirjastossa ei ole pelejä, joissa ”{ $name }” on { $side }.
drill-line = Muunnelma { $number }. Siirtoja jäljellä: { $left }.
drill-ask = Värisi on { $side }. Pelaa siirtosi.
drill-right = Oikein.
drill-line-over = Muunnelma päättyy tähän.
drill-wrong = { $move } ei ole repertuaarissasi. Pelaa { $moves }.
drill-shown = Pelaa { $moves }.
drill-early = Kerrattavaa ei vielä ole, joten käydään läpi kaikki.
drill-over = Siinä kaikki tällä kertaa. Oikein: { $right }. Väärin: { $missed }.
drill-help = { word-hint } näyttää siirtosi, mikä lasketaan virheeksi, ja { word-next } ohittaa muunnelman.

## An opponent

library-no-such-player = yhdenkään pelaajan nimeä ei ole kirjoitettu ”{ $name }”; kirjoitusasut luettelee `tammi library players`
report-no-games = Kirjastossa ei ole tällaisia pelaajan ”{ $name }” pelejä.
report-spellings = Samaksi pelaajaksi luetut: { $names }.
report-total = { library-games }: { $results }.
report-with = { $side }: { $results }.
report-ballots = Tulokset avauksittain
report-lines = Tavalliset muunnelmat
report-defeats = Missä tappiot ovat tulleet
report-defeats-about = Kukin muunnelma on lyhin, jonka jälkeen on tullut pelkkiä tappioita.
report-no-ballot = Muut aloitukset
report-column-side = Väri
report-column-won = Voitot
report-column-lost = Tappiot
report-line = { $ballot }, { $side }. { library-games }: { $results }.
report-defeat = { $ballot }, { $side }. Hävitty { library-games } ({ $ids }).
report-more = Ja vielä { $count }.

## Analysis that stays

analyse-kept = Tämä on aiemman haun tallennettu tulos. --fresh hakee uudelleen.
analyse-remembered = Näitä asetuksia käytetään tästä lähtien.
analyse-not-kept = Analyysia ei voitu tallentaa. { $reason }
line-no-such-ply = Pelissä on vain { $count ->
        [one] yksi puolisiirto
       *[other] { $count } puolisiirtoa
    }.
