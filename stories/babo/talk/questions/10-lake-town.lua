-- What is asked by the lake, and in the town.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_in_lake_town(who, point)
  if not is(beached_barrels, "open") and speech_has("? melyik hordó-") then
    return fact(who, "-- Mindegyikben van egy törp, és kívülről mind egyforma. Az egészet ki kell nyitni")
  end
  if who ~= bilbo and not is(beached_barrels, "open")
    and speech_has("? élsz, éltek, jól vagy, jól vagytok, hogy vagy, hogy érz-, hol vagy-, -nyit-, -szabadít-") then
    return fact(who, "-- Élek, de nem sokáig, ha ez a fedél rajtam marad. Feszítsd föl!")
  end
  if who == bilbo and not is(beached_barrels, "open")
    and speech_has("? törp-, többiek, hordó-, élnek, éltek, élsz; hol, élnek, éltek, élsz, hogy, hogyan, melyik, "
      .. "mivel") then
    return fact(who, "-- A hordókban vannak, és a hangjukból ítélve élnek. A fedelet föl kell feszíteni, pengével vagy "
      .. "csáklyával")
  end
  if not is_visited(pile_bridge) and (point == "where" or point == "what" or point == "this")
    and speech_has("? város-, tóváros-, fáklya-, fény-, híd-") then
    return fact(who, "-- Északra, ahol a fáklya ég, ott a hídfő. Onnan visz be a híd Tóvárosba")
  end
  if not is_visited(pile_bridge)
    and speech_has("? bejut-, jutunk be, beenged-, enged be, vám-, sorompó-, őr, őrt, őrrel, őrnek") then
    return fact(who, "-- Az őr csavargót nem enged be, pénzért sem. Királynak viszont ingyenes az átkelés, és nekünk "
      .. "van egy", thorin)
  end
  if (point == "where" or point == "who") and speech_has("? bíró-, polgármester-, városháza-, vezető-, ura") then
    return fact(who, "-- A város ura a bíró. A városházán lakomázik, a piactól keletre")
  end
  if point == "where" and speech_has("? fogadó-, szállás-, vendégház-, alszunk, aludni, -szárít-, meleg-") then
    return fact(who, "-- A vendégház a piactól délre van. Száraz, és ég benne a kemence")
  end
  if (point == "where" or point == "who") and speech_has("? bard-, íjász-") then
    return fact(who, "-- Bard a város íjásza, a suhatagi urak ivadéka. A rakparton szokott állni, a piactól északra")
  end
  if (point == "where" or point == "how" or point == "question") and not scene_played("lake_feast")
    and speech_has("? bárka-, csónak-, hajó-, meggyőz-, győzzük, rávenni, segítenek") then
    return fact(who, "-- Bárkát a bíró adhat, ő pedig azt teszi, amit a nép akar. A népet kell megnyerni, dallal vagy "
      .. "régi jóslattal")
  end
  if point == "where" and speech_has("? bárka-, csónak-, hajó-, rakpart-, raktár-, élelem-, élelm-, láda-") then
    return fact(who, "-- A rakparton, a piactól északra. Ott a bárka, és mellette a raktár az élelemmel")
  end
  if speech_has("? nátha-, tüssz-, megfáz-, orvosság-, gyógyszer-, -gyógy-, gyógynövény-") then
    return fact(who, "-- Náthával nem lehet sárkányhoz lopózni. A nádasban nő rá orvosság, de a hagymaleves is "
      .. "kihajtja")
  end
  if speech_has("? jóslat-, harang-, legenda-; mi, mit, hol, milyen") then
    return fact(who, "-- A harangra van írva, a piac fölött. Egy királyról szól, aki visszatér, és aranyat hoz")
  end
  if speech_has("? nyíl-, nyila-, szélkakas-; hol, hogy, hogyan, mire, miért") then
    return fact(who, "-- Bard fekete nyila a harangláb szélkakasában áll. Le lehet hozni vagy le lehet verni")
  end
  if speech_has("? csonk-, cölöp-") then return fact(who, "-- A régi város maradéka. Azt a sárkány égette le") end
  if speech_has("? pénz-, fizet-; van, miből, mivel, mennyi, kell") then
    return fact(who, "-- Egy garasunk sincs. De egy király itt hitelbe is kap")
  end
  if stands_in_way(masters_bond) and speech_has("? adóslevél-, adóslevel-, aláír-, írjam, írjuk, apró betű-") then
    return fact(who, "-- Olvasatlanul semmit. Az apró betűt ki kell betűzni, aztán lealkudni")
  end
  if stands_in_way(barge_chain) and speech_has("? lánc-, lakat-, sáfár-") then
    return fact(who, "-- A sáfár nem adja a kulcsot. A lakatot akkor lehet kinyitni, amikor ő éppen máshol jár")
  end
  if stands_in_way(barge_leak) and speech_has("? lék, léket, lyuk-, süllyed-") then
    return fact(who, "-- A léket be kell tömni indulás előtt, faragott dugóval vagy valami kemény, lapos holmival")
  end
  if speech_has("? bíró-, polgármester-, ember-, tóvárosi-; bízhat-, barát-, szeret-, örül-") then
    return fact(who, "-- A nép aranyat vár tőlünk, és örül. A bíró csak számol: tőle minden ajándék kölcsön")
  end
  if point == "where" and speech_has("? hegy-, sárkány-") then
    return fact(who, "-- Északon, a tó túlsó végén. Bárkával három nap")
  end
  if speech_has("? árul-, kapható, venni, vásárol-, piac-; mit, hol, lehet, mi") then
    return fact(who, "-- A piacon, a hídon túl, hagymát meg szárított halat árulnak. Királynak ingyen")
  end
  if point == "why" and speech_has("? víz-, tóra, tavon, cölöp-") then
    return fact(who, "-- A sárkány miatt. Azt remélik, a víz megvédi őket a tűztől")
  end
  if speech_has("? hol vagyunk, hová érkez-, hova érkez-, melyik tó, milyen tó") then
    return fact(who, "-- A Hosszú-tó partján, Tóvárostól egy kőhajításra")
  end
end
