-- What is asked at the open door, and inside the Mountain.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_under_the_mountain(who, point)
  if not smaug_is_away() and speech_has("? hasa, hasán, hasát, mellkas-") then
    return fact(who, "-- A hasán fekszik, és nem véletlenül. Ha van gyenge pontja, ott van: rá kell venni, hogy "
      .. "megforduljon")
  end
  if not scene_played("smaug_flies") and speech_has("? felébred, fölébred, észrevesz, meglát; ha") then
    return fact(who, "-- Akkor futás vissza az alagútba: oda nem fér be. Ha pedig beszélni akar, hízelegj neki")
  end
  if point == "looks" and speech_has("? arkenkő-, arkenköv-") then
    return fact(who, "-- Ökölnyi, fehér kő, és magától világít. Össze sem lehet téveszteni mással")
  end
  if point == "looks" and speech_has("? alagút-") then
    return fact(who, "-- Pár száz lépés, nyílegyenes, és végig lejt")
  end
  if who ~= bilbo and not smaug_is_away() and speech_has("? nem jössz, nem jöttök, miért nem te, miért nem ti") then
    return fact(who, "-- A csizmánk már az első lépéssel fölverné. Ezért szerződtettünk betörőt")
  end
  if speech_has("? hetedik-") then
    return fact(who, "-- A hetedik pont szerint a betörő megy be elsőnek, és ő hoz ki valamit a kincsből")
  end
  if who ~= bilbo and not smaug_is_away() and speech_has("? velem, -kísér-, egyedül, ki jön") then
    return fact(who, "-- Az alagút elejéig elkísérünk. Lejjebb a csizmánk fölverné a sárkányt, oda egyedül kell menned")
  end
  if not scene_played("smaug_wakes") and speech_has("? alszik, ébren, felébred-, fölébred-, él még, horkol-") then
    return fact(who, "-- Alszik, a horkolása idáig hallatszik. De fél füllel akkor is figyel, úgyhogy semmi csörgés")
  end
  if not scene_played("smaug_wakes")
    and (point == "what" or point == "which" or point == "advice" or point == "how_much")
    and speech_has("? hozzak, lopjak, vigyek, vegyek, hozni, -lopni") then
    return fact(who, "-- Egyetlen darabot, mutatóba. Egy serleg éppen jó lesz, Thorinnak kell odaadni", thorin)
  end
  if not scene_played("smaug_wakes") and speech_has("? farok-, farka-, fark-, serleg-; hogy, hogyan, mit, hol") then
    return fact(who, "-- A serleg lent van, a sárkány farkánál. A farka sosem marad sokáig egy helyben, és csiklandós "
      .. "is")
  end
  if not smaug_is_away() and speech_has("? gyenge-, sebezhető-, -ölni, -öljük, -győz-, páncél-") then
    return fact(who, "-- Karddal nem megy. De minden sárkánynak van gyenge pontja, többnyire alul: rá kell venni, hogy "
      .. "megmutassa")
  end
  if not smaug_is_away() and speech_has("? mondjak, mondjam, beszéljek, feleljek, válaszol-, nevem-, beszélni") then
    return fact(who, "-- Talányokban beszélj, és hízelegj neki. A nevedről, rólunk és Tóvárosról egy szót se")
  end
  if not smaug_is_away()
    and speech_has("? meglát-, lát engem, észrevesz-, kiszagol-, megérez-, láthatatlan-, gyűrű-") then
    return fact(who, "-- Gyűrűvel nem lát meg. A szagot viszont megérzi, és a hallása is kitűnő")
  end
  if not smaug_is_away() and point == "sound" then
    return fact(who, "-- A sárkány az. Az alagút minden szusszanását fölhozza")
  end
  if not smaug_is_away() and speech_has("? meleg-, vörös, fény-, izz-, büdös, -szag; miért, mi, honnan, mitől") then
    return fact(who, "-- A sárkányból jön: izzik álmában is, mint a kemence")
  end
  if not smaug_is_away() and (point == "where" or point == "distance")
    and speech_has("? sárkány-, smaug-, kincs-, alagút-, terem-") then
    return fact(who, "-- Az alagút nyílegyenesen lejt kelet felé. Pár perc, és a végén ott a terem, a kincs, rajta a "
      .. "sárkány")
  end
  if speech_has("? mekkora, milyen nagy; sárkány-, smaug-") then
    return fact(who, "-- Akkora, hogy ebbe az alagútba az orra sem fér be. Ez a szerencsénk")
  end
  if scene_played("smaug_wakes") and not scene_played("smaug_flies")
    and speech_has("? ajtó-, ék, éket; -csuk-, -zár-, hogy, hogyan") then
    return fact(who, "-- Az ék kívül van, az ajtó meg magától becsapódik. Valaki tartsa belülről, amíg egy másik "
      .. "kihúzza az éket")
  end
  if scene_played("smaug_wakes") and not scene_played("smaug_flies")
    and speech_has("? üzen-, szólni, szóljunk, figyelmeztet-, rigó-") then
    return fact(who, "-- A rigó érti a szót, és Tóvárosig meg sem áll. A küszöbön ül")
  end
  if scene_played("smaug_flies")
    and speech_has("? sárkány-, smaug-; hol, hová, hova, visszajön, mikor, él, mi lett") then
    return fact(who, "-- Délnek repült, Tóváros felé, és azóta nem jött vissza. Addig járjunk a végére a dolgunknak")
  end
  if scene_played("smaug_flies") and (point == "where" or point == "how")
    and speech_has("? kijárat-, kiút, kijut-, jutunk ki, főkapu-") then
    return fact(who, "-- A rejtekajtó odalett. Marad a főkapu: a kincsesteremtől keletre, a tróntermen át, aztán a "
      .. "folyó mentén")
  end
  if (point == "where" or point == "how") and speech_has("? arkenkő-, arkenköv-") then
    return fact(who, "-- Valahol a kincshalom tetején. Magától világít, úgyhogy sötétben könnyebb meglátni")
  end
  if speech_has("? arkenkő-, arkenköv-; odaadjam, adjam, szóljak, megtart-, mondjam") then
    return fact(who, "-- Aki megtalálja, jól gondolja meg. Thorinnak más a szeme, amióta aranyat lát", thorin)
  end
  if speech_has("? kincs-, arany-; haza-, -visszük, -vinni, mennyi, mekkora") then
    return fact(who, "-- Több, mint amennyit száz póni elbírna. Hogy hogyan visszük el, azon eddig senki sem "
      .. "gondolkodott")
  end
  if speech_has("? zsák-; hol, mi van, mi legyen, mit") then
    return fact(who, "-- Az összes élelmünk, kint a küszöbön. Jobb volna behozni, mielőtt rászakad a szikla")
  end
end
