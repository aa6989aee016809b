-- The unexpected party. It teaches the game: a sentence, walking to a place, a second window, an order.

on_map("bag_end")

local has_smoked = false
local has_knocked = false
local guests_are_in = false
local cake_served = false
local ale_served = false
local is_signed = false

---@return boolean
function guests_wait_for_supper() return guests_are_in and not scene_played("party") end

scene("party", "A váratlan vendégség", function()
  show_picture(picture("bag_end"))
  play_tune(tune("d4:2 f4 g4 a4:2 g4 f4 e4:2 c4 e4 d4:4"))
  tell_all("Mire elfogy a kalács, elül a zaj. Bofur dúdolni kezd, és a többiek egyenként beszállnak:")
  tell_all(
    "„Volt egy hegyünk, volt egy házunk,\nkőbe vájtuk, benne háltunk.\nJött a szárnyas, jött a lánggal,\n"
      .. "most mi járunk a világgal.\nHosszú az út, kopik a láb,\nhazafelé megyünk tovább.”"
  )
  tell_all(
    "Thorin elmondja, amit a dal elhallgat: a Magányos Hegy alatt Smaug, a sárkány hever az ősei aranyán. Gandalf "
      .. "térképet és ezüstkulcsot tesz elé. -- Van egy rejtekajtó -- mondja. "
      .. "-- Csak valaki kell, aki halkan megy be rajta."
  )
  curtain()
  move(seed_cake, nil)
  move(ale, nil)
  move(thror_map, thorin)
  move(thror_key, thorin)
  move(contract, long_table)
  set(prying_cousin, "hidden")
  if plate_is_broken then tell_all("Glóin sóhajt, és a költségek közé beír egy tányért.") end
  tell_all("Mindenki Bilbóra néz. Az asztalon ott fekszik egy szerződés, és csak az aláírás hiányzik róla.")
end)

CHAPTERS[1] = {
  title = "Váratlan vendégség",
  start = function()
    for hero in heroes() do
      if hero ~= bilbo and hero ~= thorin then set_leader(hero, thorin) end
    end
    tell_to(
      bilbo,
      "Zsákos Bilbó vagy, tisztes babó, és ma sem tervezel semmit. Csakhogy megáll a kapudban egy varázsló.\n"
        .. "-- Gandalf vagyok, és otthon felejtettem a pipámat -- mondja. -- Hoznál egyet?\n"
        .. "(Írd be, mit tegyen Bilbó, például: menj a dolgozószobába. Segítség: súgó, tipp.)"
    )
    for hero in heroes() do
      if hero ~= bilbo then
        tell_to(hero, "Tizenhárman vártok a hídon. Gandalf azt ígérte, megjelöli a betörő ajtaját.")
      end
    end
  end,
  notice = notice_at_bag_end,
  memoir = function()
    if plate_is_broken and tongs_are_stolen then return "Már az első nap egy tányérba és egy cukorfogóba került." end
    if plate_is_broken then return "A vendégek egy tányéromat eltörték. Azóta sem mondták meg, melyikük." end
    if tongs_are_stolen then return "Míg a törpöket szolgáltam ki, a sógornőm kihorgászta a cukorfogót." end
    return "Tizenhárom törpöt vendégeltem meg, és egy tányér sem csorbult ki. Erre vagyok a legbüszkébb."
  end,
  hint = function()
    if not has_smoked then
      give_hint(
        "Gandalf pipát kér. A dolgozószobában szoktad tartani.",
        "Nézz bele az íróasztal fiókjába. (Egy régebbi pipa a veteményesben is lappang.)",
        "Írd be sorban: menj a dolgozószobába; nyisd ki a fiókot; vedd ki a pipát; keresd meg Gandalfot; add oda neki "
          .. "a pipát."
      )
    elseif not has_knocked then
      give_hint(
        "A törpök a malomhídon várnak. Őket is te irányítod.",
        "Válts Thorin ablakára, és vezesd őket az előkertbe. Hívatlan vendég is kopog.",
        "Írd be sorban: légy Thorin; menj az előkertbe; kopogj az ajtón."
      )
    elseif not guests_are_in then
      give_hint(
        "A vendégeket a házigazdának kell beengednie.",
        "Bilbó legyen az előszobában vagy az előkertben, az ajtó pedig legyen nyitva.",
        "Írd be sorban: légy Bilbó; menj az előszobába; nyisd ki az ajtót."
      )
    elseif not cake_served then
      give_hint(
        holder(seed_cake) == top_shelf and "A kalács a kamra legfelső polcán van."
          or "Tedd a kalácsot az ebédlő asztalára.",
        "A nappaliban van egy sámli. Kili pedig sámli nélkül is felér bárhová.",
        "Az ebédlőben írd be: Kili, menj a kamrába, vedd le a kalácsot, menj az ebédlőbe, és tedd a kalácsot az "
          .. "asztalra."
      )
    elseif not ale_served then
      give_hint(
        "A sör a sötét pincében van. A konyhában találsz lámpást. A tányérokat addig Bofur nótája óvja meg.",
        "A hordót csak Dori bírja el, de a konyhai kancsót bárki megtöltheti belőle.",
        "A konyhában: vedd fel a kancsót és a lámpást; gyújtsd meg a lámpást; le; töltsd meg a kancsót; menj az "
          .. "ebédlőbe; tedd a kancsót az asztalra."
      )
    elseif not is_signed then
      give_hint(
        "A szerződést Bilbónak kell aláírnia.",
        "Toll az íróasztalon van, de a kandallóból egy darab faszén is megteszi.",
        "Hozd el a tollat a dolgozószobából, aztán: írd alá a szerződést."
      )
    else
      give_hint(
        "A pónik a fogadónál várnak. Nem felejtettél otthon semmit?",
        "Zsebkendő a hálószoba komódjában van. Nem kötelező, de hiányozni fog.",
        "Bilbóval: menj a fogadóba."
      )
    end
  end,
}

-- Gandalf's pipe

on_enter(study, function()
  if chapter == 1 and holder(long_pipe) == desk_drawer and not has_smoked then
    say("(Amiről olvasol, azt megvizsgálhatod, kinyithatod, felveheted. Vissza így jutsz: keresd meg Gandalfot.)")
  end
end)

---@return boolean
local function open_drawer() return perform("open", desk_drawer) end

before("open", desk, open_drawer)

before("search", desk, function()
  if not is(desk_drawer, "open") then return open_drawer() end
end)

before("pull", desk_drawer, open_drawer)

before("push", desk_drawer, function() return perform("close", desk_drawer) end)

before("go_to", bag_end_hill, function() return perform("go_to", entrance_hall) end)

before("give", gandalf, function(actor, thing)
  if chapter ~= 1 or has_smoked or thing ~= long_pipe and thing ~= clay_pipe then return end
  if not ready_to_part(actor, thing) then return false end
  tell(M.given, gandalf)
  move(thing, gandalf)
  has_smoked = true
  award(4)
  unset(door_mark, "hidden")
  unset(green_door, "open")
  move(gandalf, dining_room)
  tell(
    "Gandalf rágyújt, és fúj egy füstkarikát, amely elindul kelet felé. -- Te jó leszel -- mondja. A botjával jelet "
      .. "karcol az ajtóra, betessékeli Bilbót a tulajdon házába, és becsukja maguk mögött az ajtót.\n"
      .. "(A hídon várakozó törpöket is te irányítod. Írd be: ablak 2, aztán: menj az előkertbe.)"
  )
  tell_in(mill_bridge, "A dombtetőről füstkarika száll fel. Ez a jel: irány az előkert, és illik kopogni is.")
  transport(bilbo, entrance_hall)
  return true
end)

---@param actor Thing
---@return boolean|nil
local function find_old_pipe(actor)
  if holder(clay_pipe) or has_smoked then return end
  move(clay_pipe, location(actor))
  tell("{actor} {belenyúl} a mellény zsebébe, és kipottyan belőle egy cseréppipa.")
  return true
end

before("search", scarecrow, find_old_pipe)

before("read", door_mark, function(actor)
  return handled(
    actor == ori and "Azt jelenti: ,,Itt lakik, akit kerestek, de ő még nem tudja.''"
      or "Régi törp rúna, tudós kéz írása. Ezt ma már a törpök közül is kevesen olvassák."
  )
end)

-- The guests

before("go", mill_bridge, function(actor)
  if not has_smoked and actor ~= bilbo then
    return refuse("Amíg Gandalf nem ad jelet, nincs hová menni. (Bilbóhoz így jutsz vissza: {1:text}.)", way_to_bilbo())
  end
end)

local function check_table()
  if not guests_are_in or cake_served and ale_served then return end
  if not cake_served and contains(long_table, seed_cake) then
    cake_served = true
    set(seed_cake, "fixed")
    tell_in(dining_room, "A kalácsot tizenhárom szempár kíséri az asztalig.")
    award(4)
  end
  if not ale_served and (contains(long_table, ale) or contains(long_table, ale_barrel)) then
    ale_served = true
    tell_in(dining_room, "A sört elismerő morgás fogadja.")
    award(4)
  end
  if cake_served and ale_served then play_scene("party") end
end

local function welcome()
  local host_is_near = location(bilbo) == entrance_hall or location(bilbo) == front_garden
  if guests_are_in or not has_knocked or not host_is_near or not is(green_door, "open") then return end
  guests_are_in = true
  unset(prying_cousin, "hidden")
  restart_beat()
  if location(bilbo) == front_garden then
    tell_all("Bilbó kint áll a vendégei között, de illendően betessékeli őket.")
  end
  award(3)
  for hero in heroes() do
    if hero ~= bilbo then place_hero(hero, dining_room) end
  end
  place_hero(bilbo, dining_room)
  tell_all(
    "Az ajtón tizenhárom törp dől be egyszerre, és Bilbót is magukkal sodorják az ebédlőig.\n"
      .. "-- Üres gyomorral nem tárgyalunk -- jelenti ki Thorin. -- Kalácsot és sört az asztalra!\n"
      .. "(A társaidnak parancsolhatsz is: Balin, kövess. Hogy ki mihez ért, megtudod, ha megvizsgálod.)"
  )
  show_surroundings()
  share_notices(bilbo)
  check_table()
end

after("knock", green_door, function(actor)
  if actor == bilbo or guests_are_in then return end
  has_knocked = true
  welcome()
  if guests_are_in then return end
  say("(Most Bilbónak kell ajtót nyitnia: {1:text}.)", way_to_bilbo())
  tell_to(
    bilbo,
    location(bilbo) == front_garden and "Vendégek! Az ajtódon kopognak, pedig ott állsz mellettük. Ki kellene nyitni."
      or "Vendégek! Ajtót kellene nyitni nekik."
  )
end)

---@param actor Thing
---@return boolean|nil
local function waits_outside(actor)
  if actor == bilbo or guests_are_in then return end
  if not has_knocked then return refuse("Egy törp nem ront be. Előbb kopog.") end
  return refuse("Ajtót a házigazda nyit. (Bilbóhoz: {1:text}.)", way_to_bilbo())
end

before("open", green_door, waits_outside)

before("go", front_garden, function(actor)
  if exit_to(front_garden, direction()) == entrance_hall then return waits_outside(actor) end
end)

after("open", green_door, welcome)

verb("let_in", function(actor, thing)
  if thing == gandalf and not has_smoked then return refuse("-- Teát majd máskor -- mondja Gandalf. -- Most pipát.") end
  if chapter ~= 1 or guests_are_in or not has_knocked then return refuse("Senki sem kopogott.") end
  if can_reach(actor, green_door) then return perform("open", green_door) end
  return refuse("Ahhoz az előszobába kell menni.")
end)

on_enter(entrance_hall, welcome)

on_enter(front_garden, welcome)

-- The feast

after("put_on", long_table, check_table)

on_enter(dining_room, check_table)

-- What is handed to a guest or put down beside him is served too.
before(dining_room, function(_, thing, target)
  local deed = action()
  if chapter ~= 1 or deed ~= "drop" and (deed ~= "give" or target == bilbo) then return end
  if thing == ale then thing = jug end
  if thing == seed_cake or thing == ale_barrel or thing == holder(ale) then
    return perform("put_on", thing, long_table)
  end
end)

before("climb", stool, function(actor)
  if holder(stool) == actor then perform("drop", stool) end
end)

before("take", seed_cake, function(actor)
  if holder(seed_cake) ~= top_shelf or holder(actor) == stool then return end
  if actor ~= kili then
    return refuse("{actor} nem {ér:def} el. Egy jó arasz hiányzik, lábujjhegyen is.")
  end
  tell("{actor} egy szempillantás alatt {felkúszik} a polcok tetejére.")
end)

before("eat", seed_cake, function() return refuse("A vendégek elől? Az asztalon a helye.") end)

before("climb", top_shelf, function() return perform("take", seed_cake) end)

before("drink", ale, function() return refuse("Egy korty lecsúszik, de a többi a vendégeké.") end)

before("drink", ale_barrel, function() return refuse("Csapból inni? Mit szólna hozzá édesanyád?") end)

before("take", ale, function() return perform("take", jug) end)

---@param actor Thing
---@return boolean
local function draw_ale(actor)
  if not can_reach(actor, ale_barrel) then return refuse("A sör a pincében van, a hordóban.") end
  if not can_reach(actor, jug) then return refuse("Nincs mibe. A markodban nem ér fel az ebédlőig.") end
  if holder(jug) ~= actor and not perform("take", jug) then return false end
  if list_contents(jug, "things") > 0 then return refuse("A kancsóban már van valami.") end
  if overloaded_by(ale, jug) then return refuse("{actor} ennyi holmival nem {bír} el egy teli kancsót.") end
  move(ale, jug)
  tell("{actor} {teletölt} {jug:acc} habos, barna sörrel.")
  return true
end

before("fill", jug, draw_ale)

before("pour", ale_barrel, draw_ale)

before("open", ale_barrel, draw_ale)

-- The contract, and the road

---@param actor Thing
---@param pen Handle|nil
---@return boolean
local function writes_with(actor, pen)
  if pen ~= quill and pen ~= charcoal then return refuse("{1:ins} nem lehet írni.", pen) end
  return in_hand(actor, pen)
end

verb("sign", function(actor, thing, _, tool)
  if thing ~= contract then return refuse("{thing:sub} nem kell aláírás.") end
  if actor ~= bilbo then return refuse("A törpök neve már rajta van. Bilbóé hiányzik.") end
  if is_signed then return refuse("Egyszer is elég volt.") end
  local pen = tool or can_reach(actor, quill) and quill or can_reach(actor, charcoal) and charcoal
  if not pen then return refuse("Nincs mivel. Pedig ebben a házban sokat leveleznek.") end
  if not writes_with(actor, pen) then return false end
  is_signed = true
  tell("{actor} mély lélegzetet {vesz}, és {aláír} {thing:acc}.")
  award(3)
  for hero in heroes() do
    if hero ~= bilbo then set_leader(hero, bilbo) end
  end
  tell_all("-- Indulás a fogadóhoz! -- rendelkezik Thorin. -- Ki-ki szedje össze, ami nélkül nem tud élni.")
end)

on_enter(green_dragon, function(actor)
  if actor ~= bilbo or not is_signed or chapter ~= 1 then return end
  local keeper = bearer(handkerchief)
  if keeper and is_hero(keeper) then
    tell_to(bilbo, "Megtapogatod a zsebedet: a zsebkendő megvan. Így már jöhet a sárkány.")
    award(2)
  end
  begin_chapter(2)
end)
