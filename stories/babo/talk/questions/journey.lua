-- What may be asked anywhere on the road.

---@param who Thing
---@param point string
---@return boolean|nil
function asked_on_the_road(who, point)
  if point == "why" and chapter > 1
    and speech_has("? pont én, éppen én, én menjek, nekem kell, engem választ-, engem, miért én") then
    return fact(who, "-- Mert a betörőnek nincs csizmája, és a lépését senki sem hallja meg. Ezt közülünk más nem "
      .. "tudja")
  end
  if chapter < 13
    and speech_has("? részem, részesedés-, fizetség-, bérem, jutalm-, kapok érte, mennyit kapok, mit kapok, "
      .. "fizettek") then
    return fact(who, "-- A kincs tizennegyede, ha lesz kincs. És ha lesz, aki átvegye")
  end
  if point == "number" and chapter < 14 and speech_has("? törp-, vagytok, vagyunk, társaság-, csapat-") then
    return fact(who, "-- Tizenhárom törp meg egy babó: tizennégy. A varázslót nem számoljuk, mert hol van, hol nincs")
  end
  if chapter < 14
    and speech_has("? hogy hívják, mi a nevük, nevetek, kik vagytok, kik ezek a törp-, kik a törp-, kik a társai-") then
    return fact(who, "-- Thorin a vezér. Vele van Balin és Dwalin, Fili és Kili, Dori, Nori és Ori, Óin és Glóin, "
      .. "Bifur, Bofur és Bombur")
  end
  if point == "who" and chapter < 14 and speech_has("? vezér, vezető, főnök, vezet, parancsol, vezeti") then
    return fact(who, "-- Thorin, a Hegy jog szerinti királya. Ha itt a varázsló, akkor is ő, csak kevésbé", thorin)
  end
  if (point == "what" or point == "who")
    and speech_has("? az a babó, az a hobbit, a hobbit, fajta a babó, a babók") then
    return fact(who, "-- Félembernyi, szőrös lábú népség. Szeret enni, nem szeret utazni, és úgy jár, hogy nem hallani")
  end
  if speech_has("? betörő-; mit csinál, mi a dolga, minek, miért, mi az, én") then
    return fact(who, "-- A betörő oda megy be halkan, ahová a törp csak zajjal tudna. A végén egy sárkányhoz")
  end
  if chapter < 14
    and speech_has("? hazamehet-, hazamenni, visszafordul-, forduljunk vissza, mehetek haza, menjünk haza") then
    return fact(who, "-- Hazafelé már csak a Hegyen át vezet út. A szerződés is ezt mondja")
  end
  if chapter < 14
    and speech_has("? hazajut-, hazaér-, visszajöv-, visszatér-, túlél-, meghalunk, meghalok, sikerül-, esély-, "
      .. "élve") then
    return fact(who, "-- Ígérni senki sem meri. De eddig mindig akadt köztünk valaki, aki tudta, mit kell tenni")
  end
  if chapter > 1 and chapter < 13
    and speech_has("? eltéved-, jó irány-, jó felé, jó úton, jó helyen, tudod az utat, ismered az utat, tudjátok az "
      .. "utat") then
    return fact(who, "-- Az irány jó, csak az utat kell hozzá megtalálni. Nézzünk jól körül, mielőtt továbbmegyünk")
  end
  if chapter > 1 and chapter < 14 and speech_has("? másik út, más út, másik utat, megkerül-, kerülő-, rövidebb út") then
    return fact(who, "-- Másik út nincs, vagy hetekkel hosszabb. De egy akadályon többféleképp is át lehet jutni")
  end
  if (who == balin or who == thorin) and chapter >= 11 and chapter < 14
    and speech_has("? jártál, voltál már, emlékszel, ismered ezt, ismerős; erre, itt, hely-, hegy-") then
    return fact(who, "-- Itt nőttem föl. Akkor erdő volt a Hegy oldalán, és Suhatagból idáig hallatszott a harangszó")
  end
  if who ~= current_actor() and chapter >= 11 and chapter < 14
    and speech_has("? jártál, voltál már, emlékszel, ismered ezt, ismerős; erre, itt, hely-, hegy-") then
    return fact(who, "-- Csak Thorin és Balin látta még a sárkány előtt. Akkor erdő volt itt, meg harangszó")
  end
  if who ~= current_actor() and chapter < 11
    and speech_has("? jártál, jártatok, voltál már, voltatok már, ismered ezt, ismerős; erre, itt, hely-, vidék-") then
    return fact(who, "-- Erre még nem jártam, csak hallottam róla. A vidéket Gandalf ismeri", gandalf)
  end
  if chapter > 1 and chapter < 14
    and speech_has("? pihen-, megállhat-, álljunk meg, tábor-, alszunk, aludhat-, alhat-; mikor, hol, -hat-, -het-, "
      .. "nem") then
    return fact(who, "-- Majd ha ezen túl vagyunk. Itt nem volna nyugtunk")
  end
  if speech_has("? eszünk, együnk, ebéd-, vacsora-, reggeli, enni, ennivaló-, élelem-, élelm-, étel-, elemózsi-, "
      .. "kaja-, ehető; mikor, mit, mi lesz, van, maradt, hol, kap-, mennyi, elég, honnan, szerez-") then
    return tell_of_food(who)
  end
  if speech_has("? vizünk, ivóvíz-, innivaló-, inni, iszunk, igyunk; van, maradt, hol, mit, mennyi, elég, kap-") then
    return tell_of_water(who)
  end
  if chapter > 1 and chapter < 13 and not location(gandalf)
    and speech_has("? gandalf-, varázsló-; hol, hová, hova, merre, miért") then
    return fact(who, "-- Elment a maga dolgára, és szokása szerint nem mondta meg, hová. Majd előkerül")
  end
  if speech_has("? gandalf-, varázsló-; varázsol-, miért nem segít, mit tud a, bízhat-") then
    return fact(who, "-- Gandalf csak akkor varázsol, ha más már nem segít. Bízni lehet benne, számítani rá "
      .. "nem", gandalf)
  end
  if chapter < 12 and point == "how" and speech_has("? sárkány-, smaug-; megöl-, ölni, -győz-, bánunk") then
    return fact(who, "-- Arra még nincs terv. Előbb jussunk be a rejtekajtón, aztán a betörő körülnéz")
  end
  if chapter < 12 and not is_news_to(who, smaug_topic)
    and speech_has("? sárkány-, smaug-; él, él még, létezik, tényleg, alszik") then
    return fact(who, "-- Hatvan éve nem látta senki, de a sárkány sokáig él. Biztosan ott fekszik az aranyon")
  end
  if chapter < 11 and point == "where" and not is_news_to(who, mountain_topic)
    and speech_has("? magányos, erebor-, sárkány-, smaug-, kincs-") then
    return fact(who, "-- Messze keleten: a Ködhegységen, a Bakacsinerdőn és a Hosszú-tavon túl")
  end
  if chapter < 11 and moon_letters_are_read() and point == "when" and speech_has("? durin-") then
    return fact(who, "-- Az ősz legutolsó napján. Addigra a Hegynél kell lennünk")
  end
  if speech_has("? mihez ért-, ki mit tud, ki miben, képesség-; ki, kik, törp-, többiek, értetek") then
    return fact(who, "-- Balin messzire lát, Dwalin tör, Fili dob, Kili mászik, Dori cipel, Nori zárat nyit, Ori "
      .. "olvas. Óin gyógyít, Glóin tüzet rak, Bifur ás, Bofur énekel, Bombur főz")
  end
  if who == bombur and speech_has("? kérsz, ennél, megkínálhat-") then
    return fact(who, "-- Ha ehető, kérem. Add csak ide")
  end
  if who ~= current_actor() and speech_has("? kérsz, kértek, megkínálhat-; ! mit") then
    return fact(who, "-- Köszönöm, most nem. Bomburt kérdezd, ő sosem mond nemet")
  end
  if who ~= current_actor() and speech_has("? hallasz, hallotok, itt vagy, ott vagy, figyelsz, ébren vagy") then
    return fact(who, "-- Itt vagyok, és hallak. Mondd csak")
  end
  if who ~= current_actor() and speech_has("? biztos vagy, biztos ez, komolyan, biztosan, tényleg; ! sárkány-") then
    return fact(who, "-- Amennyire ezen az úton bármiben biztos lehet az ember")
  end
  if who ~= current_actor() and speech_has("? készen, kész vagy, kész vagytok, indulhatunk, mehetünk") then
    return fact(who, "-- Én készen állok. Ha itt mindent elintéztünk, menj elöl, és követünk")
  end
  if who ~= current_actor() and speech_has("? haragszol, mérges vagy, dühös vagy, megbántott-") then
    return fact(who, "-- Nem haragszom. Hosszú az út, és ilyenkor mindenki morog")
  end
  if who ~= current_actor()
    and speech_has("? bízol, bíztok, barátok vagyunk, barátom vagy, kedvelsz, szeretsz engem") then
    return fact(who, "-- Minden nappal jobban. Eddig nem bántam meg")
  end
  if who ~= current_actor() and speech_has("? tudsz járni, tudsz menni, lábra, fel tudsz állni") then
    return fact(who, "-- Tudok, csak ne kelljen sietni")
  end
  if who ~= current_actor() and speech_has("? segíthetek, segítsek, tehetek érted, kell segítség, kell valami") then
    return give_aim(who)
  end
  if who ~= current_actor() and speech_has("? honnan jö-, honnan való, hol laktok, hol laksz") then
    return fact(who, "-- A Kék-hegységből jövünk, ott kovácsolunk. De az otthonunk a Magányos Hegy")
  end
  if who == thorin and speech_has("? király vagy, te vagy a király, vagy a vezér") then
    return fact(who, "-- Az vagyok: Thrór unokája, a Hegy királya. A koronám egyelőre a sárkánynál van")
  end
  if who ~= current_actor() and speech_has("? hány éves, milyen öreg, legidősebb, legöregebb, legfiatalabb") then
    return fact(who, "-- A törp sokáig él. A két legfiatalabb sincs még száz, a király meg közel jár a kétszázhoz")
  end
  if who ~= current_actor() and speech_has("? fázol, fáztok, vizes vagy, átáztál, meleged") then
    return fact(who, "-- Megvagyok. A csuklya sokat kibír, a szakáll meg melegen tart")
  end
  if who ~= current_actor() and speech_has("? honvágy-, hiányzik az otthon-, hiányzik a hegy") then
    return fact(who, "-- Hiányzik. Azért vagyunk úton")
  end
  if who ~= current_actor() and chapter < 14
    and speech_has("? részeddel, aranyaddal, mire költ-, mit csinálsz majd, mihez kezd-") then
    return fact(who, "-- Előbb legyen meg. Aztán egy száraz szoba, és soha többé nem ülök pónira")
  end
  if who ~= current_actor() and chapter < 14
    and speech_has("? miért; jöttél el, jöttél velünk, jössz velünk, csatlakoz-, vállal-") then
    return fact(who, "-- Mert a király hívott, és mert a Hegy a miénk. Az arany sem árt")
  end
  if chapter > 1 and chapter < 14
    and speech_has("? fegyver-, kard-, íj, íjunk, fejsze-; van, nálunk, valakinél, kinél") then
    return tell_of_arms(who)
  end
  if chapter > 1 and chapter < 14 and speech_has("? gyufa-, kova-, tűzszerszám-") then
    return fact(who, "-- Gyufát törp nem hord. Glóinnak nem is kell: ő bármiből tüzet csihol", gloin)
  end
  if chapter > 1 and chapter < 13 and speech_has("? mindenki; megvan, itt van, fent van, fönt van") then
    return answer_own_question(current_actor(), "others", nil)
  end
  if who ~= current_actor() and chapter < 13
    and speech_has("? mindenki, valaki; jól van, épségben, -sérült, egyben") then
    return fact(who, "-- Aki itt van, az egyben van. Pár karcolás, semmi több")
  end
  if chapter > 1 and chapter < 14 and speech_has("? mire vigyáz-, mitől óvakod-, mit kerül-, mire figyel-") then
    return tell_of_danger(who)
  end
  if speech_has("? szerepem, kellek") then
    return fact(who, "-- A betörő vagy: oda kell bemenned halkan, ahová a törp nem tud")
  end
  if chapter > 1 and speech_has("? kell, vigyek, hozzak; lámpa-, fény-") then
    return fact(who, "-- Ahol sötét van, ott kell. De a láng messzire látszik, úgyhogy ellenség közelében oltsd el")
  end
  if who == oin and speech_has("? gyógyszer-, orvosság-, gyógyfű-, füved") then
    return fact(who, "-- Ami kell, azt az út szélén szedem. Mutasd, hol fáj!")
  end
  if who ~= current_actor() and chapter > 1 and chapter < 14 and speech_has("? ki; őrköd-, őrségben, áll őrt") then
    return fact(who, "-- Fölváltva őrködünk. Az első őrség azé, aki kérdezi")
  end
end
