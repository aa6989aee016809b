-- The words by which a question shows what it is after. docs/authors/speech.md explains the patterns.

ASKS = {
  outcome = "? mi lesz ha, mi van ha, mi lenne ha, mi történik ha, mi történne, mi baj lehet, "
    .. "baj ha, és ha, mi volna ha",
  danger = "? -veszély-, biztonság-, kockáz-, csapda, csapdá-, félnünk, félnem, félni, bánt, bántanak, bántani, harap-",
  food = "? ehető-, iható-, mérgező-, mérges a, -ehetem, -ehetjük, -ihatom, meg lehet enni, lehet inni, lehet enni"
    .. "; ! -mehet-, -vehet-, -tehet-",
  distance = "? messze, messzire, távol, közel van, közel vagyunk, hosszú az út, hosszú még, mennyi van hátra, "
    .. "van még hátra, ott vagyunk már, mikor érünk, mikor érkez-, meddig tart, meddig megyünk, hány nap-",
  number = "? hány, hányan, hányat, mennyien, sokan",
  sound = "? hang, hangok, hangot, zaj-, nesz-, zúg-, zörg-, zörej-, hallatsz-, hallok, hallasz, hallottad, hallod, "
    .. "halljátok, hallottátok, üvölt-, csöpög-, morg-, lárm-, dübörg-, csobog-, kopog, "
      .. "csenget; ! engem, hogy, minket, -ról, -ről",
  smell = "? -szag, -szaga, -szagot, -illat-, bűz-, büdös",
  lock = "? zárva, bezárt-, kulcsra, nyitva, csukva, nyitott, zárt",
  flame = "? ég, égnek, világít, meggyújtva, gyújtva; ! az ég",
  sleep = "? alszik, alszanak, alusznak, ébren, felébredt, elaludt, alszol",
  contents = "? mi van, mik vannak, mit rejt, üres, van valami, van benne, van még, "
    .. "maradt; -ban, -ben, benne, üres, rejt",
  health = "? jól van, rendben van, megsérült, baja esett, él még",
  load = "? mit tart, mit fog, mit visz, mit cipel, mit visel, mi van nála, mi van a kezében, van nála",
  looks = "? néz ki, néznek ki, milyen színű, mekkora, milyen nagy, milyen magas, milyen mély, milyen nehéz, "
    .. "milyen hosszú, milyen széles",
  anyone = "? van itt valaki, van ott valaki, van valaki, van itthon valaki, itthon van valaki, van itt még valaki, "
    .. "egyedül vagyok, nincs itt senki, nincs senki, ki van itt, kik vannak itt, kik ezek, kik azok; ! aki, akinél",
  loot = "? mit lehet, mit tudok, mit vihetek, mit vigyek, mit érdemes, van itt valami, van valami; "
    .. "elvinni, felvenni, vihetek, vigyek, hasznos, használható, értékes",
  presence = "? van itt, van errefelé, akad itt, vannak itt, van valahol",
  having = "? van valakinél, van nálunk, van nálatok, van valakinek, hozott valaki, hoztunk, kinél van, kinek van",
  darkness = "? miért, mitől; sötét-, nem látok",
  again = "? -ismétel-, mondd újra, mondd még egyszer, mondanád újra, mit mondtál, mit is mondtál, hogy mondtad, "
    .. "mit kérdeztél, mi volt a kérdés, hogy is volt, mi is volt",
  score = "? pontom, pontunk, pontszám-, pontot szereztem, hogy állok, hogy állunk",
  own_health = "? megsérültem, megsebesültem, bajom, jól vagyok, egészséges vagyok",
  time = "? hány óra, mennyi az idő, milyen napszak",
  playing = "? hogyan, hogy, lehet, tudok, tudom, milyen, mit; menteni, mentsem, mentsek, "
    .. "elmenteni, játszani, kilépni, "
    .. "parancs-, beírni, írjak be, írhatok, visszavonni, váltani, váltok, váltsak",
  hunger = "? éhes, éhesek, szomjas-, ennél, ennétek, innál, megéhez-",
  weariness = "? fáradt-, elfáradt-, álmos-, bírod, bírjátok, kimerült-",
  fear = "? félsz, féltek, megijedt-, aggódsz, izgulsz",
  injury = "? fáj, fájt, -sérült-, -sebesült-, beteg-, élsz, éltek, bajod esett",
  company = "? velem, velünk, -kísér-; jössz, jöttök, jön, jönnél, jönni, tartasz, tartotok, tart, -kísér-",
  help = "? segítesz, segítenél, segíteni, segítetek, számíthatok",
}
