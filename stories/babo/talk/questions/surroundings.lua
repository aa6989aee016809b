-- What the company can say of the country, the hour and the larder, chapter by chapter.

---@param who Thing
---@return boolean|nil
function asked_of_surroundings(who)
  if speech_has("? lakik itt, él itt, laknak itt, élnek itt, lakik erre-, él erre-, lakik ott, kié ez a, kinek a "
      .. "földje, állatok") then
    return tell_of_dwellers(who)
  end
  if speech_has("? hány óra, mennyi az idő, milyen nap, hányadika, évszak-, hónap van, nappal van, éjszaka van, este "
      .. "van, reggel van, késő van, mikor sötéted-, mikor lesz reggel, mikor lesz este") then
    return tell_of_hour(who)
  end
  if speech_has("? hová visz, hova visz, merre visz, hová vezet, hova vezet, merre vezet, odalent, odafent, odaát, "
      .. "odabent, túloldal-, túlpart-, mi van arra, mi van ott, vár ránk, mi jön, következő; ! kik, ki") then
    return tell_of_way_ahead(who)
  end
  if speech_has("? meddig, mennyi ideig, mennyi idő-, mikor; marad-, ülnünk, várnunk, várni, várunk, időnk, "
      .. "indulunk") then
    return tell_of_waiting(who)
  end
  if speech_has("? hol, hová, hova, lehet, tudok; -búj-, rejtőz-, elrejt-") then return tell_of_hiding(who) end
end

---@param who Thing
---@return boolean|nil
function tell_of_dwellers(who)
  if chapter == 1 then
    return fact(who, "-- A dombban Zsákos Bilbó, körülötte meg csupa babó, aki mind az ablakból figyel")
  end
  if chapter == 2 then
    return fact(who, "-- Rendes népek már nem: a tanyák elmaradtak. Azt beszélik, trollok jöttek le a hegyekből")
  end
  if chapter == 3 then return fact(who, "-- Elrond és a tündéi, lent a rejtett völgyben. Idefönt csak a fajdok") end
  if chapter == 4 or chapter == 5 then
    return fact(who, "-- Fönt kőóriások és zergék, lent koboldok. Legalul meg valami, amitől a koboldok is félnek")
  end
  if chapter == 6 then return fact(who, "-- Az erdőben vargok, a csúcsokon sasok. Ember nem merészkedik ide") end
  if chapter == 7 then return fact(who, "-- Beorn, meg az állatai: méhek, pónik, kutyák, birkák. Más nem mer") end
  if chapter == 8 then return fact(who, "-- Fekete mókusok, lepkék, pókok, északon pedig az erdei tündék") end
  if chapter == 9 then return fact(who, "-- A tündekirály és az egész udvara, a domb belsejében") end
  if chapter == 10 then return fact(who, "-- Emberek, a suhatagiak utódai. Halásznak, és a tündékkel kereskednek") end
  if chapter < 13 then return fact(who, "-- Csak a sárkány, meg néhány madár. Más elmenekült vagy megégett") end
end

---@param who Thing
---@return boolean|nil
function tell_of_hour(who)
  if chapter == 1 then return fact(who, "-- Tavasz van, április vége, és éppen annyi az idő, hogy enni lehessen") end
  if chapter == 2 and trolls_are_stone() then return fact(who, "-- Kora reggel, május végén. Most kelt föl a nap") end
  if chapter == 2 then return fact(who, "-- Május vége, és este van. Hosszú éjszaka lesz") end
  if chapter == 3 then return fact(who, "-- Nyárközép, estefelé. Hamarosan följön a hold") end
  if chapter == 4 then return fact(who, "-- Nyár van, ha nem is látszik rajta, és ránk esteledett") end
  if chapter == 5 and who == bilbo then
    return fact(who, "-- Idelent nincs se nappal, se éjjel. A gyomrom szerint két étkezés biztosan kimaradt")
  end
  if chapter < 7 then return fact(who, "-- Nyári délután, és a hegyek mögött korán lemegy a nap") end
  if chapter == 7 then return fact(who, "-- Nyár dereka, lóherevirágzás. Őszig még van idő, de nem sok") end
  if chapter == 8 then return fact(who, "-- Nyár vége. Ha a saját kezedet látod, nappal van; ha nem, éjszaka") end
  if chapter < 11 then return fact(who, "-- Ősz van, és estefelé jár. Durin napjáig már csak hetek vannak") end
  if chapter == 11 then return fact(who, "-- Durin napja van, az ősz utolsó napja, és a nap már lefelé tart") end
  if chapter < 14 then return fact(who, "-- A tél első napjait írjuk. Korán sötétedik") end
  return fact(who, "-- Megint tavasz van, és délelőtt. Uzsonnára otthon lehetünk")
end

---@param who Thing
---@return boolean|nil
function tell_of_way_ahead(who)
  if chapter == 1 then
    return fact(who, "-- Az út keletre visz, a fogadón túl a vadonba, aztán hegyeken és erdőn át a Magányos Hegyig")
  end
  if chapter == 2 then return fact(who, "-- Keletre, a tölgyeken és az erdőn át, aztán Völgyzugoly felé") end
  if chapter == 3 and not is_visited(elrond_porch) then
    return fact(who, "-- Odalent van Völgyzugoly, Elrond háza. Oda igyekszünk")
  end
  if chapter == 3 then return fact(who, "-- Innen keletre a Ködhegység jön, a magas hágóval") end
  if chapter == 4 and scene_played("goblin_capture") then
    return fact(who, "-- Keletre visz a tárna, és remélhetőleg ki a hegy túloldalán")
  end
  if chapter == 4 then return fact(who, "-- Keletre a párkányra, onnan föl a hágóra. A túloldalon Vadonföld van") end
  if chapter == 5 and who == bilbo then
    return fact(who, "-- A járat keletre lejt, egyre mélyebbre, és vízszag jön belőle")
  end
  if chapter == 6 and not scene_played("eagle_flight") then
    return fact(who, "-- Lent bokros irtás van, aztán fenyves, azon túl egy rét")
  end
  if chapter == 7 and not is_visited(beorn_yard) then
    return fact(who, "-- Le a szikláról, át a gázlón, és keletre Beorn házáig")
  end
  if chapter == 7 then return fact(who, "-- Innen a Bakacsinerdő következik, azon túl a Hosszú-tó és a Hegy") end
  if chapter == 8 then
    return fact(who, "-- Az ösvény keletre visz, át a fekete patakon, és egyszer ki az erdőből, a Hosszú-tóhoz")
  end
  if chapter == 9 then
    return fact(who, "-- A domb belsejében a palota van, alatta a börtön meg a pincék, legalul egy patak")
  end
  if chapter == 10 then return fact(who, "-- A hídon túl Tóváros, a tó északi végén pedig a Magányos Hegy") end
  if chapter == 11 then return fact(who, "-- A hamumezőn át a Hegyhez. A nyugati oldalán, valahol fönt van az ajtó") end
  if chapter == 12 and not scene_played("smaug_flies") then
    return fact(who, "-- Az alagút végén Thrór nagyterme van, benne a kincs, a kincsen a sárkány")
  end
  if chapter == 12 then return fact(who, "-- A kincsesterem, azon túl a nagy lépcső, a trónterem, végül a főkapu") end
  if chapter == 13 then
    return fact(who, "-- A fal alatt a várárok, azon túl a gázló, aztán az emberek és a tündék tábora")
  end
  if chapter == 14 then return fact(who, "-- Nyugatra a trollok tisztása, aztán már a malom és Zsáklak") end
end

---@param who Thing
---@return boolean|nil
function tell_of_waiting(who)
  if chapter == 2 and dwarves_are_sacked() then
    return fact(who, "-- Amíg a víz föl nem forr. Nekünk viszont hajnalig kell kihúzni")
  end
  if chapter == 2 and not trolls_are_stone() then return fact(who, "-- Reggelig, ha találunk száraz helyet") end
  if chapter == 6 and is_visited(warg_glade) and not scene_played("eagle_flight") then
    return fact(who, "-- Amíg a vargok el nem mennek, és azok maguktól nem fognak. Nekünk kell tennünk valamit")
  end
  if chapter == 7 then return fact(who, "-- Egy éjszakát, ha Beorn megtűr. Aztán irány az erdő") end
  if chapter == 10 then return fact(who, "-- Amíg bárkát és élelmet nem kapunk. Egy nappal sem tovább") end
end

---@param who Thing
---@return boolean|nil
function tell_of_hiding(who)
  if chapter == 2 then return fact(who, "-- A tisztás két oldalán: északon a magyalbozótban, délen az odvas fűzben") end
  if chapter == 6 then return fact(who, "-- A földön sehol: a varg kiszagol. Fára kell mászni") end
  if chapter >= 5 and chapter < 13 and bearer(the_ring) == current_actor() then
    return fact(who, "-- A legjobb búvóhely a betörő zsebében van, és kerek")
  end
end

---@param who Thing
---@return boolean|nil
function tell_of_food(who)
  if chapter == 1 then return fact(who, "-- Ami a kamrában van: mákos kalács, a pincében meg sör") end
  if chapter == 2 then
    return fact(who, "-- A vacsora a folyóba veszett a pónival. Vadalma van, meg valahonnan sült hús szaga")
  end
  if chapter == 3 then
    return fact(who, "-- Az elemózsia elfogyott, de Elrond asztalánál lesz vacsora, a nagyteremben")
  end
  if chapter == 4 and not scene_played("goblin_capture") then
    return fact(who, "-- Elrond megrakta a pónikat. Ha fedél alá érünk, eszünk")
  end
  if chapter == 6 and scene_played("eagle_flight") then
    return fact(who, "-- A sasok nyulat hoztak, csak meg kell sütni")
  end
  if chapter == 6 then
    return fact(who, "-- Egy morzsánk sincs, minden a koboldoknál maradt. Lejjebb talán terem valami bogyó")
  end
  if chapter < 6 then return fact(who, "-- Egy morzsa sincs, minden a koboldoknál maradt") end
  if chapter == 7 then return fact(who, "-- Nálunk semmi. Beornnál méz van, tej és kenyér, ha megtűr minket") end
  if chapter == 8 and is_visited(hungry_valley) then
    return fact(who, "-- Elfogyott az utolsó morzsa is, és ami itt nő, az nem ehető")
  end
  if chapter == 8 then return fact(who, "-- Csak Beorn mézeskalácsa, és az is fogytán. Ami itt nő, az nem ehető") end
  if chapter == 9 then return fact(who, "-- A raboknak kenyeret és vizet hord a kukta. A konyhán pástétom is akad") end
  if chapter == 10 then return fact(who, "-- Nálunk semmi. A városban van piac, a városházán meg éppen lakoma") end
  if chapter < 14 then return fact(who, "-- Tóvárosi kétszersült, néhány hétre való. Más nem terem a Hegy körül") end
  return fact(who, "-- Van útravaló bőven, és otthon vár a kamra, ha még megvan")
end

---@param who Thing
---@return boolean|nil
function tell_of_water(who)
  if chapter == 8 and is_visited(hungry_valley) then
    return fact(who, "-- A tömlő kiürült. A patakból pedig inni nem szabad")
  end
  if chapter == 8 then
    return fact(who, "-- Ami a tömlőben van, Beorn forrásából. Be kell osztani, mert a patak vize altat")
  end
  if chapter > 1 and chapter ~= 7 then return fact(who, "-- Vízben itt nincs hiány. Az étel a nagyobb gond") end
end
