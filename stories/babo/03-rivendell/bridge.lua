-- The elf on the bridge, who wants a rhyme.

local RHYME = "„Tizenhárom vándor a hidunknál megáll,\nelöl jön az orruk, utána a…”\n-- Jaj, mi is? -- töpreng a "
  .. "tünde. -- Amíg nincs meg a rím, innen fel nem kelek."

on_enter(valley_bridge, function(actor)
  if elf_has_risen or not is_watched(actor) then return end
  tell_to(actor, "A híd közepén ülő tünde rázendít:")
  tell_to(actor, RHYME)
end)

---@param text string
---@return boolean
local function free_bridge(text)
  elf_has_risen = true
  tell(text)
  play_tune(tune("e5 g5 a5 g5 e5 d5 e5:3"))
  tell("A tünde talpra szökken, és meghajol. -- Tessék befáradni! A kövér urat kérjük, középen menjen.")
  award(3)
  return true
end

---@param word Handle|nil
---@return boolean|nil
local function offer_rhyme(_, word)
  if elf_has_risen then return end
  if word == beard_topic then
    return free_bridge("-- Szakáll! -- tapsol a tünde. -- Hogy ez nem szúrta ki a szememet!")
  end
  return refuse(
    "-- Nem, ez nem cseng össze -- ingatja a fejét a tünde. -- Megáll, megáll… Pedig itt van az orrom előtt. "
      .. "Illetve a tiétek alatt."
  )
end

on_await(valley_bridge, function() return not elf_has_risen end)

on_hear(valley_bridge, function(actor, listener, topic)
  if mentioned(beard_topic) then return offer_rhyme(actor, beard_topic) end
  if speech() == "statement" and not (listener and is_hero(listener)) then return offer_rhyme(actor, topic) end
end)

local ADDRESSING = action_set(DEEDS.talking, "request")

before(valley_bridge, function(actor, thing, target)
  if location(actor) ~= valley_bridge then return end
  local deed = action()
  if elf_has_risen then return end
  if deed == "answer" then return offer_rhyme(actor, thing) end
  if target == beard_topic then return offer_rhyme(actor, target) end
  if deed == "sing" then
    if actor ~= bofur then return refuse("A tünde udvariasan befogja a fülét. -- Az ötlet jó volt. A hang nem.") end
    return free_bridge(
      "Bofur visszavág:\n„Tünde ül a hídon, sima, csupasz állal,\nkönnyű csúfolódni, nehezebb szakállal!”"
    )
  elseif ADDRESSING[deed] and (not thing or thing == rhyming_elf) then
    if actor ~= thorin then
      say("A tünde biccent. -- Kedves tőled, de a házhoz rang szerint szokás bejelentkezni. Hol is tartottam?")
      return refuse(RHYME)
    end
    return free_bridge(
      "-- Thorin vagyok, Thrór unokája, és szállást kérek -- mondja Thorin. A „kérek” nehezen jön ki, de kijön."
    )
  elseif deed == "go" and direction() == "east" then
    return refuse("A tünde elfoglalja az egész hidat, és a rímére vár.")
  end
end)

before("jump", valley_bridge, function() return perform("swim") end)

before("go_to", stone_arch, function(actor) return act_toward(actor, "go", "east") end)

before("attack", rhyming_elf, function() return refuse("Vendégségbe jöttetek.") end)
