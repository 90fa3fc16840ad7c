## The rules

lesson-board = Lauta
lesson-board-1 = Laudalla on 64 ruutua, vuorotellen vaaleita ja tummia. Peliä pelataan 32 tummalla ruudulla, jotka on numeroitu. Kummallakin on aluksi 12 nappulaa eli sotilasta kolmella lähimmällä rivillä. Sinun nappulasi ovat alhaalla, ja sinä aloitat. Siirrä sotilas ruudusta 11 ruutuun 15.
lesson-board-1-done = Se oli siirto, ja se merkitään 11-15. Vastustajasi on vastannut.
lesson-board-2 = Pelaajat siirtävät vuorotellen yhtä nappulaa. Tee mikä tahansa siirto.
lesson-board-2-done = Hyvä. Tummemmat nappulat aloittavat aina.
lesson-steps = Askel
lesson-steps-1 = Sotilas liikkuu yhden ruudun vinosti eteenpäin, vastustajaa kohti. Tämä pääsee ruutuun 14 tai 15. Siirrä se ruutuun 15.
lesson-steps-1-done = Oikein. Sotilas ei koskaan liiku taaksepäin eikä suoraan eteen.
lesson-steps-2 = Sotilas voi astua vain tyhjään ruutuun. Toinen tie on nyt tukossa. Valitse vapaa tie.
lesson-steps-2-done = Oikein: ruutu 18 oli varattu ja 19 vapaa.
lesson-jumps = Hyppy
lesson-jumps-1 = Kun vastustajan nappula on omasi vieressä ja sen takana on tyhjä ruutu, hyppäät sen yli ja syöt sen. Hyppää ruudusta 15 ruutuun 22.
lesson-jumps-1-done = Nappula poistuu laudalta ja siirtyy pinoosi.
lesson-jumps-2 = Sotilas hyppää vain eteenpäin. Vieressäsi on kaksi nappulaa, mutta voit syödä vain toisen. Syö se.
lesson-jumps-2-done = Oikein. Ruudun 10 nappula oli takanasi ja siksi turvassa.
lesson-must = Syöminen on pakollista
lesson-must-1 = Jos voit syödä, sinun on syötävä. Kokeile ensin siirtää ruudun 1 sotilasta ja katso, mitä tapahtuu. Hyppää sitten.
lesson-must-1-done = Nyt vastustajankin on syötävä. Juuri tämä sääntö tekee ansoista mahdollisia.
lesson-must-2 = Jos nappula voi hypätä uudelleen, sen on jatkettava samalla vuorolla. Syö kolme nappulaa: ruudusta 1 ruutuihin 10, 19 ja 28.
lesson-must-2-done = Kolme yhdellä siirrolla!
lesson-must-3 = Kun hyppyjä on kaksi, saat valita. Pisintä ei ole pakko valita. Tee kumpi tahansa.
lesson-must-3-done = Kumpikin oli sallittu, vaikka useamman syöminen on yleensä parempi.
lesson-crowning = Kruunaus
lesson-crowning-1 = Kauimmainen rivi on kuningasrivi. Sinne päässyt sotilas kruunataan. Siirrä sotilaasi sinne.
lesson-crowning-1-done = Kuningas! Vastustaja asettaa sen päälle yhden syömistään nappuloista, joten kuningas on kahden nappulan pino.
lesson-kings = Kuninkaat
lesson-kings-1 = Kuningas liikkuu yhden ruudun vinosti eteen- tai taaksepäin. Tuo omasi takaisin ruudusta 30 ruutuun 26.
lesson-kings-1-done = Oikein. Vain kuningas pystyy siihen.
lesson-kings-2 = Kuningas myös hyppää joka suuntaan ja saa kääntyä hyppyjen välissä. Syö kaksi nappulaa.
lesson-kings-2-done = Yksi taaksepäin ja yksi eteenpäin. Kuninkaankin on syötävä, kun se voi.
lesson-kings-3 = Kuninkaan voi syödä siinä missä sotilaankin. Syö tämä.
lesson-kings-3-done = Sotilas voi syödä kuninkaan, joten pidä huolta omistasi.
lesson-stop = Uusi kuningas pysähtyy
lesson-stop-1 = Hyppää kuningasriville. Kuningas voisi jatkaa ruudun 27 yli, mutta sotilaasi kruunataan vasta vastustajan vuoron alussa, joten sen siirto päättyy siihen. Jos nappula on ruudussa 27 vielä seuraavalla vuorollasi, syö se.
lesson-stop-1-done = Uuden kuninkaan piti odottaa vuoro, ja nappula olisi ehtinyt paeta.
lesson-winning = Voitto
lesson-winning-1 = Voitat, kun syöt kaikki vastustajan nappulat. Tee se yhdellä siirrolla.
lesson-winning-1-done = Voitit!
lesson-winning-2 = Myös se häviää, joka ei voi siirtää. Saarra viimeinen nappula niin, ettei se voi astua eikä hypätä.
lesson-winning-2-done = Sillä ei ole siirtoa, joten voitit. Nyt osaat jo pelata.

## The first tactics

lesson-shot = Kaksi yhdestä
lesson-shot-1 = Koska syöminen on pakollista, voit antaa nappulan ja vetää sillä toisen haluamaasi paikkaan. Pelaa 15-19 ja katso, mitä voit sen jälkeen syödä.
lesson-shot-1-done = Annoit yhden ja söit kaksi. Sitä kutsutaan iskuksi.
lesson-shot-2 = Etsi nyt isku itse. Minkä sotilaan voit antaa, jotta ruudun 9 sotilas syö kaksi?
lesson-shot-2-done = Hyvin nähty. Etsi iskua ennen jokaista siirtoa, kummallekin puolelle.
lesson-breeches = Housut
lesson-breeches-1 = Kahden nappulan väliin astuva kuningas uhkaa molempia, ja ne ovat toistensa tiellä. Etsi ruutu ja voita nappula.
lesson-breeches-1-done = Vain toinen ehti pakoon.
lesson-fork = Haarukka
lesson-fork-1 = Sotilaat eivät hyppää taaksepäin, joten kuningas voi hyökätä niiden selustasta. Uhkaa molempia kerralla ja syö se, joka jää.
lesson-fork-1-done = Kaksi uhkausta, mutta vain yksi siirto niiden torjumiseen.

## The classic endings

lesson-opposition = Oppositio
lesson-opposition-1 = Kuningas voi voittaa toisen pitämällä sen laudan reunassa. Asetu suoraan sen eteen yhden ruudun päähän, niin sen on astuttava syötäväksi.
lesson-opposition-1-done = Moni loppupeli hävitään juuri siksi, että on pakko siirtää.
lesson-corner = Kaksoiskulma
lesson-corner-1 = Kahdessa laudan kulmassa on kaksi tummaa ruutua: 28 ja 32 sekä 1 ja 5. Yksi kuningas ei saa siellä toista kiinni. Mene kulmaan ja kestä kymmenen siirtoa.
lesson-corner-1-done = Tasapeli. Kun olet pulassa, pyri kaksoiskulmaan.
lesson-two-kings = Kaksi kuningasta yhtä vastaan
lesson-two-kings-1 = Kaksi kuningasta saa ajettua yhden pois kaksoiskulmasta. Tuo molemmat lähelle, vie toinen kulmaan sen viereen ja ota se toisella kiinni reunassa.
lesson-two-kings-1-done = Tämä jokaisen pelaajan on osattava.
lesson-first-position = Ensimmäinen asema
lesson-first-position-1 = Tämä loppupeli tulee vastaan useammin kuin mikään muu. Pidä kuningas kaksoiskulmassa, jotta sotilaan on edettävä, ja aja kuningas sitten ulos oman sotilaansa tielle. Tie on pitkä, joten pyydä vihje tarvittaessa.
lesson-first-position-1-done = Se oli ensimmäinen asema. Moni hyväkään pelaaja ei osaa voittaa sitä.
