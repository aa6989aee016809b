-- What those met on the road answer, beyond their topics.

---@param who Thing
---@param point string
---@return boolean|nil
function gandalf_answers(who, point)
  if chapter == 1 and speech_has("? honnan ismer-, ismersz, ismerjük, tudod a nevem, találkoztunk") then
    return fact(who, "-- Az édesanyádat ismertem, téged meg akkor láttalak, amikor még a tűzijátékomat bámultad")
  end
  if gandalf_lacks_pipe() and speech_has("? mit innál, inni, enni, segíthetek, hozzak, tehetek") then
    return fact(who, "-- Egyelőre csak egy pipát kérek. A többit majd a vendégeid mondják meg")
  end
  if speech_has("? honnan jö-, hol laksz, honnan való") then return fact(who, "-- Az útról jövök, és az úton lakom") end
  if chapter == 1 and speech_has("? barátaid, ismered őket, te hívtad, kik ezek") then
    return fact(who, "-- A barátaim, és én hívtam őket. Elfelejtettem volna szólni?")
  end
  if chapter > 1 and chapter < 8
    and speech_has("? hol voltál, hová tűntél, hova tűntél, miért mentél, merre jártál") then
    return fact(who, "-- Előrementem utat nézni. Aztán hátranéztem, és jó, hogy megtettem")
  end
  if gandalf_lacks_pipe() and (point == "what" or point == "which" or point == "why" or point == "question")
    and speech_has("? pipa-, dohány-; milyen, melyik, miért, minek, jó lesz, saját") then
    return fact(who, "-- Az enyémet otthon felejtettem. Akármilyen megteszi, ha szelel")
  end
  if chapter == 1 and not scene_played("party")
    and (point == "what" or point == "purpose" or point == "tell" or point == "which")
    and speech_has("? kaland-, terv-, utazás-") then
    return fact(who, "-- Olyan, amelyik messzire visz, és amelyről évekig mesélsz majd. A részleteket vacsora után")
  end
  if gandalf_lacks_pipe() and speech_has("? kérsz, innál, bejössz, bejönni, leülsz, hozhatok") then
    return fact(who, "-- Később szívesen. Egyelőre egy pipát kérek")
  end
  if speech_has("? varázsló vagy, tudsz varázsolni, varázsolsz, varázsolnál, miért nem varázsol-") then
    return fact(who, "-- Tudok varázsolni, de csak ha muszáj. Amit két kézzel is meg lehet csinálni, ahhoz ott vagytok "
      .. "ti")
  end
  if speech_has("? hány éves, milyen öreg") then return fact(who, "-- Öregebb, mint a legtöbb fa, amelyet ismersz") end
  if chapter > 1 and speech_has("? jártál, voltál már, ismered ezt, ismerős; erre, itt, hely-, vidék-") then
    return fact(who, "-- Jártam erre, többször is. Akkor is rossz volt az út")
  end
  if chapter == 7 and speech_has("? elmész, elhagysz, itt hagysz, velünk, erdőbe") then
    return fact(who, "-- Az erdő széléig megyek veletek. Utána délen van dolgom")
  end
  if chapter == 1 and speech_has("? mi szél, eladni, árulsz, mi dolgod, mit óhajt-") then
    return fact(who, "-- Nem árulok semmit. Valakit keresek egy hosszú útra, és azt hiszem, megtaláltam")
  end
  if speech_has("? tűzijáték-") then return fact(who, "-- Én csináltam, igen. Örülök, hogy valami megmaradt rólam") end
  if chapter < 8 and speech_has("? te is jössz, te is jön-, velünk jössz, velünk maradsz, jössz velünk") then
    return fact(who, "-- Jövök, egy darabig. Időnként eltűnök majd, de az az én dolgom")
  end
  if chapter == 7 and speech_has("? ismer-, találkoz-; beorn-, téged") then
    return fact(who, "-- Személyesen nem ismer. Ezért kell olyan óvatosan bemutatkoznunk")
  end
end

---@param who Thing
---@param point string
---@return boolean|nil
function sick_thorin_answers(who, point)
  if speech_has("? osztoz-, oszt-, adsz, adnál nekik, részt, részük, segít-, béke-, alku-") then
    return fact(who, "-- Mert az enyém. Aki sereggel jön kérni, az rabló, és rablónak egy garast sem adok")
  end
  if speech_has("? arkenkő-, arkenköv-, kő, kőért, követ; adnál, ér, miért, fontos, ha") then
    return fact(who, "-- Mindent megadnék érte: az a Hegy szíve, és az enyém. Aki pedig rejtegeti, annak jaj")
  end
  if speech_has("? részem, részesedés-, tizennegyed-") then
    return fact(who, "-- Megkapod a tizennegyedet, és magad választod ki. Egyetlen követ kivéve")
  end
  if speech_has("? háború-, harc-, csata-, ostrom-, dáin-") then
    return fact(who, "-- Ha háborút akarnak, megkapják. Dáin úton van, a fal pedig áll")
  end
  if point == "why" and speech_has("? fal, falat, rés, rést") then
    return fact(who, "-- Mert mind az aranyamért jönnek. Egy rés sem maradhat")
  end
end

---@param who Thing
---@return boolean|nil
function elf_answers(who)
  if stands_in_way(rhyming_elf) and speech_has("? rím-, szó, szót, vársz, segít-, hiányzik") then
    return fact(who, "-- Olyat, ami a „megáll” párja. Mindegyik törpön ott lóg, mindjárt az orra alatt!")
  end
  if stands_in_way(rhyming_elf)
    and speech_has("? átenged-, beenged-, engedsz, átmehet-, miért ülsz, felállsz, odébb") then
    return fact(who, "-- Amint megvan a rím, már ugrom is! Vagy énekeljetek valamit")
  end
  if speech_has("? elrond-; hol, itthon, otthon, vár") then
    return fact(who, "-- Itthon van, a nagyteremben, és reggel óta tudja, hogy jöttök")
  end
  if speech_has("? miért; énekel-, nevet-, csúfol-") then
    return fact(who, "-- Mert nyár van, és mert olyan komolyan jöttök!")
  end
  if speech_has("? honnan tud-, ismersz, vártatok") then
    return fact(who, "-- Az egész völgy tudja! Három napja halljuk a csizmátokat")
  end
end

---@param who Thing
---@return boolean|nil
function elrond_answers(who)
  if speech_has("? maradhat-, megszáll-, alhat-, aludhat-, szállás-, pihen-, ehet-, kaphatunk") then
    return fact(who, "-- Maradjatok, ameddig jólesik. Ágy is van, vacsora is")
  end
  if speech_has("? segít-, tanács-, javasol-") then
    return fact(who, "-- Mutassátok meg a kardokat és a térképet. Amit azokból kiolvasok, az lesz a segítségem")
  end
  if speech_has("? hágó-, ködhegység-, hegyek-; veszély-, hogy, hogyan, merre, biztonság-, melyik") then
    return fact(who, "-- A magas hágón menjetek, keletnek. És ne bízzatok a száraz barlangokban")
  end
  if speech_has("? hány éves, mióta, milyen öreg") then
    return fact(who, "-- Láttam Gondolin fiait, amikor még fiatalok voltak. Azóta nem számolom")
  end
end

---@param who Thing
---@return boolean|nil
function great_goblin_answers(who)
  if speech_has("? elenged-, engedsz, engedj-, szabad-, mehetünk") then
    return fact(who, "-- Elengedni? Még be sem mutatkoztatok rendesen!")
  end
  if speech_has("? mit akar-, mi lesz velünk, megesz-, megöl-, miért fog-, miért hoz-") then
    return fact(who, "-- Az én tornácomon aludtatok, kémek! Előbb beszéltek, aztán jön a katlan")
  end
end

---@param who Thing
---@return boolean|nil
function gollam_answers(who)
  if speech_has("? eszel, eszik, ennél, élsz itt, miből élsz") then
    return fact(who, "-- Halat, vakot, hideget. Koboldot, ha kicsi. Babót még soha, még soha")
  end
  if speech_has("? megesz-, bánt-, megöl-, ha veszít-, ha nem tudom, ha rosszul, ha tévedek") then
    return fact(who, "-- Ha nem tudja, megesszük. De szépen, és csak a végén")
  end
  if speech_has("? kivezet-, kijárat-, kiút, kijut-, jutok ki, ha nyerek, megmutat-, ha kitalál-") then
    return fact(who, "-- Ha mind az ötöt tudja, kivezetjük. Megígértük, meg bizony")
  end
  if speech_has("? hány, mennyi, szabály-; kérdés-, rejtvény-, találós-, szabály-, van még") then
    return fact(who, "-- Ötöt kérdezünk, aztán ő egyet. Egy szó a felelet, és mind itt lakik nálunk")
  end
  if speech_has("? segít-, súg-, könnyebb-, gondolkod-") then
    return fact(who, "-- Nem súgunk. Sétáljon, nézelődjön: csak olyat kérdezünk, ami itt lakik")
  end
  if speech_has("? kincsecs-, kihez beszél-, kivel beszél-, egyedül") then
    return fact(who, "-- Magunkkal beszélünk. Más nem ér rá, és mi mindig egyetértünk")
  end
  if speech_has("? laksz, élsz, mióta, otthon-") then
    return fact(who, "-- A szigeten, a tó közepén. Régóta: a cseppkövek még kicsik voltak")
  end
  if speech_has("? szereted, szeretsz, kedvenc-") then
    return fact(who, "-- A halat szeretjük, meg a sötétet, meg a játékot. Mást nem")
  end
  if speech_has("? láttad, láttál, barátai-, társai-, törpök-") then
    return fact(who, "-- Nem láttunk senkit. Ide csak az jön, aki leesik")
  end
  if speech_has("? ismersz, tudod ki, tudod mi") then
    return fact(who, "-- Nem tudjuk, mi az. Kóstolás után megmondjuk")
  end
end

---@param who Thing
---@param point string
---@return boolean|nil
function eagle_lord_answers(who, point)
  if point == "why" and speech_has("? megment-, menteni, mentsük, hoztatok, hoztál, segít-") then
    return fact(who, "-- Mert ami a koboldoknak öröm, az nekünk nem az. És a tüzetek zavarta a kilátást")
  end
  if speech_has("? megesz-, esztek, bánt-, foglyok") then
    return fact(who, "-- Törpöt nem eszünk. Túl sok rajta a vas meg a szőr")
  end
  if holder(wing_arrow) and speech_has("? fáj, szárny-, sérül-, mi baj-") then
    return fact(who, "-- Egy koboldnyíl, a bal szárnyamban. Csőrrel nem érem el")
  end
  if speech_has("? hegyig, hegyhez, meddig") then
    return fact(who, "-- Legföljebb a nagy folyóig. Azon túl íjjal várnak, a bárányok miatt")
  end
end

---@param who Thing
---@return boolean|nil
function beorn_answers(who)
  if speech_has("? te vagy beorn, maga beorn, ön beorn") then
    return fact(who, "-- Én vagyok. És ez az én udvarom, úgyhogy most ti jöttök")
  end
  if speech_has("? medve-, -változ-, éjjel, éjszaka-") then
    return fact(who, "-- Éjjel dolgom van, és az nem tartozik rátok. Ti bent maradtok")
  end
  if not scene_played("beorn_tale")
    and speech_has("? maradhat-, megszáll-, alhat-, aludhat-, szállás-, enni, ehet-, segít-, bejöhet-, kaphat-") then
    return fact(who, "-- Előbb halljam a történet végét. Ha jó, lesz vacsora is, szalma is")
  end
  if scene_played("beorn_tale") and speech_has("? maradhat-, megszáll-, alhat-, aludhat-, szállás-, segít-") then
    return fact(who, "-- Egy éjszakára maradhattok, a csarnokban. Útravalót is kaptok, ha megdolgoztok érte")
  end
  if speech_has("? erdő-, bakacsin-; veszély-, hogy, hogyan, vigyáz-, tanács-, milyen") then
    return fact(who, "-- Rossz hely. Az ösvényről le ne térjetek, és a fekete patakhoz ne érjetek")
  end
  if speech_has("? hús, húst, vadász-") then return fact(who, "-- Nem eszem meg, akivel beszélgetni szoktam") end
  if speech_has("? póni-, lovak-, ló, lovat; ad-, kap-, kölcsön-") then
    return fact(who, "-- Ha igaz a mesétek, kaptok pónit az erdőig. Onnan hazakülditek őket")
  end
  if speech_has("? egyedül, hány állat-, állataid") then
    return fact(who, "-- Nem vagyok egyedül: itt vannak a pónik, a kutya, a birkák meg a méhek. Nem számolom őket, "
      .. "ismerem őket")
  end
  if speech_has("? segíthet-, tehetünk, cserébe") then
    return fact(who, "-- A forrásomra kő gurult, a kertben. Azt leszedhetitek")
  end
end

---@param who Thing
---@return boolean|nil
function lake_guard_answers(who)
  if not is_visited(pile_bridge) and speech_has("? mennyi-, vám-, kerül, fizet-") then
    return fact(who, "-- Csavargónak semennyiért. Királynak ingyen, de olyan még nem jött")
  end
  if not is_visited(pile_bridge) and speech_has("? enged-, -enged-, bemehet-, átmehet-, bejut-, miért nem") then
    return fact(who, "-- Csavargót nem engedek be. Ha van köztetek rangos ember, az szóljon")
  end
  if speech_has("? bíró-, polgármester-; hol, beszél-, merre") then
    return fact(who, "-- A bíró úr a városházán lakomázik, a piactól keletre")
  end
  if speech_has("? fogadó-, szállás-, aludni") then
    return fact(who, "-- Vendégház van, a piactól délre. Annak, akit beengedek")
  end
  if speech_has("? sárkány-, smaug-") then
    return fact(who, "-- Én még nem láttam, az apám sem. A fiatalok szerint nincs is")
  end
  if speech_has("? főnök, vezető, ura, parancsol") then
    return fact(who, "-- A bíró úr. Őt a nép választja, engem meg ő")
  end
  if not is_visited(pile_bridge) and speech_has("? tudod, hallott-, ismer-; ki ez, király-, thorin-") then
    return fact(who, "-- A Hegy királyáról? Az csak nóta. De ha itt van, szóljon ő maga")
  end
end

---@param who Thing
---@return boolean|nil
function master_answers(who)
  if not scene_played("lake_feast")
    and speech_has("? bárka-, csónak-, hajó-, élelem-, élelm-, segít-, adna, kaphat-") then
    return fact(who, "-- Örömmel adnék, ha a nép is úgy akarná. Egyelőre nem hallok éljenzést")
  end
  if speech_has("? cserébe, mennyi-, kerül, kér érte, ára") then
    return fact(who, "-- Semmit, barátom, semmit! Legföljebb egy aláírást, később")
  end
end

---@param who Thing
---@return boolean|nil
function bard_answers(who)
  if chapter == 10 and speech_has("? segít-, velünk") then
    return fact(who, "-- A Hegyre nem megyek. De ha visszakapom a nyilamat, a rakodásban segítek")
  end
  if chapter == 10 and speech_has("? miért, mitől, baj; komor, szomorú, félsz, aggód-, rosszkedv-, baj") then
    return fact(who, "-- Mert ha fölébresztitek, nem titeket keres majd először, hanem minket")
  end
  if chapter == 10 and speech_has("? -ölni, -lőni, lelő-, eltalál-") then
    return fact(who, "-- Ha tudnám, hová célozzak, és meglenne a fekete nyilam, megpróbálnám")
  end
  if chapter == 13 and thorin_is_sick() and speech_has("? -támad-, háború-, harc-, béke-") then
    return fact(who, "-- Nem akarok háborút. Annyit kérek, amiből tető lesz télire, és elmegyünk")
  end
  if chapter == 13 and speech_has("? ölted, lőtted, sárkány-, smaug-") then
    return fact(who, "-- Egy rigó megsúgta, hová célozzak. A többi a nyíl dolga volt")
  end
end

---@param who Thing
---@return boolean|nil
function smaug_answers(who)
  if speech_has("? megesz-, bánt-, megöl-, elenged-, elmehet-") then
    return fact(who, "-- Amíg szórakoztatsz, nem eszlek meg. Igyekezz")
  end
  if speech_has("? látsz, hol vagyok, honnan tudod") then
    return fact(who, "-- Látni nem látlak. De hallom a szívedet, és érzem a lábad szagát")
  end
  if speech_has("? hány éves, mióta, milyen öreg") then
    return fact(who, "-- Százhetven éve fekszem itt, és még csak most kezdem megszokni")
  end
end

---@param who Thing
---@param point string
---@return boolean|nil
function auctioneer_answers(who, point)
  if (point == "why" or point == "purpose" or point == "doing" or point == "what")
    and speech_has("? árver-, árul-, -adja, -adják, folyik, történik, csinál-") then
    return fact(who, "-- Néhai Zsákos Bilbó hagyatékát árverezzük. Egy éve nem látták, tehát halott")
  end
  if speech_has("? bizonyít-, igazol-, leállít-, mit kell, mi kell, megismer-, ismer meg, nem lát-") then
    return fact(who, "-- Írás kell, uram, vagy aláírás a jegyzőkönyvben. A személyes megjelenés nem bizonyíték")
  end
end
