-- What the company knows of the peoples and beasts of the road, by what is asked about them.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_of_peoples(who, point)
  if speech_has("? troll-") then return tell_of_trolls(who, point) end
  if speech_has("? kobold-, ork, orkok-") then return tell_of_goblins(who, point) end
  if speech_has("? farkas-, varg-") then return tell_of_wargs(who, point) end
  if speech_has("? pók, pókok-, pókot, póktól") then return tell_of_spiders(who, point) end
  if speech_has("? sas, sasok-, sast") then return tell_of_eagles(who, point) end
  if not is_news_to(who, smaug_topic) and chapter < 13 and speech_has("? sárkány-, smaug-") then
    return tell_of_dragon(who, point)
  end
  if speech_has("? tünde-") then return tell_of_elves(who, point) end
  if speech_has("? póni-, lovak-, lovaink-") then return tell_of_ponies(who, point) end
  if chapter < 14 and speech_has("? thorin-") then return tell_of_thorin(who) end
  if speech_has("? törp-") then return tell_of_dwarves(who) end
end

---@param who Thing
---@param point string
---@return boolean|nil
function tell_of_trolls(who, point)
  if point == "looks" then return fact(who, "-- Akkora, mint egy csűr, és nagyjából olyan az alakja is") end
  if point == "number" then return fact(who, "-- Hárman vannak: Berci, Tomi és Vili") end
  if speech_has("? buta-, okos-, ostoba-, eszük, átver-, becsap-, beszél-") then
    return fact(who, "-- Beszélni tudnak, gondolkodni nem. Még egymás hangját sem ismerik meg")
  end
  if speech_has("? mit eszik, mit esznek, megesz-, esznek") then
    return fact(who, "-- Mindent megesznek, ami két vagy négy lábon jár")
  end
  if not trolls_are_stone() and speech_has("? vannak, van, laknak, élnek; itt, erre, errefelé, hol") then
    return fact(who, "-- Errefelé járnak, éjszaka. Ahol nagy tűz ég az erdőben, ott lehet rájuk számítani")
  end
end

---@param who Thing
---@param point string
---@return boolean|nil
function tell_of_goblins(who, point)
  if point == "looks" then return fact(who, "-- Görbe lábú, szürke népség, törp nagyságú, csak több benne a fog") end
  if point == "number" then return fact(who, "-- Ezrével laknak a hegyek alatt. Sosem egy jön") end
  if speech_has("? gyenge-, mitől fél-, nap, napfény-, -győz-") then
    return fact(who, "-- A napfényt nem állják, és a tünde pengétől rettegnek")
  end
  if speech_has("? mit eszik, mit esznek, megesz-, esznek, mit akar-, miért") then
    return fact(who, "-- Pónit esznek, a foglyot dolgoztatják. A törpöt régi haragból gyűlölik")
  end
  if (chapter == 4 or chapter == 5)
    and speech_has("? vannak, van, laknak, élnek, lehetnek; itt, erre, errefelé, hol, hegy-") then
    return fact(who, "-- Ez az ő hegyük: minden barlang mögött ott lehetnek. A tünde penge kéken dereng, ha közel "
      .. "járnak")
  end
  if chapter > 5 and chapter < 13 and speech_has("? vannak, jönnek, követ-, üldöz-, hol") then
    return fact(who, "-- A Ködhegységben maradtak, és nem felejtenek. Nappal nem jönnek utánunk")
  end
  if chapter < 4 and speech_has("? vannak, van, laknak, élnek; itt, erre, errefelé, hol") then
    return fact(who, "-- Itt még nincsenek. A Ködhegység alatt laknak")
  end
end

---@param who Thing
---@param point string
---@return boolean|nil
function tell_of_wargs(who, point)
  if point == "looks" then return fact(who, "-- Szürke farkas, akkora, mint egy póni, és beszélni is tud") end
  if point == "danger" then return fact(who, "-- A földön széttépnek. Fára nem másznak, és a tűztől félnek") end
end

---@param who Thing
---@param point string
---@return boolean|nil
function tell_of_spiders(who, point)
  if point == "looks" then return fact(who, "-- Akkora, mint egy kerti asztal, nyolc szőrös lábbal") end
  if point == "danger" then
    return fact(who, "-- Megmarnak, becsomagolnak, és elteszik az embert későbbre. De rosszul látnak")
  end
end

---@param who Thing
---@param point string
---@return boolean|nil
function tell_of_eagles(who, point)
  if point == "looks" then return fact(who, "-- Akkorák, hogy egy törpöt fél karommal elvisznek") end
  if speech_has("? beszél-, értenek, értik") then return fact(who, "-- Beszélnek, csak nem mindenkivel") end
  if speech_has("? elbír-, leejt-, elejt-") then
    return fact(who, "-- Elbírnak, és nem ejtenek le, ha nem fészkelődünk")
  end
end

---@param who Thing
---@param point string
---@return boolean|nil
function tell_of_dragon(who, point)
  if point == "looks" then
    return fact(who, "-- Vörös, szárnyas, és hosszabb egy falunál. A pikkelyén nem fog a kard")
  end
  if speech_has("? tüzet, okád-, repül-, beszél-") then
    return fact(who, "-- Repül, tüzet okád, és beszél is. A beszéde a legveszélyesebb")
  end
  if speech_has("? mikor, mióta, utoljára, hány éve") then
    return fact(who, "-- Százhetven éve foglalta el a Hegyet, és hatvan éve látták utoljára")
  end
  if speech_has("? miért; vette, foglal-, jött, támad-") then
    return fact(who, "-- Az aranyért. A sárkány nem költi el, csak fekszik rajta")
  end
  if speech_has("? mit eszik, megesz-, eszik") then
    return fact(who, "-- Pónit, törpöt, embert, ebben a sorrendben. Babót még nem kóstolt")
  end
  if point == "danger" then
    return fact(who, "-- Egy délután alatt elpusztított egy királyságot. Ennél veszélyesebb nincs")
  end
  if chapter == 11 and speech_has("? itt van, közel") then
    return fact(who, "-- Odabent van a Hegyben: a főkapun az ő füstje jön")
  end
end

---@param who Thing
---@param point string
---@return boolean|nil
function tell_of_elves(who, point)
  if chapter < 13 and speech_has("? miért; szeret-, utál-, harag-, gyűlöl-, ellenség-, veszeked-") then
    return fact(who, "-- Régi ügy. A tündék szerint a törpök kapzsik, a törpök szerint a tündék nem fizettek, és a "
      .. "sárkány idején sem segítettek")
  end
  if speech_has("? hány éves, meddig él-, halhatatlan-, öreg-") then
    return fact(who, "-- Nem halnak meg maguktól. A legfiatalabb is öregebb a nagyapádnál")
  end
  if chapter == 8 and speech_has("? vannak, van, laknak, élnek, segít-; itt, erdő-, hol, segít-") then
    return fact(who, "-- Az erdő északi felén laknak, a királyukkal. Nem gonoszak, de az idegent nem szeretik")
  end
  if chapter == 3 and speech_has("? hol, vannak, laknak") then
    return fact(who, "-- Odalent a völgyben, Elrond házában, meg a fákon körülötte")
  end
  if chapter == 3 and speech_has("? miért; énekel-, nevet-, csúfol-") then
    return fact(who, "-- Mert ráérnek, és mert tizenhárom szakállt ritkán látnak egyszerre")
  end
  if point == "looks" then return fact(who, "-- Magasak, szépek, szakálltalanok, és ezt mind tudják magukról") end
end

---@param who Thing
---@param point string
---@return boolean|nil
function tell_of_ponies(who, point)
  if chapter < 4 and point == "number" then return fact(who, "-- Tizennégy, meg a málhás. Gandalf lovon jár") end
  if chapter > 1 and chapter < 4 and point == "where" then
    return fact(who, "-- Itt jönnek mögöttünk, ázottan, kantáron")
  end
  if chapter > 4 and chapter ~= 7 and chapter < 14 and speech_has("? hol, mi lett, van, maradt") then
    return fact(who, "-- A mieink a koboldoknál maradtak. Azóta jobbára gyalog járunk")
  end
end

---@param who Thing
---@return boolean|nil
function tell_of_thorin(who)
  if speech_has("? király-; tényleg, igazi, valóban, miért, ő, thorin") then
    return fact(who, "-- Jog szerint ő a Hegy királya: Thrór unokája. Csak a trónján most más fekszik", thorin)
  end
  if speech_has("? tölgypajzs-") then
    return fact(who, "-- Egy csatában eltört a pajzsa, és tölgyfaággal védekezett tovább. Azóta hívják így", thorin)
  end
  if thorin_is_sick() and speech_has("? igaza, igazság-, jogos") then
    return fact(who, "-- Az aranyhoz joga van. De akinek leégett a háza a mi sárkányunktól, annak adni kellene", thorin)
  end
  if not thorin_is_sick() and speech_has("? miért; morcos, mogorva, mérges, szomorú, komor, büszke, haragszik") then
    return fact(who, "-- Elvették az otthonát, az apját meg a nagyapját. Ettől senki sem lesz vidám", thorin)
  end
end

---@param who Thing
---@return boolean|nil
function tell_of_dwarves(who)
  if chapter == 2 and dwarves_are_sacked() and speech_has("? élnek, hol, jól vannak, mi lett, mi lesz") then
    return fact(who, "-- Élnek, a zsákokban, a trollok tüze mellett. Amíg a víz föl nem forr, nincs bajuk")
  end
  if speech_has("? honnan, hol laknak, hol élnek") then
    return fact(who, "-- A Magányos Hegyből valók. Amióta a sárkány elűzte őket, a Kék-hegységben kovácsolnak")
  end
  if speech_has("? rokon-, testvér-") then
    return fact(who, "-- Szinte mind rokonok: Balin és Dwalin, Fili és Kili, Óin és Glóin testvérek, és Dori, Nori meg "
      .. "Ori is")
  end
end
