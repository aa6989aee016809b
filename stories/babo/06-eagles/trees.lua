-- Treed by the wargs: the climb, the burning cone, and the signal that takes two.

local wargs_are_near = false
local has_ladder = false
local is_treed = false
local glade_burns = false
local decoy = nil

scene("eagle_flight", "A sasok", function()
  show_picture(picture("eagles"))
  play_tune(tune("g4 c5 e5:2 d5 e5 g5:4"))
  tell_all(
    "A rét szélén már koboldok dárdái villognak, amikor szél támad fölülről. Karmok csukódnak a gallérokra, az "
      .. "övekre, és a fenyő egyszerre kicsi lesz, mint egy gyertya. Bomburért két sas megy, és felváltva panaszkodnak."
  )
  curtain()
  award(4)
  is_treed = false
  move(pine_cone, nil)
  assemble(eagle_ledge)
  move(gandalf, eagle_ledge)
  tell_all("Hajnalban tesznek le. -- Gyalog innen nem megyünk tovább -- mondja Gandalf. -- Beszéljetek a királyukkal.")
  show_surroundings()
  share_notices(bilbo)
end)

---@return boolean
function company_is_treed() return is_treed end

---@return boolean
function glade_is_burning() return glade_burns end

---@return boolean
function warg_is_lured() return decoy ~= nil end

---The fire is out, and the eagles lose interest.
function quench_glade()
  glade_burns, decoy = false, nil
  set(circling_eagles, "hidden")
end

function trees_hint()
  if not is_treed then
    give_hint(
      "A fenyvesen túl, a réten fára kell jutnia mindenkinek.",
      "Kili felviszi a kötelet, vagy Dori felemel. Bomburt csak a tölgy bírja el.",
      "A réten: Kili, mássz fel a fenyőre; Bombur, mássz fel a tölgyre; mássz fel a fenyőre."
    )
  elseif not glade_burns then
    give_hint(
      "A varg fél a tűztől, a toboz pedig csupa gyanta.",
      "Glóin vagy az égő lámpás meggyújtja. Fili eltalálja a vargot, a tölgyről pedig bárki.",
      "Írd be: Glóin, gyújtsd meg a tobozt; Fili, dobd a tobozt a vargra."
    )
  else
    give_hint(
      "Egyvalaki jelezzen a sasoknak a csúcsról, másvalaki kösse le a vargot.",
      "A tölgyről oda lehet csalni a vargot. A csúcs Kilit és Bilbót bírja el. A tüzet Dwalin tartja távol, "
        .. "ha letöri az alsó gallyakat.",
      "Írd be: légy Bombur; csúfold a vargot; légy Bilbó; fel; integess."
    )
  end
end

---@return boolean|nil
local function gandalf_advises()
  if chapter ~= 6 or not is_treed then return end
  if action() == "talk" and hand_over(gandalf) then return true end
  if glade_burns then return handled("-- Sasok! -- mutat fel Gandalf. -- Csak néznének ide!") end
  return handled(
    is(pine_cone, "lit") and "-- Ég már -- súgja Gandalf. -- Ne nekem mutogasd!" or "-- Adj egy tobozt! -- súgja "
      .. "Gandalf."
  )
end

before("talk", gandalf, gandalf_advises)

-- Up the trees

on_enter(warg_glade, function()
  if wargs_are_near then return end
  wargs_are_near = true
  for hero in heroes() do
    if location(hero) ~= warg_glade then transport(hero, warg_glade) end
  end
  move(gandalf, warg_glade)
  tell_all(
    "Üvöltés száll fel keleten, és három felől felelnek rá. Aki lemaradt, az is a rétre szalad. -- Vargok! -- kiáltja "
      .. "Gandalf. -- Fára, mindenki!"
  )
end)

---@param text string
---@return boolean
local function hang_rope(text)
  if has_ladder then return refuse("A kötél már lóg, lehet mászni.") end
  has_ladder = true
  move(rope, warg_glade)
  rope.tied_to = tall_pine
  tell(text)
  return true
end

---@param text string
---@return boolean
local function take_to_trees(text)
  if location(bombur) ~= oak_fork then return refuse("És Bombur? Őt a fenyő nem bírja el, lent pedig nem maradhat.") end
  tell_all(text)
  tell_all("A következő pillanatban szürke hátak lepik el a rétet. A vezér középre ül, és ráér.")
  if has_ladder then
    tell_all("A kötelet Bofur az utolsó pillanatban rántja föl.")
    hand_to(rope, bofur)
  end
  award(4)
  for hero in heroes() do
    if hero ~= bombur then place_hero(hero, pine_boughs) end
  end
  keep(rope, bofur)
  set_leader(gandalf, nil)
  move(gandalf, pine_boughs)
  is_treed = true
  start_timer("wargs_prowl", 20)
  restart_beat()
  show_surroundings()
  share_notices(bilbo)
  return true
end

---@param actor Thing
---@param thing Handle|nil
---@return boolean
local function climb_in_glade(actor, thing)
  if thing == stout_oak or actor == bombur and not thing then
    if actor ~= bombur then return refuse("A tölgyön csak egy jó hely van, és van, akit más fa nem bír el.") end
    tell("{actor} nyögve {felkapaszkodik} a tölgyre. A tölgy is nyög, de állja.")
    set_leader(bombur, nil)
    transport(bombur, oak_fork)
    return true
  end
  if actor == bombur then return refuse("A fenyő már a gondolattól is megreccsen.") end
  if has_ladder then return take_to_trees("Egymás sarkát taposva másztok fel a kötélen.") end
  if actor ~= kili then return refuse("Magas az első ág. A törzs addig sima, és csúszik a gyantától.") end
  return hang_rope(
    "{actor} a foga közé {kap:def} a kötelet, {felszalad} a törzsön, és csomót {köt} az első ágra. Lehet mászni!"
  )
end

before("climb", warg_glade, climb_in_glade)

before("go_to", warg_glade, function(actor, thing)
  if thing == stout_oak or thing == tall_pine then return climb_in_glade(actor, thing) end
end)

before("go", warg_glade, function(actor)
  if direction() == "up" then return climb_in_glade(actor, nil) end
  if direction() == "west" then return refuse("A fenyvesben is szemek villannak. Fára kell mászni!") end
end)

---@param actor Thing
---@param thing Handle
---@return boolean|nil
local function lift_up(actor, thing)
  if not is_hero(thing) then return end
  if actor ~= dori then return refuse("Derékig megy, de az ág háromembernyi magasan van.") end
  if thing == bombur then return act(bombur, "climb", stout_oak) end
  return take_to_trees("Dori sorra feldobál mindenkit az ágra, Bilbót legelöl. Őt magát hatan húzzák fel.")
end

before("take", warg_glade, lift_up)

before("push", warg_glade, lift_up)

before("rescue", warg_glade, lift_up)

-- „Segíts fel” and „húzz fel”.
local BOOSTING = action_set("assist", "wear", "pull")

before(warg_glade, function(actor, thing)
  if BOOSTING[action()] and thing then return lift_up(actor, thing) end
end)

before("throw_at", warg_glade, function(actor, thing)
  if thing ~= rope then return lift_up(actor, thing) end
  if actor ~= fili then return refuse("A kampó visszahull. Karvastag ág, holdfényben: nem könnyű cél.") end
  return hang_rope("{actor} elsőre {átvet:def} a kötelet az ágon. Lehet mászni!")
end)

before("hide", warg_glade, function(actor) return act_toward(actor, "go", "west") end)

before("tie", warg_glade, function() return refuse("Az ágra kellene kötni, odafent.") end)

-- Fire from above

timer("wargs_prowl", function()
  stop_timer("wargs_prowl")
  tell_in(pine_boughs, "Odalent állkapocs csattan. A falka megkóstolja a fenyő kérgét.")
end)

on_enter(pine_boughs, function(actor)
  if actor ~= decoy then return end
  decoy = nil
  tell("A varg visszakocog a fenyő alá.")
end)

---@param actor Thing
---@return boolean
local function jump_off(actor) return act_toward(actor, "go", "down") end

before("jump", pine_boughs, jump_off)

before("jump", oak_fork, jump_off)

before("go", oak_fork, function(actor)
  if actor == bombur then return refuse("Az az ág {actor?alattad|Bombur alatt} letörne.") end
end)

before("go_to", stout_oak, function(actor)
  if location(actor) == pine_boughs then return act_toward(actor, "go", "east") end
end)

before("climb", oak_fork, function(actor, thing)
  if thing == tall_pine then return act_toward(actor, "go", "west") end
end)

before("climb", pine_boughs, function(actor, thing)
  if thing == stout_oak then return act_toward(actor, "go", "east") end
end)

before("go", pine_boughs, function(actor)
  if direction() == "up" and actor ~= bilbo and actor ~= kili then
    return refuse("A törzs meghajlik. Oda föl csak a legkönnyebbek mehetnek.")
  end
end)

---@param text string
---@return boolean
local function kindle(text)
  set(pine_cone, "lit")
  tell(text)
  move(pine_cone, commander() or current_actor())
  return true
end

before("light", pine_cone, function(actor)
  if is(pine_cone, "lit") then return end
  if actor ~= gloin and not (is(lantern, "lit") and can_reach(actor, lantern)) then
    return refuse("Nincs mivel. Fél kézzel, ebben a szélben a szikra nem fog.")
  end
  return kindle("{actor} {meggyújt} {thing:acc}. A gyanta sercegve lobban fel.")
end)

-- „Dobd meg a vargot” names the warg alone; there is only one thing here to throw.
before("throw_at", warg_chief, function(_, thing)
  if thing == warg_chief then return perform("throw_at", pine_cone) end
end)

before("aim", warg_chief, function() return perform("throw_at", pine_cone) end)

before("smash", pine_cone, function() return perform("take", pine_cone) end)

before("drop", pine_cone, function() return perform("throw_at", pine_cone) end)

before("give", pine_cone, function(_, _, target)
  if target == gandalf then
    return kindle("Gandalf megérinti a botjával a tobozt, és az zöld lánggal ég. -- Dobni ti dobjatok.")
  end
end)

on_order(gandalf, function(_, thing)
  if thing ~= pine_cone then return end
  act(commander(), "give", pine_cone, gandalf)
  return false
end)

before("throw_at", pine_cone, function(actor)
  if glade_burns then return refuse("Tűzből már több is van a kelleténél.") end
  local hits, burns = actor == fili or location(actor) == oak_fork or warg_is_at(tall_pine), is(pine_cone, "lit")
  unset(pine_cone, "lit")
  move(pine_cone, pine_boughs)
  if not hits then
    return refuse("Mellé. A vezér most messze van ehhez a karhoz. Toboz szerencsére akad még.")
  end
  if not burns then
    return refuse("A toboz koppan a varg fején, az meg ásít. A hideg tobozt megszokta. Toboz akad még.")
  end
  glade_burns = true
  unset(circling_eagles, "hidden")
  tell_all(
    "Az égő toboz a vezér bundájába ragad. A varg hempereg, a falka szétszalad, csakhogy lángot fog az "
      .. "avar is. A füst fölött nagy szárnyak köröznek: sasok! A vezér pedig megperzselve, tajtékozva jön vissza."
  )
  if not pine_was_scorched then award(4) end
  tall_pine.pressure, warg_chief.stop = nil, nil
  restart_beat()
  return true
end)

-- The signal

---@param actor Thing
---@return boolean|nil
local function tease(actor)
  if not is_treed then return end
  decoy = actor
  tell(
    "{actor} {lelógat:def} a {actor?lábadat|lábát}, és {rázendít}:\n„Ordas koma, szürke bolha,\nföljönnél, ha "
      .. "létrád volna!”"
  )
  tell_all("A varg otthagyja a fenyőt, és a tölgynek ugrál, amíg csak ott látja a csúfolódót.")
  return true
end

before("taunt", oak_fork, tease)

before("shout", oak_fork, tease)

before("sing", oak_fork, tease)

before("whistle", oak_fork, function() return refuse("A varg nem kutya, füttyre nem jön. De sértődékeny.") end)

before("taunt", pine_boughs, function()
  return refuse("Ettől csak még jobban rázza a fenyőt. Mindig arra ugrik, ahonnan a sértés jön.")
end)

---@return boolean
local function is_screened() return refuse("Az ágak közül ez nem jut föl az égig.") end

before("wave", pine_boughs, is_screened)

before("wave", oak_fork, is_screened)

before("shout", pine_boughs, is_screened)

---@param actor Thing
---@return boolean
local function signal(actor)
  if not glade_burns then
    return refuse("Az ég üres, a rét sötét. Ide ugyan senki sem néz le.")
  end
  if not decoy and not warg_is_at(stout_oak) then
    return refuse(
      "A varg nekiront a törzsnek, és a csúcs úgy kileng, hogy csak kapaszkodni lehet. Amíg rátok figyel, nem megy."
    )
  end
  tell("{actor} fél kézzel {kapaszkodik}, a másikkal {integet}, és torkaszakadtából {kiabál}.")
  play_scene("eagle_flight")
  return true
end

before("wave", pine_top, signal)

before("shout", pine_top, signal)

before("shake", pine_top, signal)

before("talk", pine_top, signal)

before("call", pine_top, signal)

before("whistle", pine_top, function() return refuse("A füttyöt elviszi a szél. Ide kar kell, meg torok.") end)
