-- What is asked on the way home, and at the auction.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_at_home(who, point)
  if speech_has("? új király, ki a király, ki uralkod-") then
    return fact(who, "-- Dáin, Thorin unokatestvére. Jó király lesz")
  end
  if speech_has("? hogy van, hogy vannak, mi van; bombur-, bofur-, bifur-, dori-, nori-, ori, orival, óin-, glóin-, "
      .. "dwalin-") then
    return fact(who, "-- Jól van, a Hegyben maradt a többiekkel. Gazdag, és csókoltat")
  end
  if not is_visited(auction_garden) and speech_has("? ház-, zsáklak-, otthon-; megvan, áll még, rendben, mi lehet") then
    return fact(who, "-- A domb biztosan megvan. De egy év hosszú idő, és a rokonok nem türelmesek")
  end
  if speech_has("? szomszéd-, falu-, babók") then
    return fact(who, "-- Azt mondják majd, hogy különc lettél. És igazuk lesz")
  end
  if speech_has("? kaland-; lesz, még, megint, újabb") then
    return fact(who, "-- Neked ennyi elég volt. De az ajtód előtt ugyanaz az út megy el")
  end
  if speech_has("? gyűrű-; mi lett, mi legyen, megtart-, mit csinál-") then
    return fact(who, "-- A betörő zsebében van, és maradjon is ott. Csak rá ne szokjon")
  end
  if speech_has("? aranyam, részem, gazdag-") then
    return fact(who, "-- A részedet a békére költötted. De a trollok aranya még a földben van")
  end
  if speech_has("? árverés-, tömeg-, bútor-, folyik, történik, emberek, ezek; mi, miért, mit, kik, hová, hova") then
    return fact(who, "-- Holtnak nyilvánították Bilbót, és árverezik a holmiját. Be kell bizonyítani, hogy él")
  end
  if speech_has("? bizonyít-, igazol-, élek, leállít-, állítsam, visszakap-, halott-") then
    return fact(who, "-- Írás kell a kikiáltónak: a szerződés, vagy egy aláírás a jegyzőkönyvben. A pénz is meggyőzi")
  end
  if stands_in_way(greedy_cousin) and speech_has("? kanal-, kanál-, ezüstkan-, esernyő-") then
    return fact(who, "-- A sógornő esernyője gyanúsan csilingel, pedig hetek óta nem esett")
  end
  if not is_visited(auction_garden) and speech_has("? arany-, kincs-; hol, ástuk, ásni, megvan, merre") then
    return fact(who, "-- A kőtrollok lábánál, a pitypang alatt. Útba esik, nyugatra")
  end
  if speech_has("? troll-; élnek, még, felébred-, megvan-") then
    return fact(who, "-- Kőből vannak, és úgy is maradnak. Már cinege fészkel bennük")
  end
  if speech_has("? ki lett, ki a, ki uralkod-, mi lett, mi lesz, mi van, hogy vannak; király-, törp-, hegy-, többiek-, "
      .. "uralkod-") then
    return fact(who, "-- Dáin a király a Hegy alatt. A többiek ott maradtak, és megint szólnak az üllők")
  end
  if speech_has("? bard-, tóváros-, suhatag-; mi lett, mi lesz, mi van, hogy") then
    return fact(who, "-- Bard megkapta a részét, és újraépíti Suhatagot. Télre mindenkinek lett fedele")
  end
  if speech_has("? hiányzik, hiányoznak, gondolsz rá, sajnál-") then
    return fact(who, "-- Mindennap. De örülne, hogy megint laknak a Hegyben")
  end
  if who ~= bilbo and speech_has("? ezután, mihez kezd-, hová mész, hova mész, terveid, visszamész") then
    return fact(who, "-- Előbb hazakísérlek. Aztán vár a dolgom, de útba ejtem még Zsáklakot")
  end
  if who ~= bilbo
    and speech_has("? maradsz, maradtok, bejössz, meglátogat-, látlak még, találkozunk, eljössz, visszajössz") then
    return fact(who, "-- Egy teára és egy pipára mindig. És eljövök máskor is, hívatlanul")
  end
  if speech_has("? vége, befejez-") then
    return fact(who, "-- Majdnem. Ha megvan a ház, már csak egy pipa van hátra a kandalló mellett")
  end
  if speech_has("? megérte, megbántad, megváltoz-, változtam") then
    return fact(who, "-- Megérte. Nem ugyanaz a babó jön haza, aki elment, és ez így van jól")
  end
  if speech_has("? mennyi ideig, mióta, meddig; voltam, voltunk, távol, oda") then
    return fact(who, "-- Egy évig, meg egy kicsit. Errefelé ennyi elég a halálhírhez")
  end
  if point == "where" and speech_has("? zsáklak-, otthon-, haza-, ház-, házam") then
    return fact(who, "-- Nyugatra, mindig csak nyugatra, a malmon túl")
  end
end
