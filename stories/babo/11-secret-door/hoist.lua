-- Bombur and the baggage are hoisted, with a hero at each end of the rope.

local is_swung_free = false

---@param actor Thing
---@return boolean
local function lower_rope(actor)
  if load_is_hoisted then return refuse("Már minden fent van.") end
  if rope.tied_to == rock_tooth then return refuse("A kötél már leér a völgybe.") end
  if not can_reach(actor, rope) then return refuse("Ehhez a kötél is kellene.") end
  move(rope, rock_bay)
  rope.tied_to = rock_tooth
  move(dangling_rope, west_camp)
  tell(
    "{actor} a sziklafogra {hurkol} {rope:acc}, a végét pedig {leenged:def} a völgybe."
  )
  tell_in(west_camp, "Kötélvég ereszkedik le a magasból.")
  return true
end

---@param actor Thing
---@return boolean
local function hoist(actor)
  if not load_is_tied then
    return refuse("Üresen jönne fel. A másik végén még nincs semmi.")
  end
  if location(bombur) ~= west_camp then return refuse("Bombur nincs a völgyben, pedig ez az egyetlen járat.") end
  if actor ~= dori and not can_reach(actor, well_pulley) then
    return refuse("Meg sem mozdul. A málha és Bombur együtt több, mint amit a két karod ér.")
  end
  if not edge_is_safe then
    return refuse("A kötél megcsikordul a sziklafog élén, és egy szála elpattan. Gyorsan visszaengeditek.")
  end
  if load_is_snagged then return refuse("Feszül, de nem jön. Ezt föntről nem lehet kirángatni.") end
  tell(
    actor == dori and "{actor} a {actor?markodba|markába} {köp}, és húzni {kezd}."
      or "{actor} {átvet:def} a kötelet a csigán, és húzni {kezd}."
  )
  if not is_swung_free then
    load_is_snagged = true
    tell_all("A málha elindul, a tetején Bomburral. Félúton aztán beszorul egy kiugró kő alá, és ott marad.")
    crows_see_hoist()
    return true
  end
  load_is_hoisted = true
  tell_all("Lassan forogva fölér a málha, a tetején Bomburral, aki csukott szemmel eszik.")
  crows_see_hoist()
  award(5)
  for hero in heroes() do
    if location(hero) == west_camp then
      if hero ~= bombur then tell_all("A kötélen {1} is {felkapaszkodik}.", hero) end
      place_hero(hero, rock_bay)
      set_leader(hero, hero ~= bilbo and bilbo or nil)
      set_actor(hero)
      describe_room(hero)
    end
  end
  move(company_baggage, rock_bay)
  move(dangling_rope, nil)
  set(baggage_below, "hidden")
  rope.tied_to = nil
  return true
end

local HOISTING = action_set(DEEDS.taking, "pull", "wear", "use", "turn")

before(rock_bay, function(actor, thing, target)
  if location(actor) ~= rock_bay then return end
  local deed, is_rigged = action(), rope.tied_to == rock_tooth
  if load_is_hoisted then
    if thing == rope and (deed == "wear" or deed == "pull") then return lower_rope(actor) end
    return
  end
  if is_rigged and HOISTING[deed] then
    if thing == rope or thing == baggage_below or thing == well_pulley and deed == "use" then return hoist(actor) end
  end
  if thing == baggage_below and HOISTING[deed] then return refuse("Húsz öllel rövidebb a karod a kelleténél.") end
  if thing == well_pulley and (target == rope or target == rock_tooth) then
    return refuse("Elég, ha kéznél van, amikor húzod.")
  end
  if thing ~= rope then return end
  if is_rigged and (deed == "untie" or deed == "cut" or deed == "climb") then
    return refuse("Bombur ezen fog feljönni. Kíméld.")
  end
  if deed == "tie" or deed == "drop" or deed == "throw_at" or deed == "use" or deed == "put_on" then
    return lower_rope(actor)
  end
end)

local BLUNTING = action_set(DEEDS.breaking, "dig", "grind")
local PADDING = action_set(DEEDS.putting, "cover", "use")

---@param actor Thing
---@param thing Handle|nil
---@param target Handle|nil
---@param tool Handle|nil
---@return boolean|nil
local function mind_edge(actor, thing, target, tool)
  local deed, pad = action(), tool or thing
  if not BLUNTING[deed] and not PADDING[deed] or pad == rope or pad == well_pulley then return end
  if target ~= rock_tooth and thing ~= rock_tooth and pad ~= moss_pad then return end
  if edge_is_safe then return refuse("A kötélnek már nem árt.") end
  if BLUNTING[deed] then
    if actor ~= dwalin and actor ~= bifur then return refuse("Lepattan egy szilánk, és ami marad, még élesebb.") end
    tell("{actor} hármat {üt} a sziklafog tövére. Olyan gömbölyű lesz, mint egy cipó.")
  else
    if pad == rock_tooth and can_reach(actor, moss_pad) then pad = moss_pad end
    if pad ~= moss_pad then return refuse("Azt az él egy rántásra átvágná. Vastagabb és síkosabb kell.") end
    move(moss_pad, nil)
    tell("{actor} a sziklafog élére {gyömöszöl:def} a mohát. Ezen a kötél úgy fut majd, mint a vajon.")
  end
  edge_is_safe = true
  return true
end

before(rock_tooth, mind_edge)

before(rope, function(actor, thing, target, tool)
  if thing == moss_pad and rope.tied_to == rock_tooth then return mind_edge(actor, thing, target, tool) end
end)

local SWINGING = action_set(DEEDS.shoving, "jump", "kick", "shake", "lean", "rescue", "dance")

before(west_camp, function(actor)
  if not load_is_snagged or location(actor) ~= west_camp then return end
  local deed = action()
  if actor == bombur and (DEEDS.walking[deed] or deed == "climb" or deed == "leave" or deed == "untie") then
    return refuse("Tíz öl magasan ülsz egy bálán, és a fejed fölött kő van. A kötél minden mozdulatodra meglódul.")
  end
  if not SWINGING[deed] then return end
  if actor ~= bombur then return refuse("Innen lentről nem éred el. Odafönt csak egyvalaki van.") end
  load_is_snagged, is_swung_free = false, true
  tell(
    "{actor} {hátradől}, aztán előre, aztán megint hátra. Ekkora ingának a kő sem áll ellen: a málha kilendül alóla."
  )
  tell_in(rock_bay, "A kötél nagyot lendül, és megint szabadon fut.")
  return true
end)

---@param actor Thing
---@return boolean
local function tie_load(actor)
  if not holder(dangling_rope) then return refuse("Idelent nincs mihez kötni.") end
  if load_is_tied then return refuse("Rajta van. Most odafent húzzák meg!") end
  load_is_tied = true
  tell("{actor} {ráköt:def} a málhát a kötélre. Bomburnak a tetején lesz a helye. Most odafent húzzák meg!")
  tell_in(rock_bay, "A kötél kétszer megrándul: odalent elkészültek.")
  return true
end

before("tie", west_camp, function(actor)
  if not load_is_hoisted then return tie_load(actor) end
end)

before(dangling_rope, function(actor)
  if load_is_snagged then return end
  if HOISTING[action()] or action() == "climb" then return tie_load(actor) end
end)

before("defend", company_baggage, function() return perform("stop") end)
