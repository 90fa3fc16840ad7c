player-human = Ihminen
player-engine = Tammi, taso { $level }
level-name =
    { $level ->
        [1] Ensiaskeleet
        [2] Aloittelija
        [3] Oppilas
        [4] Kotipelaaja
        [5] Harrastaja
        [6] Kerhopelaaja
        [7] Vahva
        [8] Taituri
        [9] Mestari
       *[10] Täysi teho
    }
style-go-as-you-please = Vapaa avaus
style-two-move = Kahden siirron arvonta
style-three-move = Kolmen siirron arvonta
style-eleven-man = Yhdentoista sotilaan arvonta

## Events

event-moved = { $side } siirtää { $move }.
event-captured =
    { $count ->
        [one] { $side } siirtää { $move } ja syö nappulan.
       *[other] { $side } siirtää { $move } ja syö { $count } nappulaa.
    }
event-took-back =
    { $count ->
        [one] Siirto peruutettiin.
       *[other] { $count } siirtoa peruutettiin.
    }
event-reopened = Peli jatkuu.
event-draw-offered = { $side } ehdottaa tasapeliä.
event-draw-declined = { $side } hylkää tasapelin.

## Refused commands

refused-nothing-to-undo = Peruutettavaa siirtoa ei ole.
refused-nothing-to-redo = Palautettavaa siirtoa ei ole.
refused-no-such-move = Pelissä ei ole sellaista siirtoa.
refused-no-offer = Tasapeliä ei ole ehdotettu.
refused-studying = Peliä ei ole käynnissä.
