## Ulkoiset moottorit

engine-fault = { $name } { $kind ->
        [start] ei käynnistynyt
        [refusal] kieltäytyi
        [hang] ei vastannut
        [illegal-move] teki sääntöjen vastaisen siirron
        [time] ylitti aikansa
       *[crash] päättyi odottamatta
    }: { $detail }

## Ottelun tulos

match-players = { $first } vastaan { $second }
match-no-games = Yhtään peliä ei pelattu.
match-games = Pelejä: { $games } (voittoja { $wins }, tasapelejä { $draws }, tappioita { $losses })
match-pairs = Pelipareja, joista 0, ½, 1, 1½ ja 2 pistettä: { $counts }
match-elo = Elo: { $lead } (95 %:n luottamusväli { $low } … { $high })
match-elo-alone = Elo: { $lead } (ei luottamusväliä, koska kaikki parit päättyivät samoin)
match-sprt = SPRT, { $elo0 } vastaan { $elo1 } Elo: { $verdict ->
        [pass] hyväksytty
        [fail] hylätty
       *[none] ratkaisematta
    }, LLR { $ratio } (rajat { $lower } ja { $upper })
match-time = { $name }: { $each } ms siirtoa kohti, yhteensä { $total } s { $moves } siirtoon
match-time-and-speed = { match-time }, { $speed } miljoonaa asemaa sekunnissa
match-forfeits = { $name } tuomittiin hävinneeksi { $count ->
        [one] yhdessä pelissä. Syy:
       *[other] { $count } pelissä. Viimeisin syy:
    } { $reason }
match-adjudicated = Tuomittuja tasapelejä: { $count }
match-repeated = Pareja, jotka toistavat toisen siirto siirrolta: { $count }. Ne eivät kerro mitään uutta; kokeile valitsinta --random-plies tai useampia avauksia.
match-resuming = Jatketaan { $games } pelin jälkeen.

## Miksi ottelua ei voi pelata

match-needs-time = { $name } on kirjasto, jota voi rajoittaa vain valitsimella --time tai --clock
match-no-tables = kansiossa { $folder } ei ole loppupelitaulukoita
match-in-use = { $file } on toisen ottelun käytössä
match-not-a-match = { $file }: peli { $game } on vioittunut tai ei ole Tammen ottelusta; tiedostoa ei muutettu
match-newer = { $file } on uudemman Tammen kirjoittama; tiedostoa ei muutettu
match-other = { $file } sisältää toisen ottelun, jossa on ”{ $found }” eikä ”{ $expected }”; tiedostoa ei muutettu
match-no-openings = { $file } ei sisällä asemia eikä pelejä

## Ulkoinen moottori työpöytäsovelluksessa

verb-outside-engine = Ulkoinen moottori
outside-about = Tammen tilalla voi olla Hub-protokollaa puhuva ohjelma tai CheckerBoard-moottori (.dll, .so tai .dylib).
outside-file = Tiedosto
outside-browse = Valitse moottori
outside-arguments = Parametrit
outside-arguments-hint = Jos se tarvitsee niitä, esimerkiksi hub tai engine
outside-plays = Pelaa tietokoneen puolella
outside-analyses = Analysoi asemat
outside-time = Miettimisaika siirtoa kohti, kun kelloa ei ole
outside-starting = Moottoria käynnistetään…
outside-unnamed = Moottori
outside-seat = Ulkoinen moottori
outside-thinking = { $name } miettii…
outside-ahead = { $side } johtaa, etu { $lead }
outside-new-game = { $name } pelaa Tammen tilalla tasosta riippumatta. Voit muuttaa tämän kohdassa Peli, Ulkoinen moottori.
outside-failed = Ulkoinen moottori epäonnistui
outside-relieved = Tammi jatkaa sen puolella.
