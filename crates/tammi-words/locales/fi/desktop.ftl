## Menus and commands

menu-file = Tiedosto
menu-edit = Muokkaa
menu-game = Peli
menu-view = Näytä
menu-recent = Viimeksi avatut
verb-new-game = Uusi peli
verb-open = Avaa…
verb-my-games = Omat pelit
verb-save = Tallenna
verb-save-as = Tallenna nimellä…
verb-games = Pelit
verb-previous-game = Edellinen peli
verb-next-game = Seuraava peli
verb-settings = Asetukset
verb-quit = Lopeta
verb-undo = Peruuta siirto
verb-undo-short = Peruuta
verb-redo = Tee uudelleen
verb-copy-pdn = Kopioi peli (PDN)
verb-copy-fen = Kopioi asema (FEN)
verb-paste = Liitä peli tai asema
verb-set-up = Aseta nappulat
verb-hint = Vihje
verb-offer-draw = Ehdota tasapeliä
verb-offer-draw-short = Tasapeli
verb-resign = Luovuta
verb-rematch = Uusintapeli
verb-play = Pelaa
verb-study = Tutki
verb-analyse = Analyysi
verb-flip = Käännä lauta
verb-numbers = Ruutujen numerot
verb-focus-board = Siirrä näppäimistöllä
verb-first = Alkuasema
verb-back = Edellinen siirto
verb-forward = Seuraava siirto
verb-last = Viimeinen siirto
verb-previous-line = Edellinen muunnelma
verb-next-line = Seuraava muunnelma
verb-promote = Ylennä muunnelma
verb-replace = Vaihda tämä siirto
verb-delete = Poista tästä siirrosta alkaen
verb-help = Säännöt ja näppäimet

## Why a command cannot be used

why-away = Palaa ensin laudalle.
why-main-line = Tämä siirto on jo päämuunnelmassa.
why-no-list = Auki ei ole tiedostoa, jossa on useita pelejä.
why-no-moves = Arvioitavia siirtoja ei vielä ole. Pelaa tai avaa peli.
why-not-over = Uusinta pelataan, kun oma pelisi on päättynyt.
why-not-playing = Sinulla ei ole peliä kesken.
why-not-studying = Tämä tehdään tutkittaessa.
why-not-your-move = Tässä ei ole sinun siirtovuorosi.

## Answers in dialogs

answer-accept = Hyväksy
answer-cancel = Peruuta
answer-close = Sulje
answer-discard = Älä tallenna
answer-done = Valmis
answer-open = Avaa
answer-play-on = Jatka peliä
answer-resign = Kyllä, luovutan
answer-save = Tallenna
answer-start = Aloita

## The board

piece-man = { $side } sotilas
piece-king = { $side } kuningas
square-name = Ruutu { $square }, { $content }
square-empty = tyhjä
square-selected = valittu
square-target = tähän voi siirtää
square-movable = voi liikkua
pile-name = { $side-possessive } syömien nappuloiden pino: { $count }
clock-name = { $side-possessive } kello: { $time }
seat-you = Sinä
seat-level = { $name }, taso { $level }
board-blocked = Ruudun { $square } nappula ei pääse mihinkään.
board-which-way = Sinne vie useampi reitti, joten etene hyppy kerrallaan: { $moves }.
board-light-square = Nappulat pysyvät tummilla ruuduilla ja liikkuvat vinottain.
status-last-move = { $side } siirsi { $move }.
status-you-move = Sinun vuorosi.
status-you-jump = Sinun vuorosi, ja on pakko syödä.
status-side-moves = { $side-possessive } vuoro.
status-side-jumps = { $side-possessive } on pakko syödä.
status-jump-on = Jatka hyppäämistä samalla nappulalla.
status-thinking = Tammi miettii…
status-browsing = Katselet aiempia siirtoja. Palaa peliin napsauttamalla lautaa.
status-typing = Siirto: { $typed }   (Enter tekee sen)
status-hint = Kokeile siirtoa { $move }.
status-hint-coming = Etsitään hyvää siirtoa…

## Endings and offers

ending-you-win = Voitit!
ending-engine-wins = Tammi voitti
ending-side-wins = { $side } voitti
ending-draw = Tasapeli
ending-again = Pelaa uudelleen
ending-study = Tutki tätä peliä
resign-title = Luovutatko pelin?
resign-body = Peli päättyy, ja { $side } voittaa.
draw-title = Tasapeliehdotus
draw-body = { $offerer } ehdottaa tasapeliä. { $side }, hyväksytkö?

## A new game

new-person = Ihminen
new-computer = Tietokone
new-moves-first = aloittaa
new-from-here = Pelaat tietokonetta vastaan, ja värisi on { $side }.
new-level = Taso
new-clock = Kello
new-no-clock = Ei kelloa
new-own-clock = Muu
new-clock-none = Saat miettiä niin kauan kuin haluat.
new-clock-means = { $minutes } min kummallekin ja { $seconds } s lisää joka siirrosta.
new-clock-wrong = Anna minuutit ja joka siirrosta lisättävät sekunnit, esimerkiksi 10+5.
new-start = Aloitustapa
new-about-go-as-you-please = Tavallinen peli: valitset jokaisen siirron itse.
new-about-two-move = Kummankin ensimmäinen siirto arvotaan.
new-about-three-move = Kolme ensimmäistä siirtoa arvotaan, kuten turnauksissa.
new-about-eleven-man = Kummaltakin arvotaan pois yksi sotilas, ja ensisiirrotkin arvotaan.

## Studying

tab-moves = Siirrot
tab-details = Tiedot
moves-none = Napsauta nappulaa ja sitten ruutua tai vedä nappula sinne.
comment-game = Kommentoi peliä
comment-move = Kommentoi tätä siirtoa
mark-brilliant = Loistava siirto
mark-good = Hyvä siirto
mark-interesting = Kiinnostava siirto
mark-dubious = Kyseenalainen siirto
mark-mistake = Virhe
mark-blunder = Vakava virhe
mark-star = Ainoa siirto
tag-event = Tapahtuma
tag-site = Paikka
tag-date = Päivä
tag-round = Kierros
tag-result = Tulos
tags-other = Muut tunnisteet
tag-new-name = Uuden tunnisteen nimi
tag-add = Lisää tunniste
tag-remove = Poista { $name }
mends-title = Mitä siirtoa tarkoitettiin?
mends-assumed = Näin teksti luettiin
notice-mended = Peli on korjattu, ja siirron kommentti kertoo miten.
notice-replacing = Tee siirto, jota tarkoitettiin siirron { $move } sijaan.
notice-replaced = Siirto on vaihdettu, ja myöhemmät siirrot säilyivät.
notice-replaced-partly = Kaikki myöhemmät siirrot eivät sovi, joten vanha jatko säilyy muunnelmana.
notice-deleted = Poistettu. Saat sen takaisin peruuttamalla.
gauge-name = Arvio: { $verdict }
lines-depth = Syvyys { $depth }
lines-starting = Mietitään…
lines-none = Peli on päättynyt.
lines-more = Enemmän muunnelmia
lines-fewer = Vähemmän muunnelmia
lines-book = kirjasiirto
lines-add = Lisää tämä muunnelma peliin
lines-even = Tasan
lines-ahead = { $side } johtaa
lines-wins = { $side } voittaa
lines-win-short = Voitto

## The position editor

editor-title = Aseta nappulat
editor-place = Asetettava nappula
editor-erase = Pyyhekumi
editor-turn = Siirtovuoro
editor-position = Asema FEN-muodossa
editor-clear = Tyhjennä
editor-start = Alkuasema
editor-play = Pelaa tästä
editor-study = Tutki tästä
editor-how = Aseta nappula napsauttamalla, siirrä vetämällä ja poista kakkospainikkeella.
editor-over = Tässä asemassa peli on jo ohi.

## Files

games-filter = Suodata pelaajan, tapahtuman, päivän tai tuloksen mukaan
games-count =
    { $count ->
        [one] Yksi peli
       *[other] { $count } peliä
    }
games-shown = Pelejä: { $shown }/{ $count }
games-no-match = Yksikään peli ei vastaa hakua.
games-back = Takaisin laudalle
games-number = Nro
games-moves = Siirtoja
games-unreadable = Ei voi lukea kokonaan
games-sort = Järjestä: { $column }
games-row = Peli { $number }: { $black } – { $white }, { $result }
picker-open = Avaa peli
picker-save = Tallenna peli
picker-games = Tammipelit
picker-all = Kaikki tiedostot
picker-no-dialog = Tällä työpöydällä ei ole tiedostoikkunaa, joten kirjoita tiedoston polku.
picker-taken = Sen niminen tiedosto on jo olemassa. Valitse toinen nimi.
picker-path = Tiedoston polku
drop-here = Avaa tiedosto pudottamalla se tähän
unsaved-title = Tallennetaanko muutokset?
unsaved-new = Tätä peliä ei ole tallennettu.
unsaved-in-file = Pelissä on muutoksia, joita ei ole vielä tiedostossa { $file }.
notice-opening = Avataan tiedostoa { $file }…
notice-game-of = Peli { $number }/{ $count } tiedostossa { $file }.
notice-partly-read = Pelistä voitiin lukea vain osa: { $reason }
notice-saved = Tallennettu tiedostoon { $file }.
notice-saved-among = Tallennettu peliksi { $number }/{ $count } tiedostoon { $file }.
notice-copied-pdn = Peli on kopioitu.
notice-copied-fen = Asema on kopioitu.
notice-pasted-first = Tekstissä on { $count } peliä, ja tämä on niistä ensimmäinen.
notice-recovered = Tallentamaton pelisi on palautettu sellaisena kuin sen jätit.
unsaved-mine = Peli on omissa peleissäsi, mutta ilman muutoksiasi.
notice-resumed = Kesken jäänyt pelisi on taas laudalla.
paste-nothing = Leikepöydällä ei ole peliä (PDN) eikä asemaa (FEN).
failed-no-games = Tiedostossa { $file } ei ole pelejä.
failed-open = Tiedostoa ei voitu avata
failed-paste = Mitään ei liitetty
failed-save = Peliä ei tallennettu
failed-settings = Asetuksia ei tallenneta
failed-recovery = Tallentamatonta työtä ei voitu palauttaa
failed-keeping = Tallentamattomasta työstä ei saada varmuuskopiota: { $reason }
failed-export = Mitään ei viety
failed-export-some = Vioittuneet pelit jäivät pois
failed-history = Tätä peliä ei saada talteen: { $reason }

## My games

mine-none = Jokainen täällä tai päätteessä pelaamasi peli säilyy tässä luettelossa.
mine-unfinished = Kesken
mine-resume = Jatka
mine-row = { $verb }: peli { $number }
mine-all-puzzles = Tehtäviä kaikista peleistäni
waiting-title =
    { $count ->
        [one] Verkkopeli odottaa
       *[other] { $count } verkkopeliä odottaa
    }
waiting-open = Siirry peliin
waiting-later = Myöhemmin

## Hosting

verb-host = Isännöi peliä lähiverkossa
online-qr-name = Kutsu QR-koodina
hosting-with-site = Tämä ikkuna isännöi peliä, joten pidä se auki. Linkki aukeaa selaimessa samassa verkossa.
hosting-without-site = Tämä ikkuna isännöi peliä, joten pidä se auki. Selainversiota ei ole asennettu, joten linkki aukeaa vain Tammessa.
failed-hosting = Peliä ei voitu isännöidä

## Settings and help

settings-pieces = Lauta ja nappulat
settings-theme = Teema
settings-language = Kieli
settings-numbers = Näytä ruutujen numerot
settings-animation = Animoi siirrot
settings-sound = Toista äänet
pieces-tournament = Turnaus
pieces-home = Koti
pieces-contrast = Suuri kontrasti
theme-system = Järjestelmän mukaan
theme-light = Vaalea
theme-dark = Tumma
help-rules-heading = Säännöt
help-rule-move = Sotilas liikkuu yhden tumman ruudun vinosti eteenpäin.
help-rule-jump = Vastustajan nappula syödään hyppäämällä sen yli. Jos voit syödä, sinun on syötävä, ja hyppyä jatketaan niin kauan kuin voi.
help-rule-king = Viimeiselle riville päässyt sotilas kruunataan kuninkaaksi, joka saa liikkua myös taaksepäin.
help-rule-win = Voitat, kun vastustajalla ei ole enää siirtoa.
help-moving = Siirtäminen
help-pointer = Napsauta nappulaa ja sitten merkittyä ruutua tai vedä nappula sinne.
help-typing = Voit myös kirjoittaa ruudut, kuten 11-15, ja painaa Enteriä, tai painaa B ja käyttää nuolinäppäimiä ja Enteriä.
help-keys = Näppäimet
