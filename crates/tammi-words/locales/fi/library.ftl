## Pictures

picture-final-position = Loppuasema
picture-after = Asema, kun on pelattu
picture-no-game = Tiedostossa { $file } ei ole peliä { $game }
picture-first-game = Tiedostossa { $file } on useita pelejä. Tämä on ensimmäinen; muut saa valitsimella --game.
picture-no-ply = --ply: peli päättyy puolisiirtoon { $plies }
picture-no-format = anna tiedoston päätteeksi .svg, .png tai .gif, tai valitse muoto valitsimella --to
picture-no-arrows = nuolia ja korostuksia voi piirtää vain SVG- ja PNG-kuviin

## What can go wrong with a library

library-missing = kirjastoa ei ole
library-not-ours = tämä ei ole Tammen kirjasto
library-newer = kirjasto on tehty uudemmalla Tammella (versio { $version })
library-damaged = kirjasto on vioittunut ({ $detail })
library-busy = toinen ohjelma muuttaa kirjastoa
library-no-such-game = peliä { $id } ei ole
library-duplicate = pelistä tulisi pelin { $id } kaksoiskappale
library-unstorable = peliä ei voi tallentaa: { $detail }
library-bad-archive = arkistoa ei voi purkaa ({ $detail })
library-encrypted = tiedosto on lukittu salasanalla
library-nested-archive = arkiston on oltava oma tiedostonsa; pura tai tallenna se ensin
library-too-many-entries = arkistossa on yli { $limit } kohdetta
library-unpacks-too-large = arkisto olisi purettuna yli { $limit } MiB; pura se ja tuo kansio
library-bad-years = Kirjoita vuodet muodossa 1954, 1950-1959, 1950- tai -1900.
library-bad-material = Kirjoita materiaali muodossa 4v3 (nappulat) tai 2m1kv3k (m on sotilas, k kuningas), musta ensin.
library-unknown-opening = Tämän nimistä avausta ei ole.
library-ambiguous-opening = Tämä sopii useaan avaukseen: { $names }.
library-export-over-itself = { $file } on kirjasto itse
library-not-one-game = Tiedostossa { $file } on oltava täsmälleen yksi peli
library-fen-tag = FEN-tunniste kuuluu siirtoihin; korvaa peli valitsimella --from

## Importing and changing

library-in-game = { $file }, peli { $game }: { $reason }
library-imported = { $added } lisätty, { $duplicates ->
        [one] 1 kaksoiskappale
       *[other] { $duplicates } kaksoiskappaletta
    }, { $rejected } hylätty.
library-warned = Varoituksia on { $count ->
        [one] yhdessä
       *[other] { $count }
    } pelissä.
library-see-warnings = Ne saa näkyviin valitsimella --warnings.
library-unreadable = { $count ->
        [one] Yhtä
       *[other] { $count }
    } tiedostoa ei voitu lukea.
library-skipped = Ohitettiin { $count ->
        [one] 1 tiedosto, jonka
       *[other] { $count } tiedostoa, joiden
    } pääte ei ole .pdn, .txt, .json tai .zip.
library-cancelled = Tuonti keskeytettiin; uusi tuonti lisää loput.
library-nothing-found = tuotavia pelejä ei löytynyt
library-exported = Vietiin { library-games }.
library-deleted = Poistettiin { library-games }.
library-changed = Peliä { $id } muutettiin.
library-sound = Kirjasto on kunnossa: { library-games }.

## Lists

library-games = { $count ->
        [one] 1 peli
       *[other] { $count } peliä
    }
library-some-games = { $shown } / { library-games }
library-empty-hint = Kirjasto on tyhjä. Lisää pelejä komennolla: tammi library import TIEDOSTO
library-column-id = Nro
library-column-date = Päivä
library-column-result = Tulos
library-column-event = Tapahtuma
library-column-opening = Avaus
library-column-move = Siirto
library-column-games = Pelit
library-column-draws = Tasan
library-ballot = Arvottu avaus

## The desktop's tabs and menus

tab-explorer = Avaukset
tab-library = Kirjasto
explorer-unnamed = Avaukset
explorer-no-games = Mikään kirjaston peli ei kulje tämän aseman kautta. Pelejä lisätään Kirjasto-välilehdellä.
explorer-latest = Aseman pelit, viimeksi lisätty ensin
explorer-move = { $move }, { library-games }: { $black } voitti { $black-wins }, { $white } voitti { $white-wins }, tasan { $draws }
library-empty = Kirjasto on tyhjä. Tuo PDN-tiedosto, kansio tai zip-arkisto, tai lisää pelaamasi peli.
library-player = Pelaaja
library-opponent = Vastustaja
library-years = Vuodet (1950-1959)
library-material = Materiaali (4v3)
library-opening = Avaus: nimi, numero tai siirrot
library-won = Voitti
library-lost = Hävisi
library-any-result = Kaikki
library-by-position = Vain laudalla oleva asema
library-more-filters = Lisää ehtoja
library-row = { $players }, { $result }
library-row-menu = Muokkaa tai poista: { $players }
library-import = Tuo pelejä
library-import-short = Tuo
library-import-file = Tuo tiedosto kirjastoon…
library-import-folder = Tuo kansio kirjastoon…
library-import-kinds = Pelit ja zip-arkistot
library-import-notes = Hylätyt ja varoitukset
library-more-notes = Näitä on vielä { $count }; komento ”tammi library import --warnings” luettelee kaikki.
library-stop = Keskeytä
library-importing = Tuonti on käynnissä. Sen edistyminen näkyy Kirjasto-välilehdellä.
library-keep = Lisää tämä peli kirjastoon
library-keep-short = Lisää peli
library-update = Päivitä tämä peli kirjastoon
library-update-short = Päivitä peli
library-kept = Peli on tallessa kirjastossa.
library-already-there = Peli on jo kirjastossa. Jos haluat muuttaa sitä, avaa se sieltä.
library-export = Vie löydetyt pelit
library-export-short = Vie
library-export-name = pelit
library-edit = Muokkaa tietoja…
library-edit-title = Muokkaa tietoja
library-edited = Pelin tiedot on muutettu.
library-delete = Poista…
library-delete-title = Poistetaanko peli?
library-delete-body = { $players } poistetaan kirjastosta. Poistoa ei voi perua.
library-delete-answer = Poista
library-wait = Edellinen muutos kirjastoon on vielä kesken. Yritä hetken kuluttua uudelleen.
picture-menu = Vie kuva
picture-png = Asema PNG-kuvana
picture-svg = Asema SVG-kuvana
picture-gif = Peli GIF-animaationa
picture-html = Peli tulostettavana sivuna
picture-saved = Tallennettiin { $file }.
