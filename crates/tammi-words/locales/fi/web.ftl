## The frame

web-tab-play = Pelaa
web-tab-online = Verkko
web-tab-learn = Opi
web-tab-study = Tutki
web-tab-games = Pelit
web-tab-settings = Asetukset
web-storage-refused = Selaimen tallennustila on täynnä tai pois käytöstä, joten uudet pelit ja edistyminen säilyvät vain välilehden sulkemiseen asti. Voit ladata ne Pelit-sivulta.
web-storage-unreadable = Jokin tänne tallennettu on vioittunut tai uudemman Tammen tekemä, ja se jätetään ennalleen. Muutoksesi siihen säilyvät vain välilehden sulkemiseen asti.
web-update-ready = Uusi versio on valmiina.
web-update = Päivitä
web-worker-failed = Pelimoottori pysähtyi. Se käynnistyy, kun lataat sivun uudelleen, ja pelisi säilyy.

## Playing and learning

web-board = Lauta
web-no-moves = Napauta nappulaa ja sitten ruutua tai vedä nappula sinne.
web-two-players = Kaksi pelaajaa
web-style-go-as-you-please = Vapaa
web-style-two-move = 2 siirtoa
web-style-three-move = 3 siirtoa
web-style-eleven-man = 11 sotilasta
web-solve = Ratkaise tehtäviä
web-lesson-steps = { $count ->
        [one] Yksi harjoitus
       *[other] { $count } harjoitusta
    }
web-leave = Takaisin

## The analysis board

web-tab-notes = Merkinnät
web-engine = Moottori
web-new-study = Uusi
web-set-up = Asettele
web-play-on = Pelaa tästä
web-promote = Ylennä
web-redo = Tee uudelleen

## Opening and sharing

web-open-title = Avaa peli tai asema
web-paste-here = Liitä peli (PDN) tai asema (FEN)
web-choose-file = Valitse tiedosto
web-nothing-to-open = Tämä ei ole peli (PDN) eikä asema (FEN).
web-too-large = Tämä on yli { $megabytes } Mt, eikä sivu lue suurempia. Työpöytäsovelluksen kirjasto ottaa vastaan suuremmat kokoelmat.
web-open-part = Avaa osa, joka voitiin lukea
web-mend = Korjaa { $mend }
web-keep-all = Tallenna kaikki Pelit-sivulle
web-bad-link = Tämän linkin peliä ei voi lukea. Linkki on ehkä katkennut.
web-share = Jaa
web-game-link = Linkki peliin
web-position-link = Linkki tähän asemaan
web-copy = Kopioi: { $what }
web-send = Lähetä: { $what }
web-not-copied = Selain ei anna sivun kopioida. Valitse teksti ja kopioi se itse tai lataa se.
web-download = Lataa

## My games

web-no-games = Pelisi ja tutkielmasi ilmestyvät tänne sitä mukaa kuin pelaat.
web-unfinished = Kesken
web-a-study = Tutkielma
web-move-count = { $count ->
        [one] 1 siirto
       *[other] { $count } siirtoa
    }
web-unreadable-game = Tämä peli on vioittunut tai uudemman Tammen tekemä. Lataa se sellaisenaan.
web-more = Näytä lisää
web-delete = Poista
web-delete-title = Poistetaanko tämä peli?
web-download-games = Lataa kaikki
web-progress = Edistymiseni
web-kept-here = Pelisi, oppituntisi ja vahvuuslukusi säilyvät vain tässä selaimessa. Lataa ne, jos haluat kopion tai vaihdat laitetta.
web-download-progress = Lataa edistyminen
web-restore-progress = Palauta tiedostosta
web-restore-title = Korvataanko edistymisesi tiedoston tiedoilla?
web-restore = Korvaa

## Online

web-invite = Kutsu ystävä
web-open-to-anyone = Odota vastustajaa
web-invited = Sinut on kutsuttu pelaamaan tammea.
web-qr = Kutsu QR-koodina
web-withdraw = Peru peli
web-watch-link = Linkki katsojille

## Help

web-help-tap = Napauta nappulaa ja sitten merkittyä ruutua tai vedä nappula sinne.
web-help-keys = Näppäimistöllä siirry laudalle sarkaimella, valitse ruudut nuolilla ja Enterillä ja laske nappula takaisin Esc-näppäimellä.
web-help-steps = Laudan ulkopuolella ← ja → selaavat peliä. Vaihtonäppäimen kanssa ne vievät pelin alkuun ja loppuun, ja ↑ ja ↓ vaihtavat muunnelmaa.
web-about = Tammi { $version } on vapaa ohjelma. Siinä ei ole tiliä, mainoksia eikä seurantaa. Lisää se aloitusnäyttöön selaimen valikosta, niin se toimii ilman verkkoa.
