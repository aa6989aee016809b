-- What is asked on the way down to Rivendell, and in it.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_at_rivendell(who, point)
  if stands_in_way(valley_steps)
    and speech_has("? kő, kövek, köveket, kövön; merre, mutat-, jelent-, mire, miért, mik, hová, hova") then
    return fact(who, "-- A fehér kövek az utat jelzik. Mindegyik a következő felé néz: vizsgáld meg, és menj arra")
  end
  if stands_in_way(valley_steps)
    and (point == "how" or point == "where" or point == "advice" or point == "question")
    and speech_has("? jutunk le, jutok le, lejut-, lemenni, lemász-, lejárat-, lépcső-, út le") then
    return fact(who, "-- Kell lennie egy lépcsőnek a szakadék szélén. Valamelyik bokor takarhatja")
  end
  if not is_visited(valley_bridge) and point == "where" and speech_has("? völgy-, elrond-, ház-, tünde-") then
    return fact(who, "-- Elrond háza egy rejtett völgyben van, itt a lábunk alatt valahol. A fehér kövek odavezetnek")
  end
  if point == "smell" and not is_visited(elrond_porch) then
    return fact(who, "-- Friss kenyér, és a szakadékból száll föl. Odalent kell lennie a háznak")
  end
  if point == "sound" and not is_visited(elrond_porch) then
    return fact(who, "-- Víz zúg odalent, a völgy fenekén. És mintha énekelnének is")
  end
  if stands_in_way(rhyming_elf) and speech_has("? rím-, vers-, megfejtés-, hiányzik, milyen szó-, melyik szó-") then
    return fact(who, "-- Olyan szó kell, amely a „megáll” párja, és a törpnek mindjárt az orra után jön")
  end
  if stands_in_way(rhyming_elf) and is_visited(valley_bridge)
    and speech_has("? híd-, hidon, átenged-, enged át, átjut-, jutunk át; miért, hogy, hogyan, mit") then
    return fact(who, "-- A tünde addig ül a hídon, amíg meg nem kapja a rímét. Egy nóta vagy egy rangos köszönés is "
      .. "meghatná")
  end
  if point == "where" and is_visited(valley_bridge) and speech_has("? elrond-, házigazda-") then
    return fact(who, "-- A nagyteremben, a tornáctól északra")
  end
  if point == "where" and is_visited(valley_bridge) and speech_has("? könyvtár-, könyv-") then
    return fact(who, "-- A nagyteremből nyílik a könyvtár, keletre")
  end
  if point == "where" and is_visited(valley_bridge) and speech_has("? torony-, tornyot") then
    return fact(who, "-- A nagyteremből csigalépcső visz föl a toronyba")
  end
  if point == "where" and is_visited(valley_bridge) and speech_has("? terasz-, kőasztal-, vízesés-") then
    return fact(who, "-- A tornáctól délkeletre, a vízesés mellett")
  end
  if is_visited(elrond_porch) and not moon_letters_are_read() and speech_has("? tükör-, tükr-") then
    return fact(who, "-- A tükröt a konyha kérte el. Nézz körül a nagyteremben, mi csillog jobban a kelleténél")
  end
  if not moon_letters_are_read()
    and (point == "how" or point == "when" or point == "where" or point == "who" or point == "question")
    and speech_has("? holdbetű-, -olvas-, térkép-; holdbetű-, térkép-") then
    return fact(who, "-- Elrond ért hozzá. A térkép titkos írása csak holdfényben látszik, és csak a terasz kőasztalán")
  end
  if speech_has("? lampion-, táncos-, táncol-") then
    return fact(who, "-- Egész éjjel körbejárnak: tornác, füveskert, terasz. Ki lehet várni, amíg továbbmennek, vagy "
      .. "elcsalni őket egy nótával")
  end
  if stands_in_way(lame_fawn) and speech_has("? őz, őzet, őzzel, őzgida-, gida-, őznek") then
    return fact(who, "-- Koboldnyíl hasította föl a lábát. Egy közönséges útifű rendbe hozná")
  end
  if speech_has("? meddig, mennyi ideig, hány napig; marad-") then
    return fact(who, "-- Amíg Elrond meg nem nézi a kardokat és a térképet. Utána vár a Ködhegység")
  end
  if speech_has("? tünde-, elrond-; bízhat-, megbízható-, barát-, ellenség-, szeret-") then
    return fact(who, "-- Az itteniek csúfolódnak, de jó barátok. Elrond házában még senkit sem ért baj")
  end
  if (point == "food" or point == "question") and speech_has("? kökény-, bogyó-, boróka-; ehető-, enni, mérgező-") then
    return fact(who, "-- A kökény ilyenkor még éretlen, a boróka meg keserű. Odalent jobb vacsora vár")
  end
  if (point == "danger" or point == "outcome" or point == "question" or point == "how_much")
    and speech_has("? láp-, mocsár-, szakadék-, zsombék-; veszély-, mély-, ha, -süllyed-, biztonság-") then
    return fact(who, "-- Elég mély ahhoz, hogy ne próbáljuk ki. Maradjunk a fehér kövek mellett")
  end
  if point == "when" and speech_has("? hold-, holdfény-") then
    return fact(who, "-- Ma éjjel, és éppen olyan, amilyen a térképhez kell. Négy hétig nem lesz másik")
  end
  if speech_has("? könyvtáros-") then
    return fact(who, "-- A könyvtár őre, a létra tetején. Többnyire alszik, de a könyvet el lehet olvasni nélküle is")
  end
  if speech_has("? kard-, tőr-, penge-, rúná-; ki, mit, mi, honnan, kié, milyen; ! tudsz") then
    return fact(who, "-- Régi tünde munka, rúnákkal. Elrond el tudja olvasni, ha megmutatjuk neki")
  end
  if speech_has("? miért, hogyhogy; nem talál-, eltűnt, rejt-") then
    return fact(who, "-- A völgy el van rejtve, hogy az ellenség ne találja meg. A barát is csak nehezen")
  end
end
