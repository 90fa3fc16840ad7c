## What can go wrong

online-bad-address = Se ei ole palvelimen osoite. Osoite on esimerkiksi example.org:7421 tai https://example.org.
online-bad-link = Se ei ole kutsu eikä pelin linkki.
online-unreachable = Palvelimeen ei saada yhteyttä: { $reason }.
online-timed-out = Palvelin ei vastannut ajoissa.
online-status = Palvelin vastasi tilakoodilla { $status }.
online-bad-reply = Palvelimen vastausta ei voi tulkita: { $reason }.
online-refused = Palvelin kieltäytyi: { $reason }.
online-reason = { $code ->
        [WrongToken] sinulla ei ole paikkaa tässä pelissä
        [OutOfTurn] ei ole sinun vuorosi
        [NoOffer] ehdotusta ei ole, tai sitä ei voi nyt tehdä
        [IllegalMove] säännöt eivät salli siirtoa
        [TooSlow] pyyntö tuli liian hitaasti
        [TooLarge] pyyntö on liian suuri
        [TooMany] osoitteestasi on tullut liikaa pyyntöjä tai pelejä
        [Busy] se on juuri nyt liian kiireinen
        [WrongOrigin] pyyntö tuli toiselta sivustolta
        [Failed] siinä on vika
        [Invalid] jokin arvo ei kelpaa ({ $detail })
       *[other] { $detail }
    }
online-wrong-invite = Kutsu on vajaa, väärä tai jo käytetty.
online-no-such-game = Palvelimella ei ole sellaista peliä.
online-full = Molemmat paikat on varattu.
online-over = Peli on päättynyt.
online-not-your-move = Ei ole sinun vuorosi.
online-not-here = Verkkopelissä ei voi tehdä niin.
online-seat-not-kept = Paikkaasi ei voitu tallentaa, joten et voi palata tähän peliin. { $reason }

## A game

online-waiting = Odotetaan vastustajaa.
online-your-move = Sinun vuorosi.
online-to-move = { $side-possessive } vuoro.
online-abandoned = Peli jäi kesken.
online-joined = { $name } liittyi peliin. Hänen värinsä on { $side }.
online-rematch-offered = { $side } ehdottaa uusintapeliä.
online-rematch-begins = Uusintapeli alkaa.
online-lost = Yhteys katkesi. Yritetään uudelleen…
online-put-off = Palvelin kieltäytyi: { $reason }. Yritetään uudelleen…
online-restored = Yhteys palasi.
online-free-seat = (vapaa)
online-no-clock = Ei kelloa
online-set-position = Asetettu asema
online-days = { $count ->
        [one] Päivä siirtoa kohti
       *[other] { $count } päivää siirtoa kohti
    }
online-invite = Lähetä tämä kutsu ystävällesi. Se toimii kerran.
online-invite-is-local = Sen osoite toimii vain tällä koneella. Jos ystäväsi on muualla, anna palvelimelle osoite, johon hän pääsee.
online-lobby-empty = Kukaan ei odota peliä.
online-lobby-open = Odottaa vastustajaa
online-lobby-playing = Käynnissä
online-no-games = Sinulla ei ole verkkopelejä.

## tammi-client

client-start-server = Käynnistä palvelin komennolla tammi-server tai valitse toinen valitsimella --server.
client-nothing-to-play = Sinulla ei ole peliä kesken. Aloita uusi komennolla tammi-client new.
client-no-seat = Sinulla ei ole paikkaa siinä pelissä.
client-lobby-how = Liity komennolla tammi-client join TUNNUS tai seuraa komennolla tammi-client watch TUNNUS.
client-welcome = Kirjoita siirron ruudut, esimerkiksi 11-15, tai { word-help }.
client-after-the-end = Kirjoita { word-rematch }, { word-save } { arguments-save } tai { word-quit }.
client-take-rematch = Hyväksy kirjoittamalla { word-rematch }.
client-goodbye = Peli jatkuu. Palaa komennolla: tammi-client play { $id }
client-not-sent = Viimeisin toimintosi ei ehkä ehtinyt palvelimelle.

## PlayStrategy

fetch-bad-source = Se ei ole PlayStrategyn käyttäjän nimi eikä pelin osoite.
fetch-not-found = PlayStrategyssä ei ole sellaista käyttäjää tai peliä.
fetch-other-kind = Peli { $id } ei ole englantilaista tammea.
fetch-in-progress = Peli { $id } on vielä kesken. Hae se, kun se on päättynyt.
fetch-unreadable = Peliä { $id } ei voi lukea: { $reason }.
fetch-waiting = Sivusto tarvitsee tauon. Jatketaan { $seconds } s kuluttua…
fetch-count = { $count ->
        [0] Ei yhtään englantilaisen tammen peliä.
        [one] Haettiin yksi peli.
       *[other] Haettiin { $count } peliä.
    }
fetch-new = Kirjastolle uusia: { $count }.

## The desktop

verb-online = Pelaa verkossa…
online-title = Pelaa verkossa
online-new = Uusi peli
online-join-or-watch = Liity tai seuraa
online-own = Omat pelit
online-name = Nimesi
online-server = Palvelin
online-opponent = Vastustaja
online-friend = Ystävä
online-anyone = Kuka vain
online-side = Värisi
online-by-lot = Arvotaan
online-invite-field = Kutsu
online-invite-hint = Liitä kutsu tai pelin linkki
online-lobby = Aula
online-join = Liity
online-watch = Seuraa
online-open = Avaa
online-asking = Kysytään palvelimelta…
online-playing = Verkkopeli
online-watching = Seuraat peliä
online-copy-invite = Kopioi kutsu
online-copy-link = Kopioi linkki katsojille
online-copied = Kopioitu.
fetch-menu = Hae PlayStrategystä…
fetch-title = Hae PlayStrategystä
fetch-about = Lisää kirjastoosi pelaajan englantilaisen tammen pelit tai yhden pelin sen osoitteesta.
fetch-source = Käyttäjän nimi tai pelin osoite
fetch-start = Hae
