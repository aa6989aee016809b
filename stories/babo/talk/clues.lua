-- What a companion says of an obstacle while it stands. A new obstacle gets a line in each of the two functions.

---@param number integer its chapter
---@param is_unsolved boolean
---@return boolean|nil
local function met_in(number, is_unsolved)
  if chapter < number then return nil end
  return chapter == number and is_unsolved
end

---True while it is in the way, false once it is behind the company, and nil if it is no obstacle or none yet.
---@param about Handle
---@return boolean|nil
function stands_in_way(about)
  if about == door_mark then return met_in(1, not scene_played("party")) end
  if about == seed_cake then return met_in(1, holder(seed_cake) == top_shelf) end
  if about == ale_barrel then return met_in(1, not scene_played("party")) end
  if about == prying_cousin then return met_in(1, guests_wait_for_supper() and holder(sugar_tongs) ~= nil) end
  if about == wet_brushwood then return met_in(2, not is_visited(beech_wood)) end
  if about == stranded_pony then return met_in(2, holder(stranded_pony) ~= nil) end
  if about == ruin_wall then return met_in(2, not is_visited(beech_wood)) end
  if about == trolls_topic then return met_in(2, not scene_played("troll_dawn")) end
  if about == dwarf_sacks then return met_in(2, not scene_played("troll_dawn")) end
  if about == troll_cauldron then return met_in(2, dwarves_are_sacked() and not cauldron_is_spilt) end
  if about == troll_door then return met_in(2, is(troll_door, "locked")) end
  if about == scrap_heap then return met_in(2, not bearer(sting)) end
  if about == troll_hoard then return met_in(2, holder(troll_hoard) ~= nil) end
  if about == juniper then return met_in(3, is(valley_steps, "hidden")) end
  if about == valley_steps then return met_in(3, is(valley_steps, "hidden")) end
  if about == rhyming_elf then return met_in(3, not is_visited(elrond_porch)) end
  if about == moon_book then return met_in(3, not scene_played("moon_letters")) end
  if about == silver_tray then return met_in(3, not scene_played("moon_letters")) end
  if about == lantern_bearers then return met_in(3, not scene_played("moon_letters")) end
  if about == lame_fawn then return met_in(3, holder(lame_fawn) ~= nil) end
  if about == sheer_wall then return met_in(4, not is_visited(pass_saddle)) end
  if about == false_wall then return met_in(4, not scene_played("goblin_capture")) end
  if about == great_goblin then return met_in(4, location(great_goblin) ~= nil) end
  if about == slop_tub then return met_in(4, location(great_goblin) ~= nil) end
  if about == goblin_fire then return met_in(4, location(great_goblin) ~= nil) end
  if about == goblin_chain then return met_in(4, location(great_goblin) ~= nil) end
  if about == archers_gallery then return met_in(4, not is_visited(portcullis_gate)) end
  if about == goblin_pursuers then return met_in(4, gate_holds_company()) end
  if about == portcullis then return met_in(4, not is_visited(chasm_bridge)) end
  if about == weight_basket then return met_in(4, not is_visited(chasm_bridge)) end
  if about == plank_bridge then return met_in(4, true) end
  if about == bilbo then return met_in(5, true) end
  if about == goblin_back_door then return met_in(5, true) end
  if about == water_carrier then return met_in(5, true) end
  if about == spring_tracks then return met_in(5, is(water_path, "hidden")) end
  if about == scree then return met_in(6, not is_visited(scree_foot)) end
  if about == blue_berries then return met_in(6, not is_visited(pine_wood)) end
  if about == tall_pine then return met_in(6, not is_visited(pine_boughs)) end
  if about == stout_oak then return met_in(6, not is_visited(pine_boughs)) end
  if about == wargs_topic then return met_in(6, is_visited(warg_glade) and not scene_played("eagle_flight")) end
  if about == pine_cone then return met_in(6, not scene_played("eagle_flight")) end
  if about == circling_eagles then return met_in(6, not scene_played("eagle_flight")) end
  if about == eagle_lord then return met_in(6, true) end
  if about == giant_bees then return met_in(7, not is_visited(hedge_gate)) end
  if about == beorn then return met_in(7, not scene_played("beorn_tale")) end
  if about == boulder_on_spring then return met_in(7, holder(boulder_on_spring) ~= nil) end
  if about == lent_ponies then return met_in(7, true) end
  if about == honey_dough then return met_in(7, holder(honey_dough) ~= nil) end
  if about == clay_oven then return met_in(7, not is(clay_oven, "lit")) end
  if about == beorn_goat then return met_in(7, holder(beorn_goat) ~= nil) end
  if about == sentry_spider then return met_in(8, holder(sentry_spider) ~= nil) end
  if about == masters_bond then return met_in(10, holder(masters_bond) ~= nil) end
  if about == barge_chain then return met_in(10, holder(barge_chain) ~= nil) end
  if about == barge_leak then return met_in(10, holder(barge_leak) ~= nil) end
  if about == rock_tooth then return met_in(11, not edge_is_safe) end
  if about == spy_crows then return met_in(11, holder(spy_crows) ~= nil) end
  if about == moth_hollow then return met_in(8, not is_visited(black_stream_bank)) end
  if about == black_water then return met_in(8, not is_visited(far_stream_bank)) end
  if about == black_boat then return met_in(8, not is_visited(far_stream_bank)) end
  if about == giant_oak then return met_in(8, not scene_played("butterflies")) end
  if about == cocoons then return met_in(8, not is_visited(cold_fire_ring)) end
  if about == plantain then return met_in(8, true) end
  if about == dwarf_cell then return met_in(9, is(dwarf_cell, "locked")) end
  if about == thorin then return met_in(9, is(thorin_cell_door, "hidden")) end
  if about == elf_jailer then return met_in(9, not is(elf_jailer, "asleep")) end
  if about == empty_barrels then return met_in(9, true) end
  if about == water_winch then return met_in(9, true) end
  if about == torch_guard or about == scullion then return met_in(9, not is(elf_jailer, "asleep")) end
  if about == thorin_cell_door then return met_in(9, is(thorin_cell_door, "locked")) end
  if about == stair_prop then return met_in(9, holder(stair_prop) ~= nil) end
  if about == beached_barrels then return met_in(10, not is(beached_barrels, "open")) end
  if about == lake_guard then return met_in(10, not is_visited(pile_bridge)) end
  if about == lake_master then return met_in(10, not scene_played("lake_feast")) end
  if about == dale_bell then return met_in(10, not scene_played("lake_feast")) end
  if about == head_cold then return met_in(10, true) end
  if about == black_arrow then return met_in(10, holder(black_arrow) == weathercock) end
  if about == ration_chest then return met_in(10, holder(ration_chest) ~= lake_barge) end
  if about == hidden_steps then return met_in(11, is(hidden_steps, "hidden")) end
  if about == toymaker_lines then return met_in(11, is(hidden_steps, "hidden")) end
  if about == rockfall then return met_in(11, holder(rockfall) ~= nil) end
  if about == company_baggage then return met_in(11, holder(company_baggage) ~= rock_bay) end
  if about == secret_door_topic then return met_in(11, true) end
  if about == golden_cup then return met_in(12, not scene_played("smaug_wakes")) end
  if about == smaug_topic then return met_in(12, scene_played("smaug_wakes") and not smaug_is_away()) end
  if about == bare_patch then return met_in(12, not smaug_is_away()) end
  if about == food_sacks then return met_in(12, not stores_are_saved and not smaug_is_away()) end
  if about == door_wedge then return met_in(12, not smaug_is_away()) end
  if about == arkenstone then return met_in(12, smaug_is_away() and not bearer(arkenstone)) end
  if about == armoury_door then return met_in(12, is(armoury_door, "locked")) end
  if about == forge_hearth then return met_in(12, is(cold_forge, "dark")) end
  if about == wall_breach then return met_in(13, holder(ashlar_block) ~= nil) end
  if about == roac then return met_in(13, not scene_played("parley")) end
  if about == rope then return met_in(13, scene_played("parley") and not battle_is_joined()) end
  if about == signal_pyre then return met_in(13, not scene_played("eagles_return")) end
  if about == wounded_archer then return met_in(13, holder(wounded_archer) == allied_camp) end
  if about == treasury_door then return met_in(13, is_siege_night()) end
  if about == dale_ford or about == narrow_gorge then
    return met_in(13, battle_is_joined() and not scene_played("eagles_return"))
  end
  if about == auctioneer then return met_in(14, not is_visited(bare_hall)) end
  if about == greedy_cousin then return met_in(14, holder(greedy_cousin) ~= nil) end
end

---@param who Thing
---@param about Handle
---@return string|nil
function clue(who, about)
  if about == door_mark then
    if who == ori then return "-- Egy rúna, Gandalf kézírásával -- motyogja Ori. -- Elolvasom, ha megkérsz." end
  elseif about == seed_cake then
    if who == kili then return "-- A legfelső polcon? -- kérdi Kili. -- Az nekem földszint!" end
    if who == bilbo then
      return "-- Vasárnapra tettem el, jó magasra -- mondja Bilbó. -- Magam is csak a nappaliból hozott sámliról érem "
        .. "el."
    end
    if who == bombur then
      return "-- A kamrában van, legfölül -- feleli Bombur. -- Mákos. Innen mondom, csukott szemmel."
    end
  elseif about == ale_barrel then
    if who == dori then
      return "-- A pincében van, sötétben, és nyilván hordóstul kéritek -- zsörtölődik Dori. -- Jó, szóljatok."
    end
    if who == bilbo then
      return "-- Odalent tartom -- mondja Bilbó. -- Én kancsóval szoktam fölhozni, és lámpást is viszek."
    end
  elseif about == wet_brushwood then
    if who == gloin then return "-- Vizes? Na és! -- mondja Glóin. -- Annak a rőzsének csak egy szavamba kerül." end
    if who == nori then return "-- Száraz holmit fal mélyén keress -- feleli Nori. -- A madarak is oda dugják." end
  elseif about == stranded_pony then
    if who == fili then return "-- Tizenkét lépés a kantárig -- mondja Fili. -- Ha volna a kezemben egy kötél!" end
    if who == bombur then return "-- Fél, szegény -- mondja Bombur. -- Engem ilyenkor egy alma is kihozna a vízből." end
  elseif about == ruin_wall then
    if who == kili then return "-- Síkos, csonka, és magasabb a fáknál -- hadarja Kili. -- Mehetek?" end
    if who == balin then return "-- Onnan messzire ellátnék, fiam -- feleli Balin. -- Még mászni sem kellene hozzá." end
  elseif about == trolls_topic then
    if who == balin then
      return "-- Nem bírják a napot, és egymás hangját sem ismerik meg -- mondja Balin csendesen. -- Ha két felől "
        .. "szólna valaki, reggelig sem tisztáznák, ki volt."
    end
    if who == bombur then
      return "-- Az a szakács nem tud főzni, és tudja magáról -- szuszogja Bombur. -- Az ilyen órákig hallgatja, aki "
        .. "ért hozzá."
    end
  elseif about == dwarf_sacks then
    if who == thorin then
      return "-- Kilenc törpöm van bennük -- feleli Thorin. -- Erővel nem megy: időt kell nyerni, hajnalig."
    end
  elseif about == troll_door then
    if who == nori then return "-- Ekkora zárba be is sétálhatnék -- mondja Nori. -- Csak szólj." end
    if who == dwalin then return "-- Repedt. Egy ütés -- mondja Dwalin." end
  elseif about == scrap_heap then
    if who == nori then
      return "-- A jó holmi mindig a szemét alatt van -- súgja Nori. -- Egy ismerősöm is oda szokta tenni."
    end
  elseif about == prying_cousin then
    if who == nori then return "-- Kolléga -- mondja Nori. -- Én becsuknám előtte a konyhaablakot." end
  elseif about == troll_cauldron then
    if who == fili then return "-- Egy makk a bozótból, és ölükben a leves -- súgja Fili. -- Fogadunk?" end
  elseif about == lantern_bearers then
    if who == bofur then return "-- Ha a terasztól jó messze rázendítek, mind odajön -- mondja Bofur." end
    if who == thorin then return "-- Ha én kérem, odébb mennek -- mondja Thorin. -- Egy körre legalábbis." end
  elseif about == goblin_pursuers then
    if who == gloin then return "-- Hagyjatok a kohónál, és kifüstölöm őket! -- mondja Glóin." end
    if who == bifur then return "-- Egy kis ásás a tárnában -- dörmögi Bifur. -- És kerülhetnek." end
  elseif about == water_carrier then
    if who == balin then
      return "-- Ha hazaér, neki kinyitják, fiam -- súgja Balin. -- Aki bent vár, az akkor kisurranhat."
    end
  elseif about == troll_hoard then
    if who == bifur then return "-- A föld megőrzi -- feleli Bifur lassan. -- Ha megkérem." end
    if who == gloin then
      return "-- Itt hagyni, fedetlenül?! -- pattog Glóin. -- Ami nem jön velünk, az menjen a föld alá!"
    end
  elseif about == juniper then
    if who == oin then
      return "-- Boróka, vesére jó! -- harsogja Óin. -- De ennek az egyik ága kopott, és az nem betegség."
    end
  elseif about == valley_steps then
    if who == balin then return "-- Ha egyszer körülkémlelhetnék, fiam, meglenne az a lejárat -- mondja Balin." end
    if who == gandalf then
      return "-- A fehér kövek tudják -- mondja Gandalf. -- Nézd meg őket közelről, én addig emlékezem."
    end
  elseif about == rhyming_elf then
    if who == bofur then
      return "-- Rímet vár, és az ott lóg mindnyájunk orra alatt -- feleli Bofur. -- De ha kell, le is éneklem a "
        .. "hídról."
    end
    if who == thorin then
      return "-- Egy királyt nem várakoztatna -- jelenti ki Thorin. -- Csak hát ahhoz meg kellene szólítanom."
    end
  elseif about == moon_book then
    if who == ori then return "-- Ó, ez nagyon régi írás -- feleli Ori. -- Szabad? Megmostam a kezem." end
  elseif about == silver_tray then
    if who == dori then
      return "-- Ez nem tálcának készült -- mondja Dori. -- Ennyire nem fényesít ki senki egy tálcát."
    end
    if who == bombur then return "-- Ami rajta van, abban tudok segíteni -- feleli Bombur." end
  elseif about == lame_fawn then
    if who == oin then
      return "-- Nyílseb! Egy levél kell rá, és itt nő a lábunk alatt -- mondja Óin. -- Engedjetek oda!"
    end
  elseif about == sheer_wall then
    if who == kili then return "-- Három fogás van rajta, nekem kettő elég! -- mondja Kili. -- A kötelet is vigyem?" end
    if who == fili then
      return "-- Van fönt egy fenyő -- feleli Fili. -- Két széllökés között ráakasztanám a kampót."
    end
  elseif about == false_wall then
    if who == bifur then return "-- Ez nem nőtt ide -- mondja Bifur. -- Kopogj rajta." end
    if who == gandalf then return "-- Túl sima. Én megkopogtatnám -- feleli Gandalf." end
  elseif about == great_goblin then
    if who == balin then
      return "-- Csak királlyal áll szóba, fiam -- feleli Balin. -- És amíg azt hallgatja, senki sem néz máshová."
    end
    if who == bofur then
      return "-- Unatkozik az udvara -- mondja Bofur. -- Negyven versszak alatt sok minden történhet a hátuk mögött."
    end
  elseif about == slop_tub then
    if who == nori then return "-- Billeg, és épp a tűz felé -- feleli Nori. -- Csak ne nézne ide száz szem." end
  elseif about == goblin_fire then
    if who == gloin then return "-- Egy tűz az egész teremre! -- mondja Glóin. -- Egy dézsa lötty, és vakok mind." end
  elseif about == goblin_chain then
    if who == nori then return "-- Az enyém rég nyitva, csak illemből tartom -- mondja Nori. -- A babóé meg lötyög." end
  elseif about == archers_gallery then
    if who == dwalin then return "-- Lőrések. Fényre lőnek -- morogja Dwalin." end
  elseif about == portcullis then
    if who == dori then
      return "-- Ezt én sem emelem meg -- morogja Dori. -- Ellensúly húzza, és ha fönt van, alá kell tenni valamit. "
        .. "Gerendát, például, amit persze én hozok."
    end
    if who == nori then return "-- Nincs rajta zár, ez nem tisztességes -- súgja Nori. -- A láncát kövesd." end
  elseif about == weight_basket then
    if who == bombur then return "-- Ez az első ülőhely napok óta, amelyik rám van méretezve -- mondja Bombur." end
  elseif about == plank_bridge then
    if who == dwalin then return "-- Egy cölöp tartja -- feleli Dwalin. -- Még." end
  elseif about == bilbo then
    if who == gandalf then return "-- Él. Ne kérdezd, honnan tudom, hanem keress egy kaput -- dörmögi Gandalf." end
    if who == bifur then return "-- Odabent. Mélyen -- dörmögi Bifur. -- Jön fölfelé." end
  elseif about == goblin_back_door then
    if who == nori then
      return "-- Belülről reteszelik, kívül meg kopott egy folton -- feleli Nori. -- Ide kopogni szoktak. Csak legyen "
        .. "már mögötte a babó."
    end
  elseif about == spring_tracks then
    if who == bifur then return "-- Sokan taposták -- feleli Bifur lassan. -- Vödörrel. Nézd meg, honnan." end
  elseif about == scree then
    if who == bifur then return "-- Három kő van rossz helyen -- mondja Bifur. -- Kiásom, lépcső lesz." end
    if who == kili then return "-- Ezen nem mászni kell, hanem csúszni! -- mondja Kili. -- Csak volna min ülni!" end
  elseif about == blue_berries then
    if who == oin then return "-- A kék áfonya -- mondja Óin. -- A fekete is ehető, de csak egyszer." end
  elseif about == tall_pine then
    if who == kili then return "-- Az első ágig fölszaladok, onnan meg leeresztem a kötelet! -- hadarja Kili." end
    if who == dori then return "-- Föl lehet oda dobálni mindenkit -- zsörtölődik Dori. -- Majdnem mindenkit." end
  elseif about == stout_oak then
    if who == bombur then return "-- Az a fa megértene engem -- szuszogja Bombur." end
  elseif about == wargs_topic then
    if who == gloin then return "-- Bunda, csupa zsír! -- mondja Glóin. -- Egy égő toboz, és megtanul táncolni." end
    if who == bofur then return "-- A vezérük hiú -- nevet Bofur. -- Ha a tölgyről csúfolnák, ott ugrálna reggelig." end
  elseif about == pine_cone then
    if who == gloin then return "-- Tiszta gyanta! -- pattog Glóin. -- Add ide, meggyújtom." end
    if who == fili then return "-- Jó a súlya -- vigyorog Fili. -- Égve is odatalálok vele." end
  elseif about == circling_eagles then
    if who == balin then
      return "-- A füsttől nem látnak -- mondja Balin csendesen. -- A csúcsról kellene integetni, de csak ha a varg "
        .. "nem rázza a fát."
    end
  elseif about == eagle_lord then
    if who == oin then return "-- Lógatja a szárnyát! -- harsogja Óin. -- Amíg az fáj, ne kérjetek tőle semmit." end
    if who == thorin then return "-- Király. Majd én beszélek vele, egyenlő az egyenlővel -- mondja Thorin." end
  elseif about == giant_bees then
    if who == bofur then
      return "-- Egy hangon zúgnak -- feleli Bofur. -- Ha alájuk énekelnék egy altatót, leülne az egész kar."
    end
    if who == gloin then return "-- Füst kell nekik! -- mondja Glóin. -- A ligetben láttam taplót." end
  elseif about == beorn then
    if who == gandalf then
      return "-- Keletre lakik, a méhlegelőn túl -- mondja Gandalf. -- Kettesével bírja a vendéget, és csak akkor, ha "
        .. "kíváncsi a folytatásra. A füttyszóra figyeljetek."
    end
  elseif about == boulder_on_spring then
    if who == dori then return "-- Látom. Ne is mondd -- mondja Dori. -- Hová tegyem?" end
    if who == dwalin then return "-- Útban van? -- kérdi Dwalin. -- Nem lesz." end
    if who == bifur then return "-- Nem akar ott ülni -- dörmögi Bifur. -- Egy gödör, és lemegy." end
  elseif about == lent_ponies then
    if who == balin then
      return "-- Folyton hátranéznek, fiam -- mondja Balin. -- Én is körülkémlelnék, mielőtt Thorin megtartja őket."
    end
  elseif about == honey_dough then
    if who == bombur then return "-- Add ide -- szuszogja Bombur. -- Csak gyújtson be valaki." end
  elseif about == clay_oven then
    if who == gloin then return "-- Nyirkos? -- horkan föl Glóin. -- Nekem?" end
  elseif about == beorn_goat then
    if who == dwalin then return "-- Konok. Én jobban -- morogja Dwalin." end
  elseif about == sentry_spider then
    if who == fili then return "-- Egy dobás -- súgja Fili. -- Vagy kivárom, míg továbbmegy." end
  elseif about == masters_bond then
    if who == ori then return "-- Az apró betűt hadd olvassam el -- motyogja Ori." end
    if who == gloin then return "-- Tudjam meg, mi áll benne, és lealkuszom! -- mondja Glóin." end
  elseif about == barge_chain then
    if who == nori then return "-- Ha a sáfár nem néz ide, magától kinyílik -- mondja Nori." end
  elseif about == barge_leak then
    if who == bifur then return "-- Faragok bele -- dörmögi Bifur. -- Szólj." end
  elseif about == rock_tooth then
    if who == dwalin then return "-- Éles. Leverjem? -- kérdi Dwalin." end
  elseif about == spy_crows then
    if who == fili then return "-- Húsz lépés -- mondja Fili. -- Megdobjam a vezérüket?" end
  elseif about == moth_hollow then
    if who == gloin then
      return "-- A lepke a lángra megy -- mondja Glóin. -- Ide olyan fény kell, amelyik nem ég. Szégyen!"
    end
    if who == balin then return "-- Ha semmi sem világít, én még kiveszem az ösvényt -- feleli Balin." end
  elseif about == black_water then
    if who == oin then
      return "-- Altató, a legerősebb, amit szagoltam! -- mondja Óin. -- Egy csepp se érjen hozzátok!"
    end
  elseif about == black_boat then
    if who == fili then return "-- Karika van az orrán -- mondja Fili. -- Egy kampó, egy dobás." end
    if who == kili then return "-- Az a fűz majdnem átér! -- mondja Kili. -- A többit ugrom." end
    if who == bombur then return "-- Az vagy engem visz, vagy titeket -- feleli Bombur. -- Menjetek előre." end
  elseif about == giant_oak then
    if who == kili then
      return "-- Ennek a teteje kilóg az erdőből! -- mondja Kili. -- Engem elbír, meg talán a babót."
    end
  elseif about == cocoons then
    if who == fili then
      return "-- Adj egy pengét, és én levágom őket -- feleli Fili. -- De közben valaki csúfolja a pókokat, jó "
        .. "messziről."
    end
  elseif about == plantain then
    if who == oin then return "-- Útifű! Hát nem megmondtam? -- kérdi Óin. -- Ide a betegekkel!" end
  elseif about == dwarf_cell then
    if who == nori then return "-- Tündezár, három perc -- mondja Nori. -- Csak egy görbe szög kellene hozzá." end
  elseif about == thorin then
    if who == bifur then return "-- Lejjebb van -- feleli Bifur lassan. -- Fal mögött. Ha kopog, meghallod." end
    if who == balin then
      return "-- Külön vitték, lefelé -- mondja Balin csendesen. -- Ha ott állsz a közelében, talán jelt ad."
    end
  elseif about == elf_jailer then
    if who == oin then
      return "-- Iszik, de vizezve! -- harsogja Óin. -- Erősebb bor kellene neki, vagy egy kis mák bele."
    end
    if who == nori then
      return "-- Éber őrtől kulcsot nem veszünk el -- súgja Nori. -- Megvárjuk, míg elalszik, vagy teszünk róla."
    end
  elseif about == torch_guard then
    if who == bofur then return "-- Ha rákezdem a balladáját, innen el nem mozdul -- súgja Bofur." end
    if who == nori then return "-- Bújj el, míg elmegy, és csak aztán nyúlj bármihez -- súgja Nori. -- Így "
      .. "hallottam." end
  elseif about == scullion then
    if who == bombur then return "-- Egy karéj mindig a tálcán marad -- mondja Bombur. -- Én utánamennék." end
  elseif about == thorin_cell_door then
    if who == nori then return "-- Egy szög, és nyitva van -- súgja Nori. -- Ahol hordó van, ott szög is van." end
    if who == dwalin then return "-- Betöröm. Hangos lesz -- morogja Dwalin." end
  elseif about == stair_prop then
    if who == dwalin then return "-- Egy ütés. Senki se jön le -- morogja Dwalin." end
  elseif about == empty_barrels then
    if who == bifur then return "-- Üresen küldik le -- mondja Bifur. -- A vízen. Kifelé." end
    if who == bombur then return "-- Ezekbe én nem férek bele -- mondja Bombur. -- Nincs egy hasasabb?" end
  elseif about == water_winch then
    if who == dori then return "-- Ezt tartani kell, amíg mind átúsznak -- morogja Dori. -- Vajon ki fogja?" end
  elseif about == beached_barrels then
    if who == dwalin then return "-- Szólj. Kijövök -- morogja Dwalin." end
  elseif about == lake_guard then
    if who == thorin then return "-- Egy őr, aki húsz éve vár valakire -- mondja Thorin. -- Megkapja." end
  elseif about == lake_master then
    if who == bofur then
      return "-- Az a termet figyeli, nem minket -- mondja Bofur. -- Énekeljük meg a termet, és jön ő is."
    end
  elseif about == dale_bell then
    if who == ori then return "-- Suhatagi öntés, és írás fut a peremén -- mondja Ori. -- Ha közelebb mehetnék!" end
  elseif about == head_cold then
    if who == oin then return "-- Vízimenta kell rá, a nádasból! -- mondja Óin. -- Csak én találom meg." end
    if who == bombur then
      return "-- Hagymaleves -- szuszogja Bombur. -- Egy fej hagyma meg egy fazék, és holnapra kutya baja."
    end
  elseif about == black_arrow then
    if who == kili then return "-- A torony tetején? -- kérdi Kili. -- Végre valami nekem való!" end
    if who == fili then return "-- Egy koppintás a kakasnak, és leesik -- vigyorog Fili." end
  elseif about == ration_chest then
    if who == dori then return "-- Ötven font kétszersült -- zsörtölődik Dori. -- Ne fáradjatok, tudom." end
  elseif about == hidden_steps then
    if who == balin then
      return "-- Közelről nem látszik az ilyen, fiam -- mondja Balin. -- A hollóbércről megnézném."
    end
  elseif about == toymaker_lines then
    if who == ori then
      return "-- Valaki üzenni akart -- motyogja Ori. -- Hadd olvassam el, tartozunk neki ennyivel."
    end
  elseif about == rockfall then
    if who == bifur then return "-- Egy kő tartja -- dörmögi Bifur. -- Tudom, melyik." end
  elseif about == company_baggage then
    if who == dori then
      return "-- Háton nem megy -- mondja Dori. -- Kötelet föntről, lent valaki ráköti, és a húzás megint az enyém."
    end
  elseif about == secret_door_topic then
    if who == ori then
      return "-- A vers szerint ülni kell a szürke kőnél, és várni az utolsó fényt -- feleli Ori. -- A rigó is benne "
        .. "van."
    end
  elseif about == golden_cup then
    if who == nori then
      return "-- Ha fekszik rajta, ne rántsd ki -- feleli Nori. -- Az alvó előbb-utóbb mozdul, és ha csiklandozzák, "
        .. "előbb."
    end
  elseif about == smaug_topic then
    if who == balin then
      return "-- Meg ne lásson, fiam, és a nevedet meg ne tudja -- feleli Balin. -- Dicsérd, attól megered a nyelve."
    end
    if who == ori then return "-- Talányban felelj, abból, ami megesett veled -- mondja Ori. -- A tóról meg rólunk "
      .. "egy szót se." end
  elseif about == bare_patch then
    if who == balin then
      return "-- Ha van ilyen, azt Tóvárosban kellene tudniuk -- mondja Balin csendesen. -- A küszöbön ül valaki, "
        .. "akinek szárnya van."
    end
  elseif about == food_sacks then
    if who == dori then return "-- Kint hagyjátok, persze -- morogja Dori. -- Szóljatok, és behozom." end
    if who == bifur then return "-- Ha rájuk dől, kiásom -- dörmögi Bifur." end
  elseif about == door_wedge then
    if who == bifur then return "-- Én vertem be -- feleli Bifur lassan. -- Kintről jön ki. Bentről tartsa valaki." end
  elseif about == arkenstone then
    if who == gloin then
      return "-- Ami magától világít, azt sötétben kell keresni! -- pattog Glóin. -- Oltsd el azt a lámpást!"
    end
  elseif about == armoury_door then
    if who == nori then return "-- Ősi törp zár -- mondja Nori. -- Bocsánatot kérek tőle, és kinyitom." end
  elseif about == forge_hearth then
    if who == gloin then return "-- Egy szikra kell neki -- feleli Glóin. -- Hadd legyek én, könyörgök." end
  elseif about == wall_breach then
    if who == dori then return "-- Ott a kő, ott a lyuk -- morogja Dori. -- Már csak azt várom, ki mondja ki." end
    if who == bifur then return "-- Az a pillér dőlni akar -- mondja Bifur. -- Épp arra." end
  elseif about == roac then
    if who == balin then return "-- Ismertem az apját -- mondja Balin. -- Hadd szóljak vele én." end
    if who == nori then return "-- Holló. Ami fénylik, azért beszél -- súgja Nori." end
  elseif about == rope then
    if who == bombur then
      return "-- Ha sétálni mennél, én nem láttam -- feleli Bombur. -- Ha én tartom, el nem rántasz."
    end
  elseif about == treasury_door then
    if who == fili then return "-- Egy szilánk a kincstárba, és reggelig számol -- súgja Fili. -- Fogadjunk?" end
  elseif about == dale_ford then
    if who == bombur then return "-- Ha én odaállok, az ott is marad -- szuszogja Bombur. -- Csak legyen előttem "
      .. "valami." end
  elseif about == narrow_gorge then
    if who == dwalin then return "-- Az enyém. Lándzsával -- morogja Dwalin." end
  elseif about == signal_pyre then
    if who == gloin then
      return "-- Meggyújtom én, csak tartsa valaki a gázlót meg a szorost, amíg belobban! -- mondja Glóin."
    end
  elseif about == wounded_archer then
    if who == oin then return "-- Ember, törp, egyformán vérzik -- mondja Óin. -- Vigyetek oda!" end
  elseif about == auctioneer then
    if who == balin then return "-- Ez csak a papírnak hisz, fiam -- feleli Balin. -- Szerencsére hoztam egyet." end
    if who == gandalf then
      return "-- Hivatalnok -- feleli Gandalf. -- Ezzel én sem bírok. Mutass neki valamit, amin rajta a neved."
    end
  elseif about == greedy_cousin then
    if who == balin then
      return "-- Derült az ég, és ő esernyőt szorongat -- mondja Balin csendesen. -- Hadd kémleljem meg azt az eget."
    end
    if who == gandalf then
      return "-- Csilingel a rokonod -- dörmögi Gandalf. -- Amíg lát téged, nem ereszti azt az ernyőt."
    end
  end
end
