-- What is asked on the Mountain's side.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_at_the_door(who, point)
  if point == "why"
    and speech_has("? nincs, nem nő, csend, kihalt; madár-, madar-, fa, fű, élet, csend, semmi, kihalt") then
    return fact(who, "-- A sárkány miatt. Ami élt, azt fölégette, a többi elköltözött")
  end
  if speech_has("? régen, azelőtt, valaha, annak idején") then
    return fact(who, "-- Erdő volt itt, szántóföld, és Suhatag városa a harangjaival. A Hegyben ezer üllő szólt")
  end
  if point == "where" and speech_has("? nyugati, tábor-") then
    return fact(who, "-- A hamumezőtől nyugatra, a szűk völgyben. Oda vitték a málhát is")
  end
  if speech_has("? durin-; mikor, ma, hány, lekés-, elkés-") then
    return fact(who, "-- Ma van: ez az ősz utolsó napja. Napnyugtára az ajtónál kell lennünk")
  end
  if speech_has("? lekés-, elkés-, lemegy a nap, nem érünk; ha") then
    return fact(who, "-- Akkor egy évet várhatunk a következő Durin-napig")
  end
  if point == "when" and speech_has("? nap, napnyugta-, naplemente-, alkony-, este-, sötéted-") then
    return fact(who, "-- Nemsokára. Ha mind fönt vagyunk a sziklaudvarban, már csak várni kell")
  end
  if speech_has("? térkép-, holdbetű-, elrond-, vers-; mit, mi áll, mi van, mi volt, hogy szól") then
    return fact(who, "-- Nyugati oldal, szürke kő, kopogó rigó, és Durin napjának utolsó fénye. Az mutatja meg a zárat")
  end
  if is(hidden_steps, "hidden") and (point == "where" or point == "how" or point == "advice")
    and speech_has("? ajtó-, rejtekajtó-, bejárat-, ösvény-, út, utat, feljut-, jutunk fel, jutunk föl") then
    return fact(who, "-- A nyugati oldalon, magasan. Az odavezető utat közelről nem látni, a hollóbércről talán igen")
  end
  if not scene_played("last_light")
    and (point == "where" or point == "how" or point == "why" or point == "when" or point == "question")
    and speech_has("? kulcslyuk-, -nyit-, nyílik, zár, zárat") then
    return fact(who, "-- A kulcslyukat csak a nap utolsó sugara mutatja meg, amikor a rigó kopog. Addig várni kell a "
      .. "szürke kőnél")
  end
  if speech_has("? főkapu-, kapu-, kapun; miért, bemehet-, menjünk, megyünk, lehet, ha") then
    return fact(who, "-- A főkapun a sárkány jár ki-be. Arra még nézni sem tanácsos")
  end
  if speech_has("? füst-, gőz-") then
    return fact(who, "-- A sárkány lélegzete. Amíg egyenletesen jön, addig alszik")
  end
  if speech_has("? sárkány-, smaug-; alszik, él, bent, itthon, otthon, ébren, meglát-, észre-, hol") then
    return fact(who, "-- Odabent van, és alszik: a főkapun az ő füstje jön. Csak halkan")
  end
  if speech_has("? mi történt, miért, ki; hamu-, rom-, égett, kopár, suhatag-, város-, történt itt, pusztít-") then
    return fact(who, "-- Smaug járt itt. Erdő volt, meg egy város, Suhatag, és egy délután alatt égett le mind")
  end
  if stands_in_way(company_baggage)
    and speech_has("? málha-, bombur-, csomag-, teher-; hogy, hogyan, mi lesz, mi legyen, fel, föl, -húz-") then
    return fact(who, "-- A lépcsőn nem fér föl. Kötélen kell fölhúzni a sziklaudvarból: egy lent ráköti, a többi fönt "
      .. "húzza")
  end
  if stands_in_way(rockfall) and speech_has("? omlás-, kövek-, törmelék-") then
    return fact(who, "-- Egyetlen beszorult kő tartja. Aki ért a kőhöz, kikaparja, de vasrúddal is ki lehet feszíteni")
  end
  if speech_has("? varjú-, varjak-") then
    return fact(who, "-- A sárkány kémei. Körbejárnak, és amit látnak, azt megviszik: jó volna elzavarni őket")
  end
  if speech_has("? rigó-, madár-, csiga-; mit, miért, mire, eszik, hol, mikor") then
    return fact(who, "-- A rigó a szürke kövön töri a csigát, fönt a sziklaudvarban. Ha kopog, itt az idő; egy csigát "
      .. "meghálálna")
  end
  if point == "where" and speech_has("? hollóbérc-, bérc-, suhatag-, rom-, völgy-, tábor-, hegy-") then
    return fact(who, "-- A hamumezőről minden látszik: szemben a Hegy, keletre Suhatag, északnyugatra a hollóbérc, "
      .. "nyugatra a völgy")
  end
  if speech_has("? tóvárosi-, evezős-, emberek; miért, hol, hová, hova") then
    return fact(who, "-- Hazaeveztek. A Hegy tövében egy éjszakát sem töltenének")
  end
end
