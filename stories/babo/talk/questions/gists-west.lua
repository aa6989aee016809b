-- The gist of each thing that matters in chapters 1 to 7, for any question about it that has no closer answer.

---@param who Thing
---@return boolean|nil
function gist_in_the_west(who)
  if chapter == 1 then return gist_at_bag_end(who) end
  if chapter == 2 then return gist_among_trolls(who) end
  if chapter == 3 then return gist_at_rivendell(who) end
  if chapter == 4 then return gist_among_goblins(who) end
  if chapter == 5 then return gist_in_the_dark(who) end
  if chapter == 6 then return gist_under_eagles(who) end
  return gist_at_beorns(who)
end

---@param who Thing
---@return boolean|nil
function gist_at_bag_end(who)
  if gandalf_lacks_pipe() and speech_has("? pipa-, dohány-") then
    return fact(who, "-- Pipa kell, gondolkodni. A dolgozószobában van egy, az íróasztal fiókjában, már megtömve")
  end
  if scene_played("party") and speech_has("? szerződés-, aláír-") then
    return fact(who, "-- A szerződés szerint a betörő eljön a Hegyig, és a kincs tizennegyedét kapja. Csak az aláírás "
      .. "hiányzik róla")
  end
  if scene_played("party") and speech_has("? kulcs-, térkép-, rejtekajtó-") then
    return fact(who, "-- A térkép egy rejtekajtót mutat a Hegy oldalában, a kulcs pedig azt nyitja. Thorin nagyapjáé "
      .. "volt mindkettő")
  end
  if scene_played("party") and speech_has("? sárkány-, smaug-, király-, hegy-, kincs-") then
    return fact(who, "-- Smaug, a sárkány elvette a törpök Hegyét, a királyukat elűzte, és azóta az aranyukon hever. "
      .. "Azt megyünk visszaszerezni")
  end
  if speech_has("? hívott, hívta, küldött, meghív-") then
    return fact(who, "-- Gandalf hívta ide a törpöket, és ő tette a jelet az ajtóra", gandalf)
  end
  if speech_has("? szék-, hely, elfér-, asztal-") then
    return fact(who, "-- Az ebédlőben tizenöten is elférnek. Csak az asztal üres még")
  end
  if speech_has("? kaland-, utazás-, mennénk, megyünk, mennem, út, útra") then
    return fact(who, "-- Hosszú út vár keletre, a törpök hegyéig, és betörő kell hozzá. Vacsora után minden kiderül")
  end
end

---@param who Thing
---@return boolean|nil
function gist_among_trolls(who)
  if stands_in_way(wet_brushwood) and speech_has("? tűz-, tüzet, rőzse-, fa, fát") then
    return fact(who, "-- A rőzse csurom víz, azért nem ég. Száraz gyújtós kell hozzá, vagy olyan, aki a vizes fát is "
      .. "meggyújtja")
  end
  if stands_in_way(stranded_pony) and speech_has("? póni-, zátony-") then
    return fact(who, "-- A málhás póni egy zátonyon rekedt, a tábortól délre. Kötéllel vagy egy almával ki lehet hozni")
  end
  if speech_has("? folyó-, úszni, úszik") then
    return fact(who, "-- A folyó megáradt, abban senki sem úszik meg. Szerencsére nem kell átkelnünk rajta")
  end
  if not trolls_are_stone() and speech_has("? alszunk, aludni, aludhat-, éjszaka-, éjjel, tábor-, őrköd-, őrség-") then
    return fact(who, "-- A tölgyek alatt éjszakázunk, de előbb tűz kell meg vacsora. Őrködni majd fölváltva fogunk")
  end
  if dwarves_are_sacked() and speech_has("? troll-, zsák-, törp-, őket, ők") then
    return fact(who, "-- Kilenc törp van a zsákokban, és a három troll főzni készül. Erővel nem bírunk velük, de a "
      .. "hajnalt nem élik túl")
  end
  if not trolls_are_stone() and is_visited(beech_wood) and speech_has("? troll-, őket, ők, oda, tűz-, elkap-") then
    return fact(who, "-- Három troll ül a tűznél, a bükköstől keletre. Kell a vacsorájuk, de odamenni csak a betörő "
      .. "tud észrevétlenül")
  end
  if trolls_are_stone() and speech_has("? barlang-, odabent, kőajtó-, ajtó-") then
    return fact(who, "-- Ez a trollok kamrája. Sötét és büdös, de amit összeraboltak, az mind odabent van")
  end
  if trolls_are_stone() and speech_has("? kard-, tőr-, penge-") then
    return fact(who, "-- A trollok rabolták őket valahol, mert ilyet ők nem csinálnak. Tünde munka, és azé, aki "
      .. "megtalálta")
  end
  if trolls_are_stone() and speech_has("? arany-, kincs-") then
    return fact(who, "-- A trollok aranya most a miénk, csak cipelni nem lehet. El kell ásni hazafelére")
  end
  if speech_has("? mérföldkő-, mérföldköv-, felirat-") then
    return fact(who, "-- Valaki figyelmeztetést karcolt rá. Olvasd el")
  end
end

---@param who Thing
---@return boolean|nil
function gist_at_rivendell(who)
  if stands_in_way(valley_steps) and speech_has("? kő, kövek-, követ, kövön, erre van, erre kell") then
    return fact(who, "-- A fehér köveket a tündék rakták ki, útjelzőnek. Amerre néznek, arra van a völgy")
  end
  if speech_has("? hegyek, hegyeket, az már, magányos, hegység-") then
    return fact(who, "-- Az még csak a Ködhegység. A mi Hegyünk azon is túl van, meg egy nagy erdőn is")
  end
  if not is_visited(elrond_porch) and speech_has("? ház-, völgy-, szakadék-, kémény-") then
    return fact(who, "-- A ház a völgy fenekén áll, föntről nem látszik. A szakadék szélén kell keresni a lejáratot")
  end
  if speech_has("? elrond-") then
    return fact(who, "-- Elrond félig tünde, félig ember, és Völgyzugoly ura. Jó barát, és minden régi írást el tud "
      .. "olvasni")
  end
  if speech_has("? énekel-, nevet-, zene-, dalol-") then
    return fact(who, "-- A tündék azok. Mindenkit kinevetnek, aki jön, aztán megvendégelik")
  end
  if stands_in_way(rhyming_elf) and speech_has("? híd-, hidat, hidon, átmehet-") then
    return fact(who, "-- A híd keskeny, de a pónit is elbírja. Csak az a tünde álljon föl róla, ahhoz pedig rím kell")
  end
  if not moon_letters_are_read() and speech_has("? térkép-, hold-, tálca-, terasz-") then
    return fact(who, "-- A térképen holdbetűk vannak. A teraszon olvashatók, ha valaki a toronyból tükörrel odaveti a "
      .. "holdfényt")
  end
  if moon_letters_are_read() and speech_has("? térkép-, holdbetű-, vers-, rigó-, ajtó-") then
    return fact(who, "-- Durin napján, az ősz végén a szürke kőnél kell lennünk. Ha a rigó kopog, az utolsó fény "
      .. "megmutatja a zárat")
  end
end

---@param who Thing
---@return boolean|nil
function gist_among_goblins(who)
  if not scene_played("goblin_capture") and speech_has("? óriás-, dobál-, szikla-, eltalál-") then
    return fact(who, "-- A kőóriások játékból dobálóznak, minket észre sem vesznek. De egy mellédobás is elég, úgyhogy "
      .. "ne időzzünk")
  end
  if not scene_played("goblin_capture") and speech_has("? kötél-, kötel-, fal, falon, póni-") then
    return fact(who, "-- A kötél mindenkit elbír, a pónikat is fölhúzzuk rajta. Csak valakinek föl kell juttatnia a "
      .. "fenyőig")
  end
  if not scene_played("goblin_capture") and speech_has("? barlang-, aludni, alszunk, aludhat-, éjszaka-") then
    return fact(who, "-- A hágón van egy száraz barlang, ott alhatunk. De ezekben a hegyekben ritkán üres, ami annak "
      .. "látszik")
  end
  if not scene_played("goblin_capture") and speech_has("? vihar-, villám-, eső, jégeső-") then
    return fact(who, "-- Két vihar akadt össze a hágó fölött, és reggelig tart. Ezen varázsló sem segít, csak fedél")
  end
  if is_at(goblin_hall) and speech_has("? kobold-, király-, vezér-, dézsa-, tűz-, lánc-, bilincs-") then
    return fact(who, "-- A Nagy Kobold szereti, ha királyként beszélnek vele. Amíg ő figyel, valaki a dézsát a tűzre "
      .. "boríthatná")
  end
  if scene_played("goblin_capture") and speech_has("? kobold-, harcol-, -támad-") then
    return fact(who, "-- Túl sokan vannak ahhoz, hogy megverekedjünk velük. Föl kell tartani őket, és futni kelet felé")
  end
end

---@param who Thing
---@return boolean|nil
function gist_in_the_dark(who)
  if who == bilbo and is_visited(black_lake_shore) and speech_has("? gollam-, lény-, szemek, ő") then
    return fact(who, "-- Ez a szerzet itt él a tavon, és éhes. De játszani még jobban szeret, és ismeri a kijáratot")
  end
  if who == bilbo and speech_has("? tó, tavat, tóban, víz-, sziget-") then
    return fact(who, "-- Jéghideg, fekete víz, a fenekét nem látni. Úszni nem tudok, és itt nem is tanulnék meg")
  end
  if who == bilbo and speech_has("? valaki, egyedül, kobold-") then
    return fact(who, "-- Senki sem felel. A koboldok messze fönt lehetnek, a barátaim még messzebb")
  end
  if who == bilbo and speech_has("? járat-, alagút-, barlang-, merre") then
    return fact(who, "-- Egyetlen járat van, az keletre lejt. Arra kell menni, mert másfelé nem lehet")
  end
end

---@param who Thing
---@return boolean|nil
function gist_under_eagles(who)
  if not scene_played("eagle_flight") and speech_has("? varg-, farkas-") then
    return fact(who, "-- A varg póni nagyságú farkas, a koboldok cimborája. Fára nem mászik, és fél a tűztől")
  end
  if not scene_played("eagle_flight") and speech_has("? toboz-, tűz-, gyanta-") then
    return fact(who, "-- A toboz csupa gyanta: meggyújtva jó a varg bundájára. Csak a tűz nem válogat")
  end
  if not scene_played("eagle_flight") and speech_has("? fa, fák, fát, fenyő-, tölgy-, ág, ágak-") then
    return fact(who, "-- A fenyő sok könnyű vendéget elbír, a tölgy egy nehezet. A fenyő csúcsáról messzire látni")
  end
  if speech_has("? ház-, falu-, fogadó-, alszunk, szállás-") then
    return fact(who, "-- Fedél csak a nagy folyón túl lesz. Ma az ég alatt alszunk, ha alszunk")
  end
  if scene_played("eagle_flight") and speech_has("? fióka-, fészek-, fészk-, nyúl-") then
    return fact(who, "-- A fiókák nyulat esznek meg bárányt, nyersen. A sültet itt még senki sem ismeri")
  end
  if scene_played("eagle_flight") and speech_has("? sas-, király-, ura, segít-, visz-, -visz-") then
    return fact(who, "-- A sasok ura fönt ül a fészekben, sebes szárnnyal. A koboldok bosszantására mentett meg; "
      .. "tovább csak akkor visz, ha megnyerjük")
  end
end

---@param who Thing
---@return boolean|nil
function gist_at_beorns(who)
  if not scene_played("beorn_tale") and speech_has("? füty-, mondjak, mondjunk, mese-, mesél-, történet-") then
    return fact(who, "-- A mesét Gandalf mondja. Ahol abbahagyja és köhint, ott kell füttyenteni, és jöhet a következő "
      .. "kettő")
  end
  if speech_has("? kutya-, komondor-, állat-, birka-") then
    return fact(who, "-- Beorn állatai szelídek, és értik a szót. A kutya nem harap, hanem terít")
  end
  if speech_has("? méh-, méz-") then
    return fact(who, "-- Beorn méhei diónyiak, és az ösvényt őrzik. Füsttől vagy altatódaltól elülnek")
  end
  if speech_has("? beorn-, házigazda-, medve-") then
    return fact(who, "-- Beorn nagy, mogorva, és minket még nem ismer. A vendéget nem szereti, de a jó történetért "
      .. "mindent megad")
  end
  if speech_has("? erdő-, bakacsin-") then
    return fact(who, "-- A Bakacsinerdő sötét, hetekig tart, és megkerülni nem lehet. Ételt és vizet innen kell "
      .. "vinnünk")
  end
end
