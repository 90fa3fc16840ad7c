## Why a game cannot be read

problem-white-opens = Valkea aloittaa, mutta englantilaisessa tammessa musta siirtää ensin.
problem-italian = Valkea aloittaa ja tunnisteet ovat italiaksi, joten peli on italialaista tammea.
problem-not-a-move = Tämä ei ole siirto. Kirjoita siirron ruudut, esimerkiksi 11-15 tai 15x22.
problem-unclear-move = Tämä siirto voi olla pelattu tai vain huomautuksessa mainittu. Pane huomautus {"{"}aaltosulkeisiin{"}"}.
problem-bad-fen = FEN on virheellinen. { $reason }
problem-other-game = { $tag } ei ole englantilaista tammea, jonka GameType on 21.
problem-larger-board = Pelissä on ruutuja, joiden numero on yli 32, joten se on pelattu suuremmalla laudalla.
problem-unknown-rules = Ruudut merkitään kirjaimin monessa tammen lajissa. Jos peli on englantilaista tammea, lisää tunniste [GameType "21"].
problem-setup-in-game = Tämä asetuskomento ei anna asemaa, josta peliä voisi jatkaa.
problem-unclosed-comment = Kommentin lopusta puuttuu {"}"}.
problem-unclosed-bracket = Loppusulku puuttuu.
problem-no-game = Tässä ei ole peliä: ei tunnisteita, siirtoja eikä asemaa.
problem-not-text = Tämä ei ole tekstitiedosto, tai se on UTF-16-muotoinen ilman tavujärjestysmerkkiä.
problem-mixed-encodings = Tiedoston tässä osassa on eri merkistökoodaus, eikä sitä voi lukea. Tallenna se omaksi tiedostokseen.
problem-bad-json = JSON on vioittunut tai ei ole peli: { $reason }.
problem-newer-version = Tiedostomuodon versio { $version } vaatii uudemman Tammen.
limit-game = Peli on liian pitkä. Yläraja on { $most } MiB.
limit-token = Tunniste tai sana on liian pitkä. Yläraja on { $most } KiB.
limit-nesting = Sisäkkäisiä muunnelmia on liikaa. Yläraja on { $most }.
limit-tags = Pelissä on liikaa tunnisteita. Yläraja on { $most }.

## Guesses and oddities

problem-ambiguous = Hyppy on moniselitteinen: siihen sopii { $moves }, eivätkä myöhemmät siirrot ratkaise asiaa. Ensimmäinen valittiin.
problem-guessed-rules = Ruudut on merkitty kirjaimin, ja GameType-tunniste puuttuu. Peli luettiin englantilaisena tammena.
problem-guessed-encoding = Teksti ei ole UTF-8-muotoista, joten sen merkistökoodaus arvattiin.
problem-lost-characters = Osa tavuista ei ole merkkejä tiedoston merkistökoodauksessa.
problem-stray-text = Irrallinen teksti ”{ $text }” säilytettiin kommenttina.
problem-bad-variation = Muunnelmaa ei voi pelata, joten se säilytettiin kommenttina. { $reason }
problem-late-variation = Muunnelma luettiin sitä edeltävän siirron jatkoksi.
problem-doubtful-comment = Kommentin sisällä on {"{"} tai tunniste. Siitä voi puuttua {"}"}.
problem-sloppy-tag = Tunnisteen { $name } lainausmerkit tai sulkeet ovat väärin, joten sen arvo on arvaus.
problem-repeated-tag = Tunniste { $name } on annettu kahdesti. Jälkimmäinen arvo pätee.
problem-results-differ = Siirtojen lopussa on { $result }, mutta Result-tunnisteessa on eri tulos. Tunniste pätee.
problem-wrong-result = { $side } voittaa laudalla, mutta tulos kertoo muuta. 1-0 tarkoittaa aloittajan voittoa.
problem-guessed-turn = Siirtovuoroa ei ole ilmoitettu. { $side } tekee ensimmäisen siirron.
problem-more-warnings = Loput tämän pelin varoitukset jätetään näyttämättä.

## What was assumed of loose text

assumed-remark = { $moves } tulkittiin huomautuksen osaksi, eikä sitä pelattu.
assumed-result = Nämä sanat luettiin tulokseksi { $result }.
assumed-lettered-notes = Kirjaimin merkityt huomautukset luettiin kommenteiksi ja muunnelmiksi.
assumed-unmarked-note = Millään siirrolla ei ole tämän huomautuksen kirjainta, joten se säilytettiin viimeisen siirron perässä.
assumed-setting = Nämä sanat luettiin alkuasemaksi.
assumed-joined-squares = Välilyönnillä tai pisteellä yhdistetyt ruudut luettiin siirroiksi.
assumed-star-before = Tähti luettiin sitä seuraavan siirron merkiksi.
assumed-columns = Siirrot luettiin sarakkeittain ylhäältä alas.
assumed-game-to-a-line = Jokainen rivi luettiin omaksi pelikseen.
assumed-new-game = Seuraavat siirrot eivät jatku tästä, joten ne luettiin toiseksi peliksi.
assumed-new-position = Tässä asetetaan uusi asema. Siitä jatkuvat siirrot luettiin seuraavaksi peliksi.
assumed-diagram = Tämä asema luettiin pelin kuvioksi.
assumed-other-diagram = Peli ei ole ollut tässä asemassa. Se säilytettiin kommenttina.
assumed-white-at-bottom = Ruudut luettiin niin, että valkea on alhaalla, joten f6-e5 on 11-15.

## Mends

mend-replace = puolisiirto { $ply }: { $moves } eikä { $written }
mend-insert = puolisiirto { $ply }: lisää { $moves }
mend-remove = puolisiirto { $ply }: poista { $written }
mend-partial = { $mend } (myöhempi virhe jää)

## Places

place-line = rivi { $line }, sarake { $column }
place-game = peli { $game }
place-ply = puolisiirto { $ply } ({ $move })

## Checking and converting

check-warning = varoitus
check-position = asema: { $fen }
check-legal-moves = sallitut siirrot: { $moves }
check-mend = korjausehdotus, { $mend }
check-games = { $count ->
        [one] 1 peli
       *[other] { $count } peliä
    }
check-ok = { $count } kunnossa
check-illegal = { $count ->
        [one] 1 sääntöjen vastainen
       *[other] { $count } sääntöjen vastaista
    }
check-unsupported = { $count } muuta lajia
check-malformed = { $count ->
        [one] 1 vioittunut
       *[other] { $count } vioittunutta
    }
check-warnings = { $count ->
        [one] 1 varoitus
       *[other] { $count } varoitusta
    }
convert-copied = { $file }: peli { $game } kopioitiin sellaisenaan.
convert-left-out = { $file }: peli { $game } jätettiin pois.
convert-too-large = { $file }: peli { $game } jätettiin pois, koska se olisi tässä muodossa liian suuri luettavaksi.
convert-total = Pelejä muunnettu: { $converted }. Kopioitu sellaisenaan: { $copied }. Jätetty pois: { $left-out }.
