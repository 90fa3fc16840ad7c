## The first minute, and who is playing

welcome-title = Tervetuloa Tammeen
welcome-question = Kuinka hyvin osaat pelata tammea?
experience-new = En osaa vielä
experience-rules = Osaan säännöt
experience-serious = Pelaan tosissani
welcome-choose = Kirjoita 1, 2 tai 3:
welcome-lessons = Aloitetaanko ensimmäisestä oppitunnista? [K/e]
welcome-change = Näin muutat valintaa tai lisäät pelaajan: tammi learner --help
learner-unnamed = Pelaaja 1
learner-who = Kuka pelaa?
learner-choose = Kirjoita numero tai uusi nimi [{ $name }]:
learner-greeting = Pelaajana on { $name }.
learner-name = Nimesi
learner-new-name = Uuden pelaajan nimi
learner-add = Lisää
learner-rename = Vaihda nimi
learner-remove = Poista luettelosta: { $name }
learner-about = Jokaisella on omat oppituntinsa, vahvuuslukunsa ja pelinsä. Luettelosta poistettu saa ne takaisin, kun sama nimi lisätään uudelleen.
learner-no-such = Pelaajaa ”{ $name }” ei ole. Lisää hänet komennolla: tammi learner --add NIMI
learner-first-stays = Ensimmäistä pelaajaa ei voi poistaa, mutta hänen nimensä voi vaihtaa.
learner-not-saved = Pelaajaluetteloa ei voitu tallentaa. { $reason }
learner-summary = { $challenge }. Oppitunteja tehty: { $done }/{ $count }. Vahvuusluku: { $rating }.
learner-help = Valmentajan apu
learner-help-none = ei mitään
learner-name-empty = Kirjoita nimi.
learner-name-too-long = Nimessä voi olla enintään { $count } merkkiä.
learner-name-taken = Nimi on jo toisella pelaajalla.
verb-learners = Pelaajat ja valmentaja…
switch-warnings = Varoita, ennen kuin menetän nappulan
switch-hint-steps = Anna vihjeet vaihe kerrallaan
switch-short-review = Arvioi pelit lyhyesti, ilman lukuja
switch-simple-screen = Pidä näkymä yksinkertaisena

## Odds, and the next level

odds-title = Tasoitus
odds-none = Ei
odds-about = { $count ->
        [0] Kummallakin on aluksi 12 sotilasta.
        [one] Tietokoneella on aluksi yksi sotilas vähemmän.
       *[other] Tietokoneella on aluksi { $count } sotilasta vähemmän.
    }
challenge = { $odds ->
        [0] Taso { $level }
        [one] Taso { $level }, yhden sotilaan tasoitus
       *[other] Taso { $level }, { $odds } sotilaan tasoitus
    }
suggest-harder = Voitat usein! Kokeiletko vaikeampaa peliä?
suggest-easier = Se oli vaikea peli. Olisiko helpompi peli hauskempi?
suggest-type = { $challenge }: kirjoita { $commands }.

## Hints and warnings

idea-must-jump = Voit syödä, joten sinun on syötävä.
idea-jump = Hyppyjä on useita. Mikä niistä on paras?
idea-two-for-one = Voit antaa yhden nappulan ja syödä kaksi.
idea-shot = Voit antaa nappulan ja saada enemmän takaisin.
idea-breeches = Kuningas pääsee kahden nappulan väliin.
idea-fork = Voit uhata kahta nappulaa yhtä aikaa.
idea-trap = Saat kiinni nappulan, joka ei pääse pakoon.
idea-ending = Voit saartaa nappulan.
idea-block = Voit jättää vastustajan ilman siirtoa.
idea-save = Yksi nappuloistasi on vaarassa.
idea-trade = Etsi vaihto: anna yksi ja syö yksi.
idea-sacrifice = Paras siirto antaa nappulan pois.
idea-crown = Voit saada kuninkaan.
idea-king = Etsi kuninkaalle parempi ruutu.
idea-step = Etsi sotilaalle turvallinen askel.
hint-piece = Siirrä ruudun { $square } nappulaa.
hint-more = Pyydä uudelleen, niin kerron lisää.
warning-pieces = { $count ->
        [one] Odota! Menetät nappulan: { $moves }.
       *[other] Odota! Menetät { $count } nappulaa: { $moves }.
    }
warning-game = Odota! Häviät pelin: { $moves }.
warning-take-back = Peruuta siirto
warning-insist = Pelaa silti
warning-type = Peruuta siirto komennolla { word-undo } tai pelaa se silti painamalla Enteriä.

## Rules from other kinds of checkers

house-optional-jump = Syömättä jättäminen ja nappulan puhaltaminen kuuluvat toisenlaiseen tammeen.
house-backward-jump = Sotilas hyppää taaksepäin toisenlaisessa tammessa. Tässä niin tekee vain kuningas.
house-flying-king = Kuningas lentää toisenlaisessa tammessa. Tässä se astuu yhden ruudun tai hyppää viereisen nappulan yli.
house-crowned-on-the-way = Uusi kuningas jatkaa hyppyä toisenlaisessa tammessa. Tässä se odottaa vuoron.
house-huff = Puhaltaminen kuuluu toisenlaiseen tammeen. Tässä kukaan ei voi jättää syömättä, joten nappulaa ei sen takia poisteta.
house-huff-words = puhalla puhallus puhallan huff
house-instead = Voit pelata { $moves }.

## The short review

recap-title = Pelisi
recap-move = { $number }. siirto
recap-found = Hyvin pelattu! { $move } tuo varman edun. Tempulla on nimikin: { $theme }.
recap-took = { $count ->
        [one] Hyvin nähty! Voitit nappulan siirrolla { $move }.
       *[other] Hyvin nähty! Söit { $count } nappulaa siirrolla { $move }.
    }
recap-crowned = Hienoa! Sait kuninkaan siirrolla { $move }.
recap-saved = Hyvin nähty! Nappulasi oli vaarassa, ja { $move } pelasti sen.
recap-safe = Hyvä! { $move } oli turvallinen siirto.
recap-lost = { $count ->
        [one] Tässä pelasit { $move }. Sen jälkeen vastustaja pääsi voittamaan nappulan.
       *[other] Tässä pelasit { $move }. Sen jälkeen vastustaja pääsi voittamaan { $count } nappulaa.
    }
recap-lost-game = Tässä pelasit { $move }. Sen jälkeen vastustaja pääsi voittamaan pelin.
recap-missed = Tässä pelasit { $move }. Parempikin siirto oli tarjolla. Näetkö sen?
recap-slipped = Tässä pelasit { $move }. Tässä loppupelissä jokainen askel on tärkeä.
recap-instead-safe = { $move } oli turvallisempi. Katso ennen siirtoa, mikä nappula voi syödä omasi.
recap-instead-wins = { $move } tuo varman edun. Seuraa nuolia.
recap-instead-holds = { $move } oli oikea tie.
recap-over = Siinä kaikki tästä pelistä. Hienoa, että pelasit!
recap-practise = Harjoittele tehtävillä: { $theme }
recap-practise-command = Sopivia tehtäviä saat komennolla: tammi puzzle --theme { $theme }
recap-full = Koko arvio

## Lessons and puzzles

unit-rules = Säännöt
unit-tactics = Nappulan voittaminen
unit-plans = Hyviä suunnitelmia
unit-kings = Kuninkaat
unit-classics = Kuuluisia loppupelejä
course-next = Seuraavaksi
course-done = Oppitunteja tehty: { $done }/{ $count }
course-continue = Jatka
course-not-shown = Se on eri siirto. Seuraa nuolta tai jatka eteenpäin.
course-previous = Edellinen
course-loses-pieces = { $count ->
        [one] Siirrolla { $move } menetät nappulan: { $moves }. Yritä uudelleen.
       *[other] Siirrolla { $move } menetät { $count } nappulaa: { $moves }. Yritä uudelleen.
    }
course-lets-draw = Siirron { $move } jälkeen vastustaja saa tasapelin. Yritä uudelleen.
course-lets-win = Siirron { $move } jälkeen vastustaja voi voittaa. Yritä uudelleen.
course-worse = { $move } ei toimi tässä. Yritä uudelleen.
course-failed = { $outcome } Aloita alusta ja pyydä vihje, jos haluat.
theme-jump = Paras hyppy
theme-jump-about = Hyppyjä on useita, ja vain yksi voittaa.
theme-two-for-one-about = Anna yksi nappula ja syö kaksi.
theme-shot-about = Anna nappuloita ja syö vielä enemmän.
theme-breeches-about = Astu kuninkaalla kahden nappulan väliin.
theme-fork-about = Uhkaa kahta nappulaa yhtä aikaa.
theme-trap-about = Ota kiinni nappula, joka ei pääse pakoon.
theme-ending-about = Etsi ainoa voitto, kun nappuloita on vähän.
grade-title = Vaikeus
grade-any = Kaikki
grade-easy = Helppo
grade-medium = Keskitaso
grade-hard = Vaikea

## Worksheets

worksheet-verb = Tehtävämoniste…
worksheet-title = Tammitehtäviä
worksheet-task = Pelaat alhaalta ylöspäin. Etsi ainoa voittava siirto ja piirrä tai kirjoita se.
worksheet-name = Nimi
worksheet-answers = Vastaukset
worksheet-count = Tehtävien määrä
worksheet-about = Tulostettava moniste, jonka vastaukset ovat omalla sivullaan.
worksheet-make = Tallenna moniste
worksheet-fewer = { $count ->
        [one] Ehtoihin sopii vain yksi tehtävä.
       *[other] Ehtoihin sopii vain { $count } tehtävää.
    }
worksheet-no-answers = Monisteeseen tarvitaan tehtäviä, joilla on vastaus, ja nämä ovat loppuun pelattavia asemia.

## The terminal

help-others = Muut: { $words }. Selitykset saat komennolla { word-help } { word-more }.
word-more = lisää
word-coach = valmentaja
help-coach = Varoitukset ja vaiheittaiset vihjeet päälle tai pois
word-odds = tasoitus
arguments-odds = 0-6
help-odds = Ota uusiin peleihin näin monen sotilaan tasoitus
play-coach-on = Valmentaja varoittaa, ennen kuin menetät nappulan, ja antaa vihjeet vaihe kerrallaan.
play-coach-off = Valmentaja pysyy hiljaa.
play-odds = { $about } Aloita komennolla { word-new }.
