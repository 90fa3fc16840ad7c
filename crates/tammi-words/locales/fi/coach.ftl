## Exercises

theme-two-for-one = Kaksi yhdestä
theme-shot = Isku
theme-breeches = Housut
theme-fork = Haarukka
theme-trap = Ansa
theme-ending = Loppupeli
coach-puzzle = Tehtävä, vaikeus { $difficulty }
coach-problem = Tehtävä
coach-try-again = Yritä uudelleen
coach-find = { $side-possessive } vuoro. Vain yksi siirto voittaa: etsi se.
coach-win = Värisi on { $side }. Voita parasta puolustusta vastaan.
coach-draw = Värisi on { $side }. Pidä tasapeli kymmenen siirron ajan.
coach-improve = { $side } pelasi { $move } Etsi parempi siirto.
coach-wrong = { $move } ei ole oikea siirto. Yritä uudelleen.
coach-there-is-better = On parempi siirto kuin { $move }. Yritä uudelleen.
coach-wrong-because = { $move } { $reason }. Yritä uudelleen.
coach-go-on = Hyvä. Jatka.
coach-solved = Ratkaistu!
coach-solved-theme = Ratkaistu! Aihe: { $theme }.
coach-improved = Kyllä, { $move } on hyvä siirto.
coach-rating = Vahvuuslukusi: { $rating }
coach-not-saved = Edistymistäsi ei voitu tallentaa. { $reason }
coach-lessons-over = Se oli viimeinen oppitunti. Kokeile seuraavaksi tehtäviä tai pelaa peli.
coach-puzzles-over = Tässä ei ole nyt enempää tehtäviä. Ratkaisematta jääneet palaavat myöhemmin.
coach-mistakes-over = Enempää virheitä ei ole kokeiltavana.
coach-no-puzzles = Tehtäviä ei löytynyt.
coach-mining = Luettuja pelejä: { $games }. Tehtäviä: { $puzzles }.

## The terminal

coach-commands = Kirjoita siirron ruudut tai { word-hint }, { word-next }, { word-help } tai { word-quit }.
coach-help = { word-next } siirtyy seuraavaan harjoitukseen, ja { word-new } aloittaa tämän alusta.
coach-press-enter = Jatka painamalla Enteriä.
coach-not-here = Harjoituksessa ei voi tehdä niin.
coach-no-such-lesson = Oppitunnit on numeroitu 1–{ $count }.
coach-no-such-puzzle = Tehtävät on numeroitu 1–{ $count }.
review-game = Peli { $number }
review-graph = { $side-possessive } asema pelin aikana:
review-stopped = Keskeytetty. Arvioituja pelejä: { $count }. Muut jätettiin ennalleen.
review-no-such-game = Tiedostossa { $file } ei ole peliä { $number }.
review-working = Arvioidaan…

## The desktop

menu-coach = Opi
verb-learn = Oppitunnit
verb-puzzles = Tehtävät
verb-review = Arvioi peli
tab-review = Arvio
review-about = Tammi käy pelin läpi ja näyttää, missä se ratkesi.
review-accuracy = Tarkkuus
review-graph-name = Aseman kuvaaja
review-add-notes = Lisää peliin
review-add-notes-about = Lisää merkit, huomautukset ja paremmat jatkot. Omat huomautuksesi säilyvät.
review-added = Arvio on pelin huomautuksissa. Tallenna peli tai vie se sivuksi.
coach-leave = Takaisin peliin
coach-next = Seuraava
coach-skip = Ohita
coach-restart = Alusta
coach-all-themes = Kaikki
coach-themes = Aiheet
coach-sets = Muita tehtäviä
coach-from-file = Tiedostosta…
coach-from-own = Omista peleistä
coach-stop-mining = Tämä riittää
