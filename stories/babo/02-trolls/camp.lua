-- The wet camp: a fire, a pony, and a light among the trees.

on_map("trolls")

local has_fire = false
local has_seen_light = false

CHAPTERS[2] = {
  title = "Vacsora három személyre",
  start = function()
    assemble(muddy_road)
    move(gandalf, nil)
    unset(lantern, "lit")
    show_picture(picture("trolls"))
    tell_all(
      "Elmaradnak a fogadók, aztán a tanyák, végül a jó idő. Egy esős estén a málhás póni a folyóba ugrik a "
        .. "vacsorával, és az is kiderül, hogy Gandalfot dél óta nem látta senki.\n"
        .. "-- Ott a tölgyek alatt tüzet rakunk -- mondja Thorin."
    )
    deal_pages(thorin, balin, bombur)
  end,
  notice = notice_in_troll_country,
  is_hushed = function(room)
    return room == troll_clearing and not scene_played("troll_dawn") or dwarves_are_sacked()
  end,
  memoir = function()
    if gloin_was_dunked then return "A trolloknál elkéstünk egy kicsit. Glóin azóta nem eszik levest." end
    return "A trollok vize nem forrt fel hajnalig, és ebben nekünk is volt részünk."
  end,
  hint = function()
    if not has_fire then
      give_hint(
        "A táborhelyen tüzet kellene rakni. A folyóparton pedig egy póni vár segítségre.",
        "Glóinnak a vizes rőzse sem akadály. Másnak száraz gyújtós kell az őrtoronyból. A póni szereti a vadalmát.",
        "A táborhelyen írd be: Glóin, gyújts tüzet."
      )
      hint_at(oak_camp, gloin)
    elseif not has_seen_light then
      give_hint(
        "Honnan jön a pecsenyeszag? Magasról talán látszik.",
        "Az őrtoronynál Balin szeme vagy Kili lába segít.",
        "Az őrtoronynál írd be: Balin, kémlelj körül."
      )
      hint_at(watch_ruin, balin)
    else
      troll_hint()
    end
  end,
}

-- The fire

local KINDLING = action_set(DEEDS.putting, "light", "throw_at", "use")

---@param actor Thing
---@return boolean|nil
local function kindle(actor)
  if not KINDLING[action()] or location(actor) ~= oak_camp then return end
  if has_fire then return refuse("Ég már, ahogy tőle telik.") end
  if actor == gloin then
    tell("{actor} a rőzse fölé {hajol}, és {mond} neki valamit törpül. A rőzse ijedtében meggyullad.")
  elseif can_reach(actor, jackdaw_nest) then
    move(jackdaw_nest, nil)
    tell("{actor} a rőzse alá {dug:def} a fészket, és szikrát {csihol}. Sok füst után egy kis láng is előbújik.")
  else
    return refuse("A szikra sercegve elalszik. Ez a fa egy hete ázik, és nincs alatta semmi, ami belekapna.")
  end
  has_fire = true
  award(2)
  tell("Tűz már van, csak sütni nincs mit rajta. Pedig a szél sült hús szagát hozza valahonnan.")
  return true
end

before(wet_brushwood, kindle)

before("light", jackdaw_nest, kindle)
before("make_fire", oak_camp, function() return perform("light", wet_brushwood) end)

before("light", oak_camp, function(actor, thing)
  if thing == oak_camp then return kindle(actor) end
end)

before("examine", wet_brushwood, function()
  if has_fire then return handled("Több a füstje, mint a lángja, de a tiétek.") end
end)

before("put_on", charcoal, function(_, _, place)
  if place == wet_brushwood then return refuse("Írni jó, gyújtósnak kevés: a szikra meg sem ül rajta.") end
end)

-- The pony

local LURING = action_set("show", "give", "throw_at", "use", "shake", "hold_fast", "hold_up", "taunt", "lure")

---@param text string
---@return boolean
local function save_pony(text)
  tell(text)
  move(stranded_pony, nil)
  tell("A málhából mindent kimosott a víz, de a póni megvan, és hálásan üget a többihez.")
  award(3)
  return true
end

before(flood_bank, function(actor, thing, target, tool)
  if location(actor) ~= flood_bank then return end
  local deed = action()
  if deed == "jump" or deed == "swim" then
    return refuse("Ez az ár egy pónit is alig enged el, hát még egy gyalogost.")
  end
  if not holder(stranded_pony) or deed == "examine" then return end
  local is_for_pony = thing == stranded_pony or target == stranded_pony
  if is_for_pony and deed == "rescue" and not tool then
    return refuse("Hogyan? A zátony kőhajításnyira van, és az ár közben mindenkit elvinne.")
  end
  if LURING[deed] and (thing == crab_apple or (deed == "taunt" or deed == "lure") and can_reach(actor, crab_apple)) then
    move(crab_apple, nil)
    return save_pony("{actor} {felmutat:def} a vadalmát. A póni elfelejt félni, és nyakig gázol érte.")
  elseif (thing == rope or tool == rope) and (is_for_pony or deed == "throw_at") or is_for_pony and actor == fili then
    if actor ~= fili then return refuse("A kötél félúton a vízbe csobban. A hossza megvolna, csak az iránya nem.") end
    if not can_reach(actor, rope) then return refuse("Puszta kézzel nem ér el odáig.") end
    return save_pony("{actor} {megpörget:def} a kötelet. A kampó a kantárba akad, és lehet húzni.")
  elseif is_for_pony and (deed == "call" or deed == "lure" or deed == "talk") then
    return refuse("A póni hegyezi a fülét, és végignéz a kezeken. Szóért nem megy vízbe.")
  elseif is_for_pony and deed ~= "ask" then
    return refuse(text_of(stranded_pony))
  end
end)

-- The light

---@param text string
---@return boolean
local function spot_light(text)
  tell(text)
  if has_seen_light then return handled("A vörös pont most is ott pislákol keleten.") end
  award(2)
  has_seen_light = true
  tell("Keleten, a bükkösön túl vörös pont pislákol: valaki tüzel. -- Erre való a betörő -- mondja Thorin.")
  return true
end

---@param actor Thing
---@return boolean|nil
local function look_out(actor)
  if actor == balin then return spot_light("{actor} sokáig {fürkész:def} az esőt.") end
end

before("scout", watch_ruin, look_out)

before("scout", oak_camp, look_out)

before("search", ruin_wall, function() return perform("search", arrow_slit) end)

before("look_toward", watch_ruin, function() return perform("scout") end)

before("climb", watch_ruin, function(actor)
  if direction() == "down" then return end
  if actor ~= kili then return refuse("{actor} {visszacsúszik} a vizes kövön. Fogás volna rajta, de mind ujjnyi.") end
  return spot_light("{actor} {felszalad} a falra, és {körülnéz}.")
end)

before("go", watch_ruin, function()
  if direction() == "up" then return perform("climb") end
end)

before("go", oak_camp, function()
  if direction() ~= "east" then return end
  if not has_fire then return refuse("-- Előbb tüzet -- mondja Thorin. -- Hadd legyen hová visszatalálni.") end
  if not has_seen_light then return refuse("Vaktában, éjjel? A szag mindenfelől jön, és a fáktól semmit sem látni.") end
end)
