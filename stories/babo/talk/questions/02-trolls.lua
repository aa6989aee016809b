-- What is asked in the rain, and about the trolls.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_among_trolls(who, point)
  if not trolls_are_stone()
    and speech_has("? gandalf-, varázsló-; hol, hová, hova, merre, miért, visszajön, mikor") then
    return fact(who, "-- Dél óta nem látta senki. Szó nélkül szokott elmenni, és akkor jön meg, amikor a legnagyobb a "
      .. "baj")
  end
  if stands_in_way(stranded_pony) and point == "how" and speech_has("? póni-, ló, lovat") then
    return fact(who, "-- Kötelet kell dobni a kantárjára, vagy kicsalni valamivel, amit szeret")
  end
  if stands_in_way(stranded_pony)
    and speech_has("? póni-, málha-; mi lett, mi történt, hol, hová, hova, mi van, miért, él, baja") then
    return fact(who, "-- Beugrott a folyóba a vacsoránkkal. A tábortól délre reszket egy zátonyon, és nem mer kijönni")
  end
  if (point == "how" or point == "where" or point == "question") and stands_in_way(wet_brushwood)
    and speech_has("? -gyújt-, tüzet, száraz, rőzse-, tűzifa-") then
    return fact(who, "-- A rőzse a tölgyek alatt van, csak csurom víz. Vagy száraz gyújtós kell a romból, vagy "
      .. "Glóin", gloin)
  end
  if point == "where" and speech_has("? tábor-, alszunk, aludni, éjszakáz-, menedék-, fedél, fedelet") then
    return fact(who, "-- A három tölgy alatt, az úttól keletre. Jobb fedél errefelé nincs")
  end
  if point == "smell" and not trolls_are_stone() then
    return fact(who, "-- Ürüt sütnek valahol keleten, az erdőben. Magasról talán a tüzük is látszik")
  end
  if not trolls_are_stone() and not is_visited(beech_wood)
    and speech_has("? fény-, világ-, tüzel-, kinek a tüze, kié a tűz") then
    return fact(who, "-- Valaki tüzel keleten, a bükkösön túl. Hogy ki, azt csak közelről lehet megtudni")
  end
  if (point == "who" or point == "sight" or point == "this" or point == "number" or point == "sound")
    and is_visited(beech_wood) and not trolls_are_stone()
    and speech_has("? tűz-, ezek, azok, ők, troll-, ott, hang-, beszél-") then
    return fact(who, "-- Három troll ül a tűznél: Berci, Tomi és Vili. Ürüt esznek, és veszekednek")
  end
  if not trolls_are_stone()
    and speech_has("? mit, miről; főznek, sütnek, esznek, csinálnak, beszélnek, mondanak, veszekednek") then
    return fact(who, "-- Ürüt sütnek, unják, és ezen veszekednek. A törpöt jobban szeretnék")
  end
  if not trolls_are_stone()
    and speech_has("? hajnal-, virrad-, kel fel, kel a nap, napkelte-, reggel-; mikor, meddig, mennyi, messze, "
      .. "soká") then
    return fact(who, "-- Órák múlva. De ha a trollok veszekednek, észre sem veszik, hogy múlik az idő")
  end
  if dwarves_are_sacked() and (point == "how" or point == "outcome" or point == "question")
    and speech_has("? -szabadít-, megment-, menteni, mentsük, -győz-, megöl-, ölni, -támad-, harcol-, húzzuk, "
      .. "húzni") then
    return fact(who, "-- Erővel nem megy. Hajnalig kell húzni az időt: veszítsük össze őket, vagy tartsa szóval valaki "
      .. "a szakácsot")
  end
  if not trolls_are_stone() and speech_has("? gyenge-, mitől fél-, -győz-, -ölni") then
    return fact(who, "-- A troll nem bírja a napfényt: kővé válik tőle. Más nemigen fog rajta")
  end
  if not trolls_are_stone() and speech_has("? észrevesz-, meglát-, meghall-, látnak, hallanak, elkap-") then
    return fact(who, "-- A törpcsizmát meghallják. A babót nem, amíg nem nyúl hozzájuk")
  end
  if not trolls_are_stone() and (point == "what" or point == "advice" or point == "question")
    and speech_has("? -lop-, -csen-, zseb-") then
    return fact(who, "-- Vili farzsebéből vaskulcs lóg ki. Egy betörő azzal kezdené")
  end
  if trolls_are_stone()
    and speech_has("? troll-, kővé; miért, mi történt, mi lett, felébred-, élnek, életre, örökre") then
    return fact(who, "-- Rájuk sütött a nap, és attól a troll kővé válik. Ezek már így maradnak")
  end
  if trolls_are_stone() and is_visited(troll_doorstep) and speech_has("? odabent, kié ez a barlang") then
    return gist_among_trolls(who)
  end
  if point == "where" and speech_has("? barlang-, laktak, laknak, odú-, kincs-") then
    return fact(who, "-- A tisztástól keletre széles csapás vezet. Annak a végén lesz a barlangjuk")
  end
  if (point == "how" or point == "where") and stands_in_way(troll_door)
    and speech_has("? -nyit-, kőajtó-, bejut-, jutunk be, kulcs-") then
    return fact(who, "-- A kőajtót Vili vaskulcsa nyitja. Ha az nincs meg, van köztünk, aki zárhoz ért, és van, aki "
      .. "repedéshez")
  end
  if trolls_are_stone()
    and speech_has("? arany-, fazék-, fazek-; -vihet-, -vigy-, -visz-, legyen, csináljunk, tegyünk") then
    return fact(who, "-- A hegyeken nem cipeljük át. El kell ásni, és hazafelé meglesz")
  end
  if speech_has("? rom, romot, romok, torony-, őrtorony-; mi, ki, kié, milyen, hol, merre") then
    return fact(who, "-- Régi királyok őrtornya volt, a tábortól északra. A faláról messzire ellátni")
  end
  if speech_has("? eső, esik, esni; mikor, meddig, eláll, mindig") then
    return fact(who, "-- Egy hete esik, és reggelig biztosan nem áll el")
  end
  if (point == "danger" or point == "outcome" or point == "question")
    and speech_has("? folyó-, úsz-, átúsz-, -gázol-") then
    return fact(who, "-- Megáradt, egész bokrokat sodor. Abba ne menjen bele senki")
  end
  if point == "why" and speech_has("? esik, eső") then
    return fact(who, "-- Mert ez már a vadon, és itt így szokás. Reggelig nem áll el")
  end
  if point == "number" and is_visited(beech_wood) and not trolls_are_stone() then
    return fact(who, "-- Három troll van, és egy is sok volna")
  end
  if point == "distance" and not is_visited(oak_camp) and speech_has("? tábor-, tölgy-") then
    return fact(who, "-- Csak pár lépés: ott vannak a tölgyek, keletre")
  end
  if speech_has("? folyó-; átkel-, kelni, átjut-, híd, gázló-") then
    return fact(who, "-- Nem kell átkelni rajta, az út ezen a parton megy. Nem is lehetne")
  end
  if not trolls_are_stone() and is_visited(beech_wood) and speech_has("? üst-; mi van, mit, mire") then
    return fact(who, "-- Egyelőre csak víz. A törpöket szánják bele")
  end
end
