## Pictures

picture-final-position = Loppuasema
picture-after = Asema, kun on pelattu
picture-no-game = Tiedostossa { $file } ei ole peliä { $game }
picture-first-game = Tiedostossa { $file } on useita pelejä. Tämä on ensimmäinen; muun voi valita valitsimella --game.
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
library-warned = Varoituksia on { $count } pelissä.
library-see-warnings = Ne saa näkyviin valitsimella --warnings.
library-unreadable = { $count } tiedostoa ei voitu lukea.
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
library-column-event = Kilpailu
library-column-opening = Avaus
library-column-move = Siirto
library-column-games = Pelit
library-column-draws = Tasan
library-ballot = Arvottu avaus
