-- The weeks in the palace: two elves on their rounds, and the days that a blunder costs.

local TORCH_ROUND = {
  elf_gate_hall, cell_corridor, royal_cellar, barrel_store, royal_cellar, cell_corridor, elf_gate_hall, elf_throne_room,
}
local SUPPER_ROUND = {
  elf_kitchen, elf_kitchen, elf_gate_hall, cell_corridor, deepest_passage, cell_corridor, elf_gate_hall, elf_kitchen,
}

-- In seconds. After a wait the elves linger, so that the moment is not lost to slow typing.
local STOP, LINGER, GRACE, SONG, FEAST = 25, 100, 10, 300, 420
local THORINS_PATIENCE = 28

local torch_stop = 1
local supper_stop = 1
local days = 1
local was_warned = false

---The king has learnt too much, and his sentries will remember it at the Mountain.
elves_are_wary = false

---@return boolean
local function rounds_are_on()
  return chapter == 9 and location(bilbo) ~= elf_bridge and not is(elf_jailer, "asleep")
end

---@param count integer
function pass_days(count)
  local earlier = days
  days = math.min(days + count, 99)
  if earlier < THORINS_PATIENCE and days >= THORINS_PATIENCE then
    elves_are_wary = true
    tell_all("Négy hét sok egy királynak. Thorin lázas álmában kimondja a Hegy nevét, és a kukta éppen ott áll a "
      .. "csajkával. Estére az egész palota tudja, hová készültök.")
  elseif days // 7 > earlier // 7 and days < THORINS_PATIENCE then
    tell_all(days < 14 and "Eltelt egy hét. A cellában már mindenki tudja, ki hogyan horkol."
      or days < 21 and "Eltelt a második hét is. Odakint lehullott a bükk levele, és Durin napja nem vár."
      or "Három hét. Thorin már nem eszi meg a kenyerét, és álmában beszél. Sokáig nem bírja.")
  end
end

---@param elf Thing
---@param room Room
local function walk(elf, room)
  if location(elf) == room then return end
  if location(bilbo) == room and not is_invisible(bilbo) and bearer(the_ring) == bilbo then
    set(the_ring, "worn")
    tell_to(bilbo, "Léptek! Mire végiggondolnád, a gyűrű már az ujjadon van.")
  end
  stroll(elf, room)
end

local function move_elves()
  if time_left("cell_song") == 0 then
    torch_stop = torch_stop % #TORCH_ROUND + 1
    walk(torch_guard, TORCH_ROUND[torch_stop])
  end
  supper_stop = supper_stop % #SUPPER_ROUND + 1
  walk(scullion, SUPPER_ROUND[supper_stop])
  if location(scullion) == deepest_passage then
    tell_to(thorin, "{cycle|Rés nyílik a falon, becsúszik egy karéj kenyér, és a rés eltűnik.|Megint a rés, megint egy "
      .. "karéj. Ez a serclije.|A kenyér ma is pontos. Aki hozza, ma sem köszön.|Kő csikordul, kenyér koppan. Eggyel "
      .. "több vonás a priccs fölé.}")
    if location(bilbo) == deepest_passage then
      find_thorin("A kukta megnyom egy követ az északi falon, és kenyeret dug be a résen. Odabentről valaki királyi "
        .. "hangon nem köszöni meg. Megjegyzed, hol a kőajtó.")
    end
  elseif supper_stop == 1 then
    pass_days(1)
  end
end

timer("elf_rounds", function()
  if not rounds_are_on() then return end
  move_elves()
  start_timer("elf_rounds", STOP)
end)

-- Started from here, so that the rounds begin in a save of the first release too.
on_step(torch_guard, function()
  if rounds_are_on() and time_left("elf_rounds") == 0 then start_timer("elf_rounds", STOP) end
end)

---@param room Room|nil
---@return Thing|nil
local function elf_in(room)
  return location(torch_guard) == room and torch_guard or location(scullion) == room and scullion or nil
end

---Whether an elf on his round spoils what the actor is about to do, which is then told.
---@param actor Thing
---@return boolean
function is_caught(actor)
  local elf = rounds_are_on() and elf_in(location(actor))
  if not elf then return false end
  local has_just_come = time_left("elf_rounds") <= STOP and time_left("elf_rounds") > STOP - GRACE
  if actor ~= bilbo then
    say("{1} éppen a rács előtt {áll}, és idenéz.", elf)
  elseif has_just_come or not was_warned then
    was_warned = true
    say("Félúton megáll a kezed: {1} éppen erre {néz}. Téged nem lát, de azt igen, ami magától mozog.", elf)
  else
    say("-- Kísértet! -- {sikolt:def} {1}. {cycle|Lisztet szórnak a padlóra, és négy napig egy szekrény tetején "
      .. "laksz.|Kopókat hoznak, és négy napig a hagymás ládában ülsz.|Seprűvel verik végig a sarkokat. Négy napig "
      .. "elő sem mersz jönni.}", elf)
    tell_to(balin, "Odafent napokig futkosnak és kísértetet emlegetnek. Bilbó nem jelentkezik.")
    pass_days(4)
  end
  return true
end

---@param actor Thing
---@return boolean|nil
local function steal(actor, thing)
  if not bearer(thing) and is_caught(actor) then return false end
end

before("take", venison_pie, steal)

before("take", poppy_heads, steal)

before("take", cooper_nail, steal)

---Let the rounds go on until nobody is looking.
---@param actor Thing
---@return boolean
local function lie_low(actor)
  local here = location(actor)
  if time_left("cell_song") > 0 and location(torch_guard) == here then
    stop_timer("cell_song")
    tell_in(cell_corridor, "Bofur a negyvenedik versszak végére ér. A fáklyás megtörli a szemét.")
  end
  say(actor == bilbo and "Behúzódsz egy sarokba, és kivárod a sorodat." or "{actor} a rácsnak {dől}, és {figyel}.")
  while elf_in(here) do
    move_elves()
  end
  start_timer("elf_rounds", LINGER)
  return handled("Most jó darabig nem jár erre senki.")
end

before("hide", function(actor)
  if rounds_are_on() then return lie_low(actor) end
end)

---@param elf Thing
local function tell_whereabouts(elf)
  if location(elf) == location(bilbo) then return end
  say(is(location(elf), "surface") and "{1} most {2:sup} {jár}." or "{1} most {2:ine} {jár}.", elf, location(elf))
end

before("wait", function(actor)
  if not rounds_are_on() or commander() then return end
  if actor ~= bilbo then return lie_low(actor) end
  move_elves()
  start_timer("elf_rounds", LINGER)
  say("Fülelsz.")
  tell_whereabouts(torch_guard)
  tell_whereabouts(scullion)
  return true
end)

before("sleep", function(actor)
  if actor ~= bilbo or not rounds_are_on() then return end
  say("Keresel egy zugot, és fél szemmel alszol. Egy nappal kevesebb van Durin napjáig.")
  pass_days(1)
  return true
end)

before("follow", torch_guard, function(actor)
  if actor ~= bilbo or not rounds_are_on() then return end
  say("Egy napig a sarkában jársz, ügyelve, hogy az árnyékod mögé essen. Kapucsarnok, börtönfolyosó, borospince, "
    .. "hordóraktár, aztán ugyanerre vissza, és jelentés a trónteremben. A konyhába, a fülkébe és a lépcső aljára be "
    .. "sem néz. Ahol elkezdtétek, ott maradsz le tőle.")
  pass_days(1)
  return true
end)

before("follow", scullion, function(actor)
  if actor ~= bilbo or not rounds_are_on() then return end
  say("Megvárod, míg megrakja a tálcát, és a nyomába szegődsz. Tizenkét karéjt bead a rácson, a tizenharmadikkal "
    .. "továbbmegy lefelé.")
  move(scullion, cell_corridor)
  supper_stop = 4
  transport(bilbo, deepest_passage)
  move_elves()
  start_timer("elf_rounds", STOP)
  return true
end)

-- What the prisoners can do

timer("cell_song", function()
  if rounds_are_on() then tell_in(cell_corridor, "{cycle|Bofur kifogy a versszakokból. A fáklyásnak eszébe jut a "
    .. "szolgálat.|A ballada megint véget ér, és a fáklyás nehéz szívvel föláll a lépcsőről.}") end
end)

before("sing", cell_corridor, function(actor)
  if not rounds_are_on() then return end
  if actor == bilbo then return refuse("Egy éneklő sarok még egy tündepalotában is föltűnne.") end
  if actor ~= bofur then return refuse("{actor} {rázendít}. -- Ezért külön büntetés jár! -- kiált le valaki a "
    .. "lépcsőn.") end
  move(torch_guard, cell_corridor)
  torch_stop = 2
  start_timer("cell_song", SONG)
  tell("{actor} {belekezd} egy negyven versszakos balladába. A másodiknál előkerül a fáklyás, a harmadiknál leül a "
    .. "lépcsőre. Amíg a dal tart, nem megy sehová.")
  if location(bilbo) ~= cell_corridor then
    tell_to(bilbo, "A börtön felől ének szól. A fáklyás léptei arra kanyarodnak, és ott elhallgatnak.")
  end
  return true
end)

---@param actor Thing
---@return boolean|nil
local function sound_rock(actor, thing)
  if holder(actor) ~= dwarf_cell or thing == dwarf_cell or not is(thorin_cell_door, "hidden") then return end
  if is_caught(actor) then return false end
  if actor ~= bifur then return refuse("{actor} {megkopogtat:def} a sziklát. Felel is valamit, de ahhoz érteni "
    .. "kellene a nyelvén.") end
  tell("{actor} a kőre {tapaszt:def} a {actor?füledet|fülét}, és {kopog}. Sokára jön válasz. -- Alattunk. Északi "
    .. "fal, hét lépés. Haragszik, tehát él.")
  tell_to(thorin, "Bányászjel a mennyezetből! Visszakopogsz, és hozzáteszed, hogy siessenek.")
  find_thorin("Bifur üzenete még aznap eljut hozzád: a lépcső alján, az északi falban kőajtó van, mögötte Thorin.")
  return true
end

before("knock", cell_corridor, sound_rock)

before("dig", cell_corridor, sound_rock)

-- The night of the feast

function begin_feast()
  stop_timer("cell_song")
  move(torch_guard, elf_throne_room)
  move(scullion, elf_kitchen)
  tell_all("Odafent megszólalnak a kürtök: kezdődik az őszi ünnep. A fáklyás meg a kukta is fölsiet, de a fáklyás "
    .. "éjfélkor még lenéz a rabokhoz.")
  start_timer("midnight_round", FEAST)
end

timer("midnight_round", function()
  if chapter ~= 9 or location(bilbo) == under_stream then return end
  if not holder(stair_prop) then
    return tell_all("Éjfél. Odafent valaki megáll a beomlott lépcsőnél, szidja egy sort az építőket, és visszamegy "
      .. "táncolni.")
  end
  if is(dwarf_cell, "locked") then
    tell_all("{cycle|A fáklyás leballag, tizenkettőig számol a rácsnál, és visszamegy. -- Még benézek! -- ígéri.|A "
      .. "fáklyás megint lenéz, megint tizenkettőt talál, és dúdolva visszamegy. -- Később is jövök!}")
    return start_timer("midnight_round", FEAST)
  end
  raise_alarm("Éjfél. A fáklyás a lépcsőről meglátja a nyitott cellát, és hanyatt-homlok rohan vissza.")
end)

---@param cause string
function raise_alarm(cause)
  stop_timer("midnight_round")
  elves_are_wary = true
  tell_all(cause)
  tell_all("Elhallgat a zene. Míg a vendégek előkerítik az íjukat, van egy kis időtök, de a király már tudja, hogy "
    .. "kijátszották, és az ilyet nem felejti el.")
end

local FELLING = action_set(DEEDS.breaking, DEEDS.shoving, DEEDS.taking, "dig", "cut")

before(stair_prop, function(actor)
  if not FELLING[action()] then return end
  if holder(actor) == dwarf_cell then return refuse("A rácson át nem érni el.") end
  if actor ~= dwalin then return refuse("{actor} {nekifeszül}. A dúc reccsen egyet, de ennél jóval nagyobb ütést is "
    .. "kibír.") end
  if location(bilbo) ~= cell_corridor then return refuse("-- Előbb a babó -- morogja Dwalin. -- Ne rekedjen fönt.") end
  move(stair_prop, nil)
  tell("{actor} {megvár:def} a dobszót, és egyet {üt}. A dúc kettéroppan, a lépcső leül a saját porába. Föntről ma "
    .. "éjjel senki sem jön le.")
  return true
end)

before("go", cell_corridor, function()
  if direction() == "up" and not holder(stair_prop) then return refuse("A lépcsőből egy kupac kő maradt.") end
end)
