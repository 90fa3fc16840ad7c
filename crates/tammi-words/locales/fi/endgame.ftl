## Values

endgame-wins = voittaa
endgame-loses = häviää
endgame-draws = tasapeli
endgame-wins-in = voittaa { $moves } siirrolla
endgame-loses-in = häviää { $moves } siirrossa
endgame-too-slow = { $value }, mutta ei 40 siirron säännön puitteissa
endgame-position-drawn = Tasapeli.
endgame-position-won = { $side } voittaa.
endgame-position-won-in = { $side } voittaa { $moves } siirrolla.
endgame-position-over = Peli on päättynyt: { $side } voitti.
endgame-rule-spoils = { $left ->
        [one] Voittoon ei ehdi: 40 siirron sääntö tekee pelistä tasapelin yhden puolisiirron päästä.
       *[other] Voittoon ei ehdi: 40 siirron sääntö tekee pelistä tasapelin { $left } puolisiirron päästä.
    }
endgame-rule-always-spoils = Voittoon ei ehdi 40 siirron säännön puitteissa.
endgame-rule-allows = { $plies ->
        [one] 40 siirron sääntö ei estä voittoa: seuraava puolisiirto aloittaa laskun alusta tai päättää pelin.
       *[other] 40 siirron sääntö ei estä voittoa: { $side } saa laskun alkamaan alusta { $plies } puolisiirrossa, ja jäljellä on { $left }.
    }
endgame-rule-unknown = Ilman etäisyyksiä taulukot eivät kerro, kauanko voitto vie tai salliiko 40 siirron sääntö sen.

## Faults

endgame-missing = { $path } puuttuu
endgame-more-missing = { $count ->
        [one] lisäksi puuttuu yksi taulukko
       *[other] lisäksi puuttuu { $count } taulukkoa
    }
endgame-damaged = { $path } on vioittunut: { $reason }
endgame-not-a-table = se ei ole loppupelitaulukko
endgame-cut-off = se on katkennut
endgame-checksum = sen tarkistussumma ei täsmää
endgame-bad-block = sen lohko { $number } ei täsmää tarkistussummaansa
endgame-misnamed = siinä on eri taulukko kuin nimi kertoo
endgame-malformed = sen osat eivät sovi yhteen
endgame-wrong-value = sen arvo asemalle { $position } ei seuraa jatkoasemista
endgame-newer = { $path } on tehty uudemmalla Tammella (muoto { $version }); päivitä Tammi tai siirrä tiedosto muualle
endgame-cannot-read = kohdetta { $path } ei voi lukea: { $reason }
endgame-cannot-write = kohteeseen { $path } ei voi kirjoittaa: { $reason }
endgame-too-many-pieces = tällaisissa taulukoissa on enintään { $most } nappulaa, ei { $pieces }
endgame-out-of-memory = muisti ei riitä: tarvitaan { $size } lisää
endgame-no-memory = muistia tarvitaan { $needed }, mutta käytettävissä on vain { $available }
endgame-no-disk = levytilaa tarvitaan noin { $needed }, mutta vapaana on vain { $available }
endgame-would-fit = { $lack }. Mahtumaan saadaan { $pieces } nappulan taulukot, joissa on enintään { $side } kummallakin (--pieces { $pieces } --per-side { $side })
endgame-cancelled = Keskeytetty. Valmiit taulukot säilyvät, ja seuraava laskenta jatkaa niistä.

## Building and checking

endgame-bytes = { $amount } t
endgame-kibibytes = { $amount } KiB
endgame-mebibytes = { $whole },{ $tenths } MiB
endgame-gibibytes = { $whole },{ $tenths } GiB
endgame-seconds = { $seconds } s
endgame-minutes = { $minutes } min { $seconds } s
endgame-hours = { $hours } h { $minutes } min
endgame-working = { $pieces } nappulaa
endgame-working-with-estimate = { $pieces } nappulaa, noin { $time } jäljellä
endgame-building = Lasketaan enintään { $pieces } nappulan taulukot kansioon { $path }. { $needs } Laskennan voi keskeyttää ja sitä voi jatkaa myöhemmin.
endgame-estimate = Aikaa kuluu noin { $time }, muistia enintään { $memory } ja levytilaa noin { $disk }.
endgame-built-slice = { $count ->
        [0] { $slice } on jo valmiina.
       *[other] Laskettiin { $slice } ajassa { $time }.
    }
endgame-built = { $count ->
        [0] Enintään { $pieces } nappulan taulukot ovat jo kansiossa { $path }.
        [one] Laskettiin yksi taulukko ajassa { $time }.
       *[other] Laskettiin { $count } taulukkoa ajassa { $time }.
    }
endgame-replaced = { $fault }. Se on laskettu uudelleen.
endgame-first-need = Lasketaan neljän nappulan taulukot, vain tämän kerran…
endgame-how-to-build = { $fault }. Saat sen komennolla: { $command }
endgame-none = Kansiossa { $path } ei ole loppupelitaulukoita. Saat niitä komennolla: { $command }
endgame-verified = { $tables ->
        [one] Yksi taulukko on oikein kaikissa { $positions } asemassa.
       *[other] { $tables } taulukkoa on oikein kaikissa { $positions } asemassa.
    }
endgame-unchecked = { $count ->
        [one] Yhtä taulukkoa ei voitu tarkistaa, koska siitä päädytään taulukkoon, jota ei voi lukea.
       *[other] { $count } taulukkoa ei voitu tarkistaa, koska niistä päädytään taulukkoon, jota ei voi lukea.
    }
endgame-how-to-mend = Poista yllä mainitut vioittuneet tiedostot ja anna sitten komento: { $command }

## Statistics

endgame-column-class = Vuorossa–toinen
endgame-column-positions = Asemia
endgame-column-wins = Voittoja
endgame-column-losses = Tappioita
endgame-column-draws = Tasapelejä
endgame-column-longest = Pisin
endgame-column-size = Tulokset
endgame-column-distances = Etäisyydet
endgame-total = Kaikki
endgame-stats-key = m tarkoittaa sotilaita ja k kuninkaita. Pisin voitto on puolisiirtoina. Kaksi viimeistä saraketta ovat tiedostojen kokoja kansiossa { $path }.

## The desktop's panel

endgame-tab = Loppupeli
endgame-looking = Haetaan taulukoista…
endgame-beyond = Laudalla on { $pieces } nappulaa. Kun niitä on niin vähän, että taulukot riittävät, jokaisen siirron arvo näkyy tässä.
endgame-tables = Taulukot
endgame-covered = Tammi tuntee kaikki enintään { $pieces } nappulan loppupelit.
endgame-build = Laske { $pieces } nappulan taulukot
endgame-four-a-side = Enintään neljä kummallakin puolella.
endgame-stop = Keskeytä laskenta
endgame-may-leave = Voit pelata sillä välin. Keskeytetty laskenta jatkuu siitä, mihin se jäi.
endgame-ready = Enintään { $pieces } nappulan loppupelitaulukot ovat valmiit.
