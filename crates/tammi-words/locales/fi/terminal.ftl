cli-error = virhe
cli-bad-fen = --fen: { $reason }
cli-warning = varoitus

## The board and the prompt

board-pile = Pino
input-usage = Kirjoita näin: { $usage }
input-unknown = ”{ $word }” ei ole siirto eikä komento. Komennolla { word-help } näet luettelon.
help-intro =
    Kirjoita siirron ruudut: 11-15, 11 15, 15x22 tai koko reitti, 2x11x18.
    Sarkain täydentää siirrot, komennot ja tiedostonimet.

## Playing

play-welcome = Kirjoita siirto, esimerkiksi { $move }, tai { word-hint }, { word-moves } tai { word-help }.
play-legend = b ja w ovat sotilaita, B ja W kuninkaita, ja [ ] merkitsee viime siirron.
play-you-are = Värisi on { $side }.
play-thinking = Tammi miettii…
play-hint = Kokeile siirtoa { $move }.
play-legal-moves = Sallitut siirrot: { $moves }
play-no-moves-yet = Siirtoja ei ole vielä tehty.
play-level = Taso { $level }: { $name }.
play-answer-draw = { $side }, kirjoita { word-accept } tai { word-decline }.
play-paused = Kellot on pysäytetty.
play-unpaused = Kello käy.
play-no-clock = Tässä pelissä ei ole kelloa.
play-after-the-end = Kirjoita { word-new }, { word-rematch }, { word-review }, { word-undo }, { word-save } { arguments-save } tai { word-quit }.
play-at-start = Pelin alku.
play-at-move = Siirron { $move } jälkeen.
play-browsing = Jatka tästä siirrolla tai komennolla { word-go }; { word-goto } { word-end } palaa loppuun.
play-record-ends = Selaa peliä komennoilla { word-back }, { word-next } ja { word-goto }; jatka siirrolla tai komennolla { word-go }.
play-instead = Muunnelmat: { $moves }

## Files

play-saved = Tallennettu tiedoston { $file } peliksi { $number }.
play-not-saved = Peliä ei voitu tallentaa. { $reason }
play-loaded = Peli { $number }/{ $count }: { $title }
play-loaded-in-part = Vain sitä edeltävät siirrot ladattiin.
play-no-file = Tiedostoa ei ole ladattu.
play-no-games = Yksikään peli ei sovi hakuun.
play-more-games = …ja vielä { $count }. Rajaa luetteloa: { word-games } { arguments-games }.
play-kept = Peli on kirjastossasi numerolla { $number }.
play-kept-already = Peli on jo kirjastossasi numerolla { $number }, eivätkä sen merkinnät siellä muuttuneet. Jos haluat korvata ne, tallenna peli ja anna komento: tammi library edit { $number } --from TIEDOSTO
file-not-a-page = Tämä tallentaa PDN:ää tai JSONia. Jos haluat sivun, tallenna nimellä TIEDOSTO.pdn ja anna komento: tammi convert TIEDOSTO.pdn --to html -o TIEDOSTO.html
play-keep-review = Jos haluat arvion pelin merkintöihin, tallenna peli ja anna komento: tammi review TIEDOSTO -o TIEDOSTO
play-learn = Opettele laudalla: lopeta ja anna komento tammi learn
play-offer-resume = Jatketaanko kesken jäänyttä peliä siirrosta { $number }? [K/e]
play-answers-no = e ei en n no
play-mention-resume = Sinulla on peli kesken siirrossa { $number }. Jatka sitä komennolla { word-resume }.
play-nothing-to-resume = Keskeneräistä peliä ei ole.
play-goodbye = Peli on tallennettu. Voit jatkaa sitä käynnistämällä Tammen uudelleen.

## Analysis

analyse-heading = Syvyys { $depth }, { $nodes } asemaa { $seconds } sekunnissa
analyse-best = Paras siirto: { $move }
analyse-book = Avauskirjan siirrot: { $moves }
analyse-wins-in = voitto { $moves } siirrolla
analyse-loses-in = tappio { $moves } siirrossa
analyse-wins = voitto
analyse-loses = tappio
analyse-no-folder = --endgame: { $folder } ei ole kansio.

## Commands: the word to type, what follows it, and its line of help

word-start = alku
word-end = loppu
word-moves = siirrot
help-moves = Luettele sallitut siirrot
word-hint = vihje
help-hint = Ehdota siirtoa
word-undo = peru
help-undo = Peruuta siirto
word-redo = palauta
help-redo = Palauta peruutettu siirto
word-draw = tasapeli
help-draw = Ehdota tasapeliä
word-accept = hyväksy
help-accept = Hyväksy tasapeli
word-decline = hylkää
help-decline = Hylkää tasapeli
word-resign = luovuta
help-resign = Luovuta
word-pause = tauko
help-pause = Pysäytä kellot tai käynnistä ne
word-level = taso
arguments-level = 1-10
help-level = Vaihda Tammen tasoa
word-go = pelaa
help-go = Anna vuorossa oleva puoli Tammelle
word-new = uusi
help-new = Aloita uusi peli
word-rematch = uusinta
help-rematch = Aloita uusi peli värit vaihtaen
word-review = arvioi
help-review = Etsi pelistä virheet
word-comment = kommentti
arguments-comment = [TEKSTI]
help-comment = Kirjoita näkyvän siirron kommentti tai poista se
word-list = lista
help-list = Näytä pelin siirrot
word-goto = mene
arguments-goto = N|Nw|alku|loppu
help-goto = Katso siirtoa N tai vastausta; jatka siirtämällä
word-back = taakse
arguments-back = [N]
help-back = Katso edellistä siirtoa
word-next = eteen
arguments-next = [N]
help-next = Katso seuraavaa siirtoa
word-save = tallenna
arguments-save = TIEDOSTO
help-save = Tallenna peli; tiedoston muut pelit säilyvät
word-load = lataa
arguments-load = TIEDOSTO [N]
help-load = Lataa tiedoston peli N
word-games = pelit
arguments-games = [TEKSTI]
help-games = Luettele tai hae ladatun tiedoston pelit
word-keep = säilytä
help-keep = Säilytä peli kirjastossasi
word-resume = jatka
help-resume = Jatka kesken jäänyttä peliä
word-board = lauta
help-board = Näytä lauta
word-flip = käännä
help-flip = Käännä lauta
word-set = nappulat
arguments-set = NIMI
help-set = Valitse nappulat: tournament, home tai plain
word-fen = fen
help-fen = Tulosta asema FEN-muodossa
word-rules = säännöt
help-rules = Kerro säännöt lyhyesti
word-help = ohje
help-help = Näytä tämä luettelo
word-quit = lopeta
help-quit = Lopeta; peli on jo tallennettu
