-- Bilbó proves that he is alive, and gets his spoons back.

---@saved 14-home/rules.lua:lots_cried
local lots_cried = 0

---@param text string
---@return boolean
local function come_alive(text)
  bilbo_is_alive = true
  unset(the_ring, "worn")
  tell(text)
  tell("Áthúz egy szót, és fölé írja: ,,él''. -- Az árverés elmarad! -- A tömeg csalódottan rakja le a párnákat.")
  award(3)
  return true
end

local PROOFS = {
  [contract] = "A kikiáltó végigolvassa a szerződést. -- Ilyet halott nem ír alá. Élő sem, de az nem az én dolgom.",
  [handkerchief] = "A kikiáltó megnézi a monogramot. -- Egy évig úton, és megvan a zsebkendője! Ez csak Zsákos lehet.",
  [troll_gold_pot] = "A kikiáltó a bödönbe néz. -- Akinek ennyi pénze van, uram, az nem lehet halott.",
}

---@param thing Handle
---@return boolean|nil
local function offer_proof(_, thing)
  if bilbo_is_alive then return end
  if not PROOFS[thing] then return refuse("-- Szép darab, de nem okirat -- mondja a kikiáltó.") end
  return come_alive(PROOFS[thing])
end

before("show", auctioneer, offer_proof)

before("give", auctioneer, offer_proof)

before("talk", auctioneer, function()
  if bilbo_is_alive then return refuse("-- Részvétem a feltámadáshoz, uram. Az illetéket majd postán kérjük.") end
end)

---@return boolean|nil
local function protest()
  if not bilbo_is_alive then return refuse(answer_of(auctioneer)) end
end

before("answer", auction_garden, protest)

before("shout", auction_garden, protest)

before("argue", auction_garden, protest)

before("dismiss", auction_garden, protest)

before("greet", auction_garden, protest)

on_hear(auction_garden, function()
  if not is_asking() then return protest() end
end)

on_order(auctioneer, function()
  act(commander(), "talk", auctioneer)
  return false
end)

before(missing_spoons, function(_, _, source)
  if source == cousin_umbrella then return perform("open", cousin_umbrella) end
  return refuse("Sehol egy kanál. Csak a sógornő esernyője csilingel.")
end)

verb("vouch", function(actor)
  if location(actor) ~= auction_garden then return refuse("Itt senki sem kételkedik.") end
  return protest()
end)

local LOTS = {
  "-- Egy pár papucs, soha nem használt! Ki ad érte két garast?",
  "-- Huszonnégy tányér, egy csorba sem! Először... másodszor...",
  "-- Egy éléskamra, törp járta állapotban!",
}

on_step(auctioneer, function()
  -- Bombur, who does this in the other chapters, has stayed in the Mountain.
  if chapter == 14 then keep_idling() end
  if bilbo_is_alive or lots_cried == #LOTS or location(bilbo) ~= auction_garden or random(5) > 1 then return end
  lots_cried = lots_cried + 1
  tell(LOTS[lots_cried])
end)

before("sign", auction_book, function(actor)
  if bilbo_is_alive or actor ~= bilbo then return refuse("Ide csak a néhai aláírása kellett.") end
  return come_alive("A kikiáltó összeveti a két aláírást. A kacskaringó ugyanaz, csak a kéz lett biztosabb.")
end)

verb("bid", function(actor)
  if location(actor) ~= auction_garden or bilbo_is_alive then return refuse("Itt semmi sem eladó.") end
  if not can_reach(actor, troll_gold_pot) then return refuse("Miből? Egy garas sincs nálad.") end
  return come_alive(PROOFS[troll_gold_pot])
end)

before("go", auction_garden, function()
  if direction() ~= "east" and not bilbo_is_alive then
    return refuse("-- Hagyatékba belépni tilos! -- szól rád a kikiáltó. -- Főleg az örökhagyónak.")
  end
end)

---@param text string
---@return boolean
local function spill_spoons(text)
  spoons_are_found = true
  tell(text)
  tell("Tizenkét ezüstkanál csörren a fűbe. A sógornőnek hirtelen eszébe jut, hogy otthon hagyta a tűzön a lekvárt.")
  move(silver_spoons, bilbo)
  move(greedy_cousin, nil)
  move(cousin_umbrella, nil)
  move(missing_spoons, nil)
  award(2)
  return true
end

local PRYING = action_set("open", "take", "shake", "search", "pull", "request")

before("search", greedy_cousin, function()
  return refuse("A sógornő hátrál egy lépést, és két kézzel szorítja magához az esernyőt.")
end)

before(cousin_umbrella, function(actor)
  if actor == balin and action() == "examine" then return perform("scout") end
  if not PRYING[action()] then return end
  if not is_invisible(actor) then return refuse("A sógornő a kezedre csap vele. Le nem veszi rólad a szemét.") end
  return spill_spoons("Az esernyő egyszer csak magától kinyílik.")
end)

before("scout", auction_garden, function(actor)
  if actor ~= balin or spoons_are_found then return end
  return spill_spoons(
    "-- Asszonyom, mindjárt esik! -- szól Balin az eget kémlelve. A sógornő gépiesen kinyitja az esernyőt."
  )
end)

before("put_on", empty_pegs, function() return refuse("Ezt most hagyd üresen.") end)
