---@return string|nil
local function on_this_chapter()
  if chapter == 1 then return "-- Első fejezet -- mondja Ori. -- Még csak a cím van meg, azt is áthúztam." end
  if chapter == 2 then return "-- A térképeken itt csak annyi áll: „Ne.” -- motyogja Ori." end
  if chapter == 3 then return "-- Könyvtáruk van -- feleli Ori. -- Ha indulunk, ne keressetek nagyon." end
  if chapter == 4 then return "-- Valaki írt ezekre a sziklákra -- mondja Ori. -- Sietve." end
  if chapter == 5 then return "-- Nem írom le, hogy elveszett -- motyogja Ori. -- Ceruzával sem." end
  if chapter == 6 then return "-- A vargokról azt olvastam, hogy beszélnek -- feleli Ori. -- Remélem, elírás." end
  if chapter == 7 then return "-- A házigazdáról két forrásom van -- mondja Ori. -- Az egyik állattan." end
  if chapter == 8 then return "-- Sötétben írok -- motyogja Ori. -- Lehet, hogy napok óta ugyanarra a sorra." end
  if chapter == 9 then return "-- Elvették a tollamat -- feleli Ori. -- Fejben írom, ne szólj közbe." end
  if chapter == 10 then return "-- Itt még éneklik a régi jóslatot -- mondja Ori. -- Valahol le is lehet írva." end
  if chapter == 11 then
    return "-- Suhatag! Minden utcáját tudom -- motyogja Ori. -- Nem gondoltam, hogy ilyen csendes."
  end
  if chapter == 12 then return "-- Ha lehet, jegyezd meg pontosan, mit mond -- feleli Ori. -- Szó szerint kellene." end
  if chapter == 13 and battle_is_joined() then
    return "-- Megyek, ahová kell -- mondja Ori. -- Csak a füzetet vigye el valaki."
  end
  if chapter == 13 then return "-- Itt kellene állnia, hogy „és boldogan éltek” -- motyogja Ori. -- Üresen hagytam." end
end

---@type Voice
function ori_says(about)
  if about == mountain_topic and chapter >= 11 then
    return "-- Tizenegy metszetet láttam róla -- motyogja Ori. -- Mindegyik rossz."
  end
  if about == mountain_topic then
    return "-- Régi nevén Erebor -- feleli Ori. -- Hét szint, egy kapu, és a forrásaim itt elszenesednek."
  end
  if about == smaug_topic and chapter >= 13 then
    return "-- Beírtam a halála napját -- mondja Ori. -- Kétszer húztam alá, pedig nem szokásom."
  end
  if about == smaug_topic then
    return "-- A szörnyek könyve szerint minden sárkány hiú, és mindnek van egy puha pontja -- motyogja Ori. -- "
      .. "Lábjegyzet: a szerző eltűnt."
  end
  if about == gold_topic then return "-- A leltár negyven kötet volt -- feleli Ori. -- Én azt szeretném megtalálni." end
  if about == road_topic then
    return "-- Eddig minden napról írtam egy lapot -- mondja Ori. -- A legtöbbön az áll: „Mentünk.”"
  end
  if about == home_topic then
    return "-- Van egy sarkom az ablaknál -- motyogja Ori. -- Délután odasüt a tintatartóra."
  end
  if about == food_topic then
    return "-- Olvasás közben eszem -- feleli Ori. -- A könyveimből vissza lehet keresni, mit."
  end
  if about == thror_map and moon_letters_are_read() then
    return "-- Holdbetűk! -- mondja Ori. -- Lemásoltam őket, de az enyémek nappal is látszanak."
  end
  if about == the_ring and ring_is_known() then
    return "-- Varázsgyűrűkről van egy vers, de a végét kitépték -- motyogja Ori. -- Biztosan nem fontos."
  end
  if about == the_ring then
    return "-- Hét törp gyűrűről írnak a könyvek -- feleli Ori. -- Mind elveszett, a könyvek is."
  end
  if about == elves_topic then
    return "-- Ők emlékeznek arra, amit én csak olvastam -- mondja Ori. -- Nem merek megszólalni előttük."
  end
  if about == goblins_topic then return "-- Van írásuk -- motyogja Ori. -- Csupa nagybetű." end
  if about == contract then
    return "-- Én tisztáztam le -- feleli Ori. -- A kilencedik pontban van egy vesszőhiba, azóta nem alszom."
  end
  if about == weather_topic then
    return "-- Ha esik, elfolyik a tinta -- mondja Ori. -- Ezért lesz a krónikában mindig szép idő."
  end
  if about == thror_key then return "-- A szárán Thrór jegye van, és egy szó: „Vissza.” -- motyogja Ori." end
  if about == arkenstone then
    return "-- A Hegy gyökerénél találták -- feleli Ori. -- Minden leírása úgy kezdődik, hogy leírhatatlan."
  end
  if about == dwarves_topic then
    return "-- Tizenhárman vagyunk -- mondja Ori. -- Betűrendben Balin az első, és ezt Thorin nem tudja."
  end
  if about == weapons_topic then
    return "-- Van egy tollkésem -- motyogja Ori. -- Egyszer már megvágtam vele valakit: magamat."
  end
  if about == song_topic then
    return "-- Én csak lejegyzem -- feleli Ori. -- Bofur mindig másképp énekli, és ez nagyon megnehezíti."
  end
  if about == family_topic then
    return "-- Két bátyám van -- mondja Ori. -- Dori mindenhová elkísér, Norit meg mindenhonnan elkísérik."
  end
  if about == fear_topic then return "-- Igen. De ha közben írok, csak a betűkön látszik -- motyogja Ori." end
  if about == beard_topic then return "-- Tintás a vége -- feleli Ori. -- Néha összetévesztem az ecsettel." end
  if (about == thorin or about == fili or about == kili) and kin_have_fallen() then
    return "-- Le kellene írnom -- mondja Ori. -- Nem fog a toll."
  end
  if about == thorin and thorin_is_sick() then
    return "-- Azt kérte, olvassam föl a leltárt -- mondja Ori. -- Aztán újra. Hajnalig."
  end
  if about == thorin then return "-- Egész mondatokban beszél, pontosvesszővel -- feleli Ori. -- Öröm jegyzetelni." end
  if about == bilbo then
    return "-- Azt mondja, egyszer ő is ír egy könyvet -- mondja Ori. -- Biztattam, ártani nem árthat."
  end
  if about == balin then return "-- Ő az elsődleges forrásom -- motyogja Ori." end
  if about == dwalin then
    return "-- Az összes mondása elfér egy lapon -- feleli Ori. -- Mindig mellettem alszik, nem tudom, miért."
  end
  if about == fili then return "-- Négyszáztizenkét találat, nulla hiba -- mondja Ori. -- Én vezetem." end
  if about == kili then return "-- A legjobb barátom -- motyogja Ori. -- Többnyire a talpát látom." end
  if about == dori then return "-- Nagyon szeret -- feleli Ori. -- Néha alig kapok tőle levegőt." end
  if about == nori then return "-- Mindig szerez nekem papírt -- mondja Ori. -- Némelyiken már van címer." end
  if about == oin then return "-- Tollba mondta a füves könyvét -- motyogja Ori. -- Egy szócikk." end
  if about == gloin then return "-- Ő számokat ír, én betűket -- feleli Ori. -- Szerinte az enyém nem jön ki." end
  if about == bifur then return "-- Olyan szavakat tud a kőre, amelyek egy szótárban sincsenek -- mondja Ori." end
  if about == bofur then
    return "-- A negyvenedik versszakot még senki sem hallotta -- motyogja Ori. -- Szerintem nincs is."
  end
  if about == bombur then return "-- Egyszer megette a könyvjelzőmet -- feleli Ori. -- Igaz, szalonna volt." end
  if about == gandalf then return "-- Ezeréves krónikákban is szerepel -- mondja Ori. -- Biztosan a nagyapja." end

  if about == "identity" then
    return "-- Ori, írnok -- motyogja Ori. -- Elolvasom a rúnákat és a régi írást, ha valaki szól."
  end
  if about == "wellbeing" then return "-- Jól, köszönöm -- feleli Ori. -- Csak fogytán a tinta." end
  if about == "doing" then return "-- Jegyzetelek -- mondja Ori. -- Ezt is beírhatom, hogy megkérdezted?" end
  if about == "desire" then return "-- Szeretném odaírni a végére, hogy mind hazaértek -- motyogja Ori." end
  if about == "greeting" then return "-- Ó! Jó napot -- feleli Ori. -- Nekem köszöntél?" end
  if about == "farewell" then return "-- Viszontlátásra -- mondja Ori. -- Hány órakor is távoztál?" end
  if about == "thanks" then return "-- Igazán nincs mit -- motyogja Ori. -- Csak tudtam véletlenül." end
  if about == "compliment" then return "-- Jaj. Most paca lett -- feleli Ori." end
  if about == "abuse" then return "-- Ezt kihagyom a krónikából -- mondja Ori. -- A te érdekedben." end
  if about == "apology" then return "-- Már ki is húztam -- motyogja Ori." end
  if about == "yes" then return "-- Tehát igen -- feleli Ori. -- Följegyeztem." end
  if about == "no" then return "-- Akkor ezt áthúzom -- mondja Ori." end
  if about == "statement" then return "-- Érdekes. Van rá forrásod? -- kérdi Ori." end
  if about == "tell" then return "-- Erről nem olvastam semmit -- feleli Ori. -- Pedig a lábjegyzeteket is szoktam." end
  if about == "question" then return "-- Nem tudom -- mondja Ori. -- Hagyok neki helyet a lapon." end
  if about == "refer" then return "-- Erre nézve {1:name} a jobb forrás -- motyogja Ori." end
  if about == "done" then return "-- Az már le van írva -- feleli Ori. -- Visszalapozzak?" end
  if about == "now" then return on_this_chapter() end
end
