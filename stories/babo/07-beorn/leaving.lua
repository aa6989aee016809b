-- Provisions, the ride to the forest, and the ponies' return.

---@saved 07-beorn/house.lua:bear_is_seen
local bear_is_seen = false

---@param actor Thing
---@return boolean
local function fill_skin(actor)
  if not spring_runs or location(actor) ~= spring_garden then return refuse("A kerti forrásnál lehet, ha folyik.") end
  if not in_hand(actor, water_skin) then return false end
  skin_is_full = true
  water_tastes_of_goat = location(beorn_goat) == spring_garden
  tell("{actor} {teletölt} {water_skin:acc} forrásvízzel.{if water_tastes_of_goat| Zavaros, és kecskeszaga van.}")
  return true
end

before("fill", water_skin, fill_skin)


---@param actor Thing
---@return boolean
local function draw_water(actor)
  if not can_reach(actor, water_skin) then return refuse("Nincs mibe.") end
  return fill_skin(actor)
end
before("fill", garden_spring, draw_water)
before("pour", garden_spring, draw_water)

before("pour", water_skin, fill_skin)

before("drink", water_skin, function()
  return refuse(skin_is_full and "Egy korty, nem több. Sokáig ki kell tartania." or "Üres.")
end)

---@return boolean
local function take_leave()
  if not scene_played("beorn_tale") then return refuse("-- Csitt! -- legyint Beorn. -- A mesét hallgatom.") end
  if not spring_runs then
    return refuse("-- Előbb a forrás, aztán a vacsora -- mondja Beorn, és nyugatra bök, a kert felé.")
  end
  if not bearer(honey_cakes) then
    return refuse("-- A mézeskalács nélkül? -- kérdi Beorn. -- Az erdőben nem terem semmi.")
  end
  if not skin_is_full or not bearer(water_skin) then
    return refuse("-- Teli tömlő nélkül egy lépést se -- mondja Beorn.")
  end
  round_up(beorn_yard, "Beorn elbődül, és aki még a tanyán dolgozott, az is előkerül.")
  if cakes_were_spoilt then
    tell_all("Beorn megméri a tenyerén a kalácsot. -- Kevés lesz -- mondja. -- De több liszt nincs.")
  end
  if bearer(cart_pole) then tell_all("A szekérrudat szó nélkül elveszi, és visszaviszi az istállóba.") end
  move(beorn_goat, nil)
  tell_all(
    "-- Három dolgot jegyezzetek meg -- mondja Beorn. -- A fekete patakhoz ne érjetek. Az ösvényről le ne térjetek. "
      .. "A pónikat pedig az erdő szélén küldjétek haza.\nNégy napig poroszkáltok a pusztán."
  )
  award(3)
  assemble(forest_eaves)
  move(gandalf, forest_eaves)
  move(cart_pole, beorn_stable)
  show_surroundings()
  return true
end

before("talk", beorn, take_leave)

before("greet", beorn, take_leave)

before("thank", beorn, take_leave)

---@return boolean
local function see_bear()
  if bear_is_seen then return handled("A medve ott ül a halmon, és már nem is tesz úgy, mintha szikla volna.") end
  bear_is_seen = true
  tell(
    "Mancsnyomok, végig a pónik mögött! A halmon pedig megvakarja a hátát az, amit eddig sziklának néztetek. "
      .. "{thorin} nagyot {nyel}."
  )
  return true
end

before("examine", gorse_knoll, see_bear)

before("search", gorse_knoll, see_bear)

before("scout", forest_eaves, function(actor)
  if actor == balin then return see_bear() end
end)

---@return boolean|nil
local function unload()
  if not holder(pony_packs) then return end
  move(pony_packs, nil)
  tell("Leszeditek a málhát, és szétosztjátok. Mindenki a másikét találja könnyebbnek.")
  return true
end

before("take", pony_packs, unload)

before("untie", pony_packs, unload)

before("take", lent_ponies, unload)

---@return boolean
local function thorin_objects()
  return refuse("-- Kár volna a pónikért -- mondja Thorin. -- Ki tudná meg? Nem követett minket senki.")
end

before(forest_eaves, function(actor, thing)
  if location(actor) ~= forest_eaves then return end
  local deed = action()
  if deed == "look_toward" and direction() == "west" or deed == "show" and thing == gorse_knoll then
    return see_bear()
  end
  if thing ~= thorin or actor == thorin or deed ~= "talk" and deed ~= "ask" then return end
  if bear_is_seen then return refuse("-- Küldjük haza őket -- mondja Thorin. -- Kezdettől ezt mondom.") end
  return thorin_objects()
end)

---@return boolean
local function send_ponies()
  if not bear_is_seen then return thorin_objects() end
  if holder(pony_packs) then return refuse("A málhával együtt? Azt előbb le kellene venni.") end
  tell_all(
    "A pónik elügetnek, és a halomról utánuk cammog valami fekete. Gandalf nem száll le a lováról.\n"
      .. "-- Engem délen várnak -- mondja. -- Ne nézzetek így: itt hagyom nektek Bilbót. Még nem tudjátok, milyen sok "
      .. "az."
  )
  award(4)
  begin_chapter(8)
  return true
end

verb("dismiss", function() return refuse("{thing} nem {megy} sehová.") end)

before("dismiss", lent_ponies, send_ponies)

before("drop", lent_ponies, send_ponies)

before("untie", lent_ponies, send_ponies)
