## The solver

verb-solve = Ratkaise
solve-thinking = Ratkaistaan, enintään { $seconds } s…
solve-longer = Etsi pidempään
solve-add = Lisää muunnelma
solve-wins = Todistettu: { $side } voittaa.
solve-draw = Todistettu: tasapeli.
solve-unproved = Ei todistettu.
solve-best = Paras löytynyt siirto on { $move }.
solve-looks-won = { $side } näyttää voittavan.
solve-looks-better = { $side } näyttää olevan edellä, ero { $men }.
solve-looks-level = Asema näyttää tasaiselta.
solve-key = Avainsiirto on { $move }.
solve-second = { $count ->
    [one] Sivuratkaisu: { $moves }.
   *[other] Sivuratkaisut: { $moves }.
}
solve-unique = Sivuratkaisua ei ole.
solve-none-found = Sivuratkaisua ei löytynyt.
solve-not-ruled-out = Näitä ei ole suljettu pois: { $moves }.
solve-only = ! on todistetusti ainoa siirto.
solve-seems-only = (!) on ainoa löytynyt siirto.
solve-work = { $nodes } asemaa { $seconds } sekunnissa

## The book

verb-book = Avauskirja…
book-heading = Kirja
book-depth = syvyys { $depth }
book-choice = Tietokoneen kirjasiirrot tasoilla 9 ja 10
book-choice-best = Paras
book-choice-sound = Jokin kelvollinen
book-choice-testing = Haastavin
book-in-use = Käytössä oleva kirja
book-built-in = Tammen oma kirja, { $positions } asemaa
book-loaded = { $name }, { $positions } { $positions ->
    [one] asema
   *[other] asemaa
}
book-load = Lataa toinen…
book-open = Lataa avauskirja
book-unload = Käytä Tammen omaa
book-failed = Avauskirjaa ei voitu ladata
book-other-kind = se ei ole Tammen avauskirja
book-damaged = se on katkennut tai vioittunut
book-newer = sen muoto on { $version }, joka vaatii uudemman Tammen
