## Files

file-missing = Tiedostoa tai kansiota ei ole.
file-denied = Käyttöoikeus puuttuu, tai tiedosto on kirjoitussuojattu.
file-disk-full = Levy on täynnä.
file-not-a-folder = Jokin polun osa ei ole kansio.
file-bad-name = Nimi on liian pitkä, tai siinä on kelpaamattomia merkkejä.
file-no-home = Kotikansiota ei ole. Aseta TAMMI_HOME.
file-not-a-file = Tämä ei ole tavallinen tiedosto.
file-damaged = Tiedosto on vioittunut, ja se jätettiin ennalleen: { $reason }.
file-no-such-game = Peliä { $number } ei ole. Pelejä on tiedostossa { $count }.
file-changed = Toinen ohjelma on muuttanut tiedostoa. Avaa se uudelleen.
file-no-games = Tiedostossa ei ole pelejä.
file-wrong-name = Nimen pääte tarkoittaa toista tiedostomuotoa. Käytä nimeä, jonka pääte on .{ $ending }.
file-holds-games = Tiedostossa on pelejä, jotka katoaisivat. Anna toinen tiedostonimi.
file-incomplete = Tiedosto jätettiin ennalleen, koska uusi sisältö on tyhjä tai vajaa. Anna toinen tiedostonimi.
file-kept-copy = Uudessa tiedostossa ei ole kaikkea, mitä vanhassa oli, joten vanha säilytettiin nimellä { $file }.
file-stood-in = { $reason } Jatketaan ilman sitä.
convert-dialect-of-pdn = --dialect käy vain yhdessä valitsimen --to pdn kanssa.

## The list of one's own games

games-none = Sinulla ei ole vielä pelejä. Aloita komennolla: tammi play
games-none-unfinished = Sinulla ei ole keskeneräisiä pelejä.
games-no-such = Sinulla ei ole peliä { $number }. Luettelon saat komennolla: tammi games
games-column-length = Pituus
games-length = { $count ->
        [one] 1 siirto
       *[other] { $count } siirtoa
    }
games-length-unfinished = { games-length }, kesken
games-not-annotated = Pelin { $number } arviota ei tallennettu: peli on muuttunut sillä välin, tai siinä on merkkejä, joita ei voitu lukea.
