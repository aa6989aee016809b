---@return string|nil
local function on_this_chapter()
  if chapter == 1 then
    return "-- Vendégeid vannak, vagy mindjárt lesznek -- mondja Gandalf. -- Etesd meg őket, a többi jön magától."
  end
  if chapter == 2 then
    return "-- A troll éjjel hús, nappal kő -- feleli Gandalf. -- A kamrája viszont nappal is kamra."
  end
  if chapter == 3 then
    return "-- Völgyzugolyt az találja meg, aki figyel -- dörmögi Gandalf. -- Kőre, bokorra, vendéglátóra."
  end
  if chapter == 4 then
    return "-- Ezekben a hegyekben ritkán lakatlan, ami üresnek látszik -- mondja Gandalf. -- Haladjunk."
  end
  if chapter == 5 then return "-- A koboldok is isznak vizet -- feleli Gandalf. -- Valahol ki kell járniuk érte." end
  if chapter == 6 then return "-- Estére legyünk messze innen -- dörmögi Gandalf. -- Vagy legalább magasan." end
  if chapter == 7 then
    return "-- A házigazdánk nem szereti a tömeget -- mondja Gandalf. -- A félbehagyott történetet még kevésbé."
  end
  if chapter == 13 and battle_is_joined() then return "-- Most ne engem nézz, hanem a hegyet! -- mondja Gandalf." end
  if chapter == 13 then return "-- Holnap hosszú napunk lesz -- dörmögi Gandalf. -- Mindenkinek." end
  if chapter == 14 then return "-- Ne siess. Ez az a rész, amelyért az egész volt -- mondja Gandalf." end
end

---@type Voice
function gandalf_says(about)
  if about == mountain_topic and chapter >= 13 then
    return "-- Megvan. Most derül ki, hogy ez volt a könnyebbik fele -- feleli Gandalf."
  end
  if about == mountain_topic then
    return "-- Messze van, és lakik benne valaki -- dörmögi Gandalf. -- A többit útközben, hogy legyen miről beszélni."
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- Egy rigó, egy íjász és egy babó -- mondja Gandalf. -- Ha előre megmondom, kinevettek."
  end
  if about == smaug_topic then return "-- Öreg, hiú és éber -- feleli Gandalf. -- A második még hasznotokra lehet." end
  if about == gold_topic and chapter == 14 then
    return "-- A trolloké ott van, ahol a trollok -- dörmögi Gandalf. -- Kőből őrzik, úgyhogy csak ásni kell."
  end
  if about == gold_topic then
    return "-- Amin sárkány hált, azt ki kell szellőztetni -- mondja Gandalf. -- Erre sosem hallgat senki."
  end
  if about == road_topic and chapter == 14 then
    return "-- Visszafelé ugyanaz az út -- feleli Gandalf. -- Csak más megy rajta."
  end
  if about == road_topic then
    return "-- Keletre, amíg el nem fogy -- dörmögi Gandalf. -- Kényelmetlen lesz, és évekig fogod mesélni."
  end
  if about == home_topic and chapter == 14 then
    return "-- Pár domb még, és ott a kéményed -- mondja Gandalf. -- Ne lepődj meg, ha nem üres a kert."
  end
  if about == home_topic then
    return "-- Nekem nincs -- feleli Gandalf. -- Ezért tudom olyan pontosan, mit ér a másé."
  end
  if about == food_topic then return "-- Két tojás, ha kérded -- dörmögi Gandalf. -- Ha nem kérded, három." end
  if about == thror_map then
    return "-- Thorin apja bízta rám, sötét helyen -- mondja Gandalf. -- Több van rajta, mint amennyi látszik."
  end
  if about == the_ring and chapter == 14 then return "-- Tedd el jól -- feleli Gandalf. -- És ne szokj rá." end
  if about == the_ring and chapter >= 6 then
    return "-- Érdekes, hogy éppen gyűrűről kérdezel -- dörmögi Gandalf. -- Én nem kérdeztem semmit. Még."
  end
  if about == the_ring then return "-- Abból sokféle van -- mondja Gandalf. -- Egyikkel sem szoktam játszani." end
  if about == elves_topic then
    return "-- Régóta élnek, és mindenre emlékeznek -- feleli Gandalf. -- A törpök is mindenre. Ebből lett a baj."
  end
  if about == goblins_topic then
    return "-- Sokan vannak, és szeretik a tisztességes beszédet, mert ritkán hallanak -- dörmögi Gandalf. -- A "
      .. "sötétet is, de nem a hirtelent."
  end
  if about == contract then
    return "-- A törpök szeretik leírni, amit úgyis megtennének -- mondja Gandalf. -- Alá kell írni, és elfelejteni."
  end
  if about == weather_topic then
    return "-- Nem én csinálom -- feleli Gandalf. -- Ha én csinálnám, akkor is panaszkodnátok."
  end
  if about == thror_key and chapter >= 12 then
    return "-- Kilencven évig hordtam a zsebemben -- dörmögi Gandalf. -- Örülök, hogy nem hiába lyukasztotta ki."
  end
  if about == thror_key then return "-- Kis kulcs, nagy ajtó -- mondja Gandalf. -- El ne hagyjátok." end
  if about == arkenstone and stone_is_traded() then
    return "-- Sok mindenre használták már -- feleli Gandalf. -- Jóra most először."
  end
  if about == arkenstone then
    return "-- Thorin azt hiszi, az hiányzik neki -- dörmögi Gandalf. -- Ne tőlem tudja meg, hogy nem."
  end
  if about == dwarves_topic then
    return "-- Makacsok, és mindegyik ért valamihez -- mondja Gandalf. -- Kérdezd meg őket, mihez: szeretik."
  end
  if about == weapons_topic then
    return "-- Kard akkor kell, ha valaki elkésett az eszével -- feleli Gandalf. -- Nekem is van."
  end
  if about == song_topic then
    return "-- Hallgasd meg, miről énekelnek -- dörmögi Gandalf. -- Beszédben sosem vallanák be."
  end
  if about == family_topic and chapter == 1 then
    return "-- Édesanyádat ismertem -- mondja Gandalf. -- Ő nem kérdezett ennyit, csak vette a kalapját."
  end
  if about == family_topic then return "-- Öten vagyunk a szakmában -- feleli Gandalf. -- Ritkán írunk egymásnak." end
  if about == fear_topic then
    return "-- Csak tessék -- dörmögi Gandalf. -- Aki nem fél, azt nem hoztam volna magammal."
  end
  if about == beard_topic then return "-- Sok mindent elhisznek miatta -- mondja Gandalf. -- Ezért tartom." end
  if about == pipe_topic and gandalf_lacks_pipe() then
    return "-- Akármilyen megteszi -- feleli Gandalf. -- Egy babó az íróasztalában tartja, vagy ott, ahol tavaly "
      .. "elhagyta."
  end
  if about == pipe_topic then return "-- Jól szelel -- dörmögi Gandalf. -- Visszaadom, ha végeztünk." end
  if about == thorin and chapter == 14 then
    return "-- A végén a jobbik esze győzött -- mondja Gandalf. -- Kevés királyról mondhatom el."
  end
  if (about == fili or about == kili) and chapter == 14 then
    return "-- Én hívtam őket erre az útra -- mondja Gandalf. -- Ezt nem teszem le."
  end
  if (about == thorin or about == fili or about == kili) and kin_have_fallen() then
    return "-- Ezen nem tudok segíteni -- mondja Gandalf. -- Menj be hozzá, amíg lehet."
  end
  if about == thorin and thorin_is_sick() then
    return "-- Beteg. De láttam már törpöt fölkelni ebből, ha elég nagy zaj volt -- mondja Gandalf."
  end
  if about == thorin then return "-- Büszke, és van is mire -- feleli Gandalf. -- Éppen ez a baj vele." end
  if about == bilbo and chapter == 14 then
    return "-- Egy pipát kértem tőle -- dörmögi Gandalf. -- Nézd meg, mi lett belőle."
  end
  if about == bilbo then return "-- Bilbóban van egy kamra, amelyet még ő maga sem nyitott ki -- mondja Gandalf." end
  if about == balin then return "-- Ha nem vagyok itt, őt kérdezd -- feleli Gandalf. -- Ha itt vagyok, akkor is." end
  if about == dwalin then
    return "-- Vele sosem kellett kétszer megbeszélnem semmit -- dörmögi Gandalf. -- Egyszer sem."
  end
  if about == fili then return "-- Jobb fiú, mint amilyennek mutatja magát -- mondja Gandalf." end
  if about == kili then
    return "-- Ha még egyszer a kalapomhoz nyúl, mókus lesz -- feleli Gandalf. -- Észre sem venné."
  end
  if about == dori then return "-- Azt figyeld, mit csinál, ne azt, mit mond -- dörmögi Gandalf." end
  if about == nori then return "-- Nála van a pipaszurkálóm -- mondja Gandalf. -- Hagyom, hadd örüljön." end
  if about == ori then return "-- Amit ő leír, az marad meg belőlünk -- feleli Gandalf. -- Légy vele udvarias." end
  if about == oin then return "-- Többet hall, mint gondolnád -- dörmögi Gandalf. -- Csak válogat." end
  if about == gloin then return "-- Morog a pénzéért, aztán az utolsó garasát is beadta -- mondja Gandalf." end
  if about == bifur then return "-- Ő az egyetlen, aki végighallgatja, amit egy hegy mond -- feleli Gandalf." end
  if about == bofur then
    return "-- Egy jó dal több ajtót nyit, mint a botom -- dörmögi Gandalf. -- Ezt tagadni fogom."
  end
  if about == bombur then return "-- Ne becsüld le -- mondja Gandalf. -- Van, amihez éppen ő kell, az egész." end

  if about == "identity" then
    return "-- Gandalf. Varázsló, ha muszáj -- feleli Gandalf. -- Többnyire csak bekopogok a megfelelő helyre."
  end
  if about == "wellbeing" then return "-- Öregen és sietve -- dörmögi Gandalf. -- Mint mindig." end
  if about == "doing" and chapter == 1 then
    return "-- Keresek valakit egy hosszú útra -- mondja Gandalf. -- Ne nézz hátra, nincs mögötted senki."
  end
  if about == "doing" then return "-- Gondolkodom -- feleli Gandalf. -- Kívülről pipázásnak látszik." end
  if about == "desire" and gandalf_lacks_pipe() then
    return "-- Először egy pipát -- dörmögi Gandalf. -- A többit jobb, ha ülve hallod."
  end
  if about == "desire" then return "-- Hogy boldoguljatok nélkülem -- mondja Gandalf. -- Lassan megy." end
  if about == "why" and chapter == 1 then
    return "-- Mert gyerekkorodban a sövényen túlra nézegettél -- feleli Gandalf. -- Azt hitted, nem látta senki."
  end
  if about == "why" and chapter == 7 then
    return "-- Mert Beorn egy vendéget megtűr, kettőt elvisel, tizenötöt kidob -- dörmögi Gandalf."
  end
  if about == "whereabouts" then
    return "-- Elöl. Aztán hátul -- mondja Gandalf. -- Mindig ott, ahol éppen nem kerestetek."
  end
  if about == "greeting" and gandalf_lacks_pipe() then
    return "{first|-- Jó reggelt -- mondja Gandalf. -- Élvezd ki, mert a délutánodra terveim vannak. Addig is: azt a "
      .. "pipát.|-- Még tart -- mondja Gandalf, és fölnéz a napra. -- De fogy.}"
  end
  if about == "greeting" then return "-- Neked is. Látom, még megvagy -- dörmögi Gandalf." end
  if about == "farewell" and chapter == 14 then
    return "-- Viszlát, de nem örökre -- mondja Gandalf. -- Tudom, hol tartod a pipát."
  end
  if about == "farewell" and chapter == 1 then
    return "-- Elköszönni ráérsz -- feleli Gandalf. -- Én ugyanis maradok."
  end
  if about == "farewell" then return "-- Nem búcsúzom -- dörmögi Gandalf. -- Úgy feltűnőbb volna, amikor eltűnök." end
  if about == "thanks" then return "-- Várd ki a végét, aztán döntsd el, köszönöd-e -- mondja Gandalf." end
  if about == "compliment" then return "-- Tudom. De azért mondd csak, ritka alkalom -- feleli Gandalf." end
  if about == "abuse" then return "-- Volt, aki ezt mondta nekem -- dörmögi Gandalf. -- Szép nagy levelei vannak." end
  if about == "apology" then return "-- Elfogadom -- mondja Gandalf. -- A következőt előre is." end
  if about == "yes" then return "-- Helyes. Erre emlékeztetni foglak -- feleli Gandalf." end
  if about == "no" then return "-- Ezt mindenki így kezdi -- dörmögi Gandalf." end
  if about == "statement" then return "-- Úgy? Ezt elteszem későbbre -- mondja Gandalf." end
  if about == "tell" then return "-- Erről nem tudok -- feleli Gandalf. -- Ne nézz így, velem is megesik." end
  if about == "question" then
    return "-- Nem tudom -- dörmögi Gandalf. -- Titokzatosan is hallgathatnék, de ez az igazság."
  end
  if about == "refer" then
    return "-- Kérdezd {1:acc:name} -- mondja Gandalf. -- Nem azért hoztam, hogy én beszéljek helyette."
  end
  if about == "done" then return "-- Azt megoldottátok -- feleli Gandalf. -- Ne kérj érte külön dicséretet." end
  if about == "now" and gandalf_lacks_pipe() then
    return "-- Pipa nélkül nem tudok gondolkodni -- dörmögi Gandalf. -- Márpedig éppen rólad gondolkodom."
  end
  if about == "now" then return on_this_chapter() end
end
