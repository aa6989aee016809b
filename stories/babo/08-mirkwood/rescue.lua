-- The rescue: on the branch Fili cuts under a sentry's eyes, while in the brambles Bilbó keeps the swarm busy.

bombur_was_dropped = false
bilbo_was_bitten = false

local AT_COCOONS, SENTRY_STOPS = 0, 3
local CLOSING, CAUGHT = 4, 7

-- What drew the swarm last. It does not fall for the same thing twice running.
local VOICE, DRUM, BLOW = 1, 2, 3
local last_trick = 0
local bombur_hangs = false
local drop_is_warned = false

---@return boolean
local function dwarves_are_out() return holder(balin) ~= cocoons and location(balin) == cocoon_branch end

---@return boolean
local function sentry_watches() return holder(sentry_spider) ~= nil and (sentry_spider.stop or 0) == AT_COCOONS end

function rescue_hint()
  local blade_is_up = location(sting) == cocoon_branch or contains(fili, sharp_flint)
  if not swarm_is_lured() and dwarves_are_out() then
    give_hint(
      "A pókok gyanút fogtak, és ugyanannak nem dőlnek be kétszer.",
      "A bozótban csúfolódni, dobolni és döfködni is lehet.",
      last_trick == DRUM and "Bilbóval, a bozótban: csúfold a pókokat." or "Bilbóval, a bozótban: dobolj."
    )
    hint_unseen()
    hint_as(bilbo, bramble_patch)
  elseif not dwarves_are_out() and not (swarm_is_lured() and blade_is_up) then
    local is_handed_over = blade_is_up and bearer(sting) ~= bilbo
    give_hint(
      "Az egyikőtök vág, a másik elcsalja a pókokat.",
      "Filinek penge kell. Bilbó a szederbozótból csúfolódjon, és maradjon is ott.",
      is_handed_over and "Bilbóval, a bozótban: csúfold a pókokat."
        or "Írd be: add a tőrt Filinek; le; d; csúfold a pókokat."
    )
    hint_unseen()
    if not is_handed_over then hint_holds(bilbo, sting) end
    hint_as(bilbo, is_handed_over and bramble_patch or cocoon_branch)
  elseif not dwarves_are_out() then
    give_hint(
      "Fili csak akkor vághat, ha van pengéje, és az őrpók nincs a gubóknál.",
      "Kivárhatja, amíg továbbmegy, vagy leverheti egy dobással.",
      "Filivel: verd le az őrpókot; vágd fel a gubókat."
    )
    if not contains(fili, sharp_flint) then hint_holds(fili, sting) end
    hint_as(fili)
  elseif bombur_hangs then
    give_hint("Bomburt meg kell tartani.", "Dori elbírja.", "Az ágon: Dori, vedd le Bomburt.")
    hint_as(fili)
  else
    give_hint(
      "A lefelé vezető utat háló zárja el.",
      "Glóin fölperzseli, Dwalin széttépi.",
      "Az ágon: Glóin, gyújtsd meg a hálót."
    )
    hint_as(fili)
  end
end

-- On the branch

---@return boolean
local function swarm_is_near()
  if dwarves_are_out() then return refuse("A pókok a bozót széléről éppen ide bámulnak. Most egy moccanás is sok.") end
  return refuse("Ha most megrezdül a háló, mind az ötven följön.")
end

---@param text string
---@return boolean
local function get_away(text)
  tell(text)
  tell_all(
    "Mire a pókok kitépik magukat a tüskékből, a társaság már egymást támogatva botladozik a fák között, és leghátul "
      .. "egy hang csúfolódik, gazda nélkül. A tisztáson aztán gazdája is lesz: Bilbó lehúzza a gyűrűt, tizenkét törp "
      .. "szeme láttára.{if bombur_was_dropped| Bombur sántít, és mindenkinek megmutatja, hol.}"
      .. "{if bilbo_was_bitten| A babó bal karja úgy lóg, mintha kölcsönbe volna.}"
  )
  award(5)
  assemble(cold_fire_ring, true)
  move(thorin, nil)
  move(sentry_spider, nil)
  if bearer(sharp_flint) or bearer(round_pebble) then tell_all("A mederből hozott kövek futás közben elmaradtak.") end
  move(sharp_flint, nil)
  move(round_pebble, nil)
  unset(the_ring, "worn")
  show_surroundings()
  return true
end

---@param actor Thing
---@return boolean
local function free_bombur(actor)
  if not swarm_is_lured() then return swarm_is_near() end
  if actor == dori then
    tell("{actor} fél kézzel {beemel:def} Bomburt az ágra. -- Már megint -- {mond:def}.")
  elseif not drop_is_warned then
    drop_is_warned = true
    return refuse("Bombur alatt három öl levegő van, és a szál húrként feszül. Ha elpattan, ki tartja meg?")
  else
    bombur_was_dropped = true
    tell_all("A szál elpattan. Bombur lezuhan, egy hálón nagyot pattan, és hassal érkezik vissza az ágra.")
  end
  bombur_hangs = false
  return true
end

---@param actor Thing
---@return boolean
local function cut_down(actor)
  if bombur_hangs then return free_bombur(actor) end
  if dwarves_are_out() then return refuse("Minden gubó üres. Most már csak le kellene jutni.") end
  if not contains(actor, sting) and not contains(actor, sharp_flint) then
    return refuse("Puszta kézzel nem megy: a fonál nyúlik, de nem szakad.")
  end
  if holder(fili) == cocoons then
    move(fili, cocoon_branch)
    move(sentry_spider, cocoon_branch)
    restart_beat()
    tell_in(
      cocoon_branch,
      "A szélső gubóból Fili bújik elő. A háló megrezdül, odalent ötven pók kapja föl a fejét, és egy sovány őrpók "
        .. "leereszkedik a gubókhoz. -- Még egy vágás, és mind itt van -- súgja Fili. -- Én itt maradok. Te mit tudsz?"
    )
    share_notices(fili)
    return true
  end
  if not swarm_is_lured() then return swarm_is_near() end
  if sentry_watches() then
    return refuse("Az őrpók éppen a gubókat tapogatja végig, egyenként. Az orra előtt nem lehet.")
  end
  for hero in contents(cocoons) do
    move(hero, cocoon_branch)
  end
  bombur_hangs = true
  set_swarm_lured(false)
  tell_in(
    cocoon_branch,
    "A törpök sorra kimásznak az ágra, csak Bombur lóg még egy szálon, a mélység fölött. Lefelé pedig friss háló "
      .. "zárja el az utat."
  )
  tell_all("Az egész póktanya belerezdül. A pókok megtorpannak a bozót szélén, és hátrafelé figyelnek.")
  share_notices(fili)
  return true
end

---@param actor Thing
---@return boolean
local function open_way(actor)
  if bombur_hangs then return refuse("Bombur még azon a hálón lóg.") end
  if not swarm_is_lured() then return swarm_is_near() end
  local deed = action()
  if deed == "light" or deed == "make_fire" then
    if actor ~= gloin then return refuse("Ebben a nyirkos erdőben hetek óta nem fogott tüzet a kezedben semmi.") end
    return get_away("{actor} szikrát {üt}. A háló egyet lobban, és nincs.")
  end
  if actor == dwalin then return get_away("{actor} {letör} egy ágat, és {felteker:def} rá az egész hálót.") end
  return refuse(
    deed == "cut" and "A friss háló a pengére ragad, és összezárul mögötte." or "A friss háló ragad, és tart."
  )
end

local CUTTING = action_set(DEEDS.taking, "open", "untie", "smash", "tear", "take_down", "pull", "lower", "drop", "haul")
local CLEARING = action_set(DEEDS.breaking, "light", "cut", "tear", "pull", "climb")

before(cocoon_branch, function(actor, thing)
  if location(actor) ~= cocoon_branch then return end
  if holder(actor) == cocoons then
    return refuse(
      page_owner(1) == bilbo and "Moccanni sem bírsz a gubóban. (Bilbóhoz: ablak 1.)"
        or "Moccanni sem bírsz a gubóban. (Bilbóhoz: légy Bilbó.)"
    )
  end
  local deed = action()
  if actor == bombur and bombur_hangs and not DEEDS.sensing[deed] and deed ~= "look" then
    return refuse("Bombur egy szálon lóg, és még levegőt is csak módjával vesz.")
  end
  local is_leaving = deed == "go" and direction() == "down" or deed == "make_fire"
  if dwarves_are_out() and (thing == hanging_thread and CLEARING[deed] or is_leaving) then
    if actor == bilbo and (deed == "go" or deed == "climb") then return end
    if bombur_hangs and deed == "cut" then return free_bombur(actor) end
    return open_way(actor)
  end
  if CUTTING[deed] and (thing == cocoons or thing == bombur and bombur_hangs) then return cut_down(actor) end
  if deed == "rescue" or deed == "cut" then return cut_down(actor) end
end)

local STRIKING = action_set("throw_at", "attack", "shoot", "cut", "push")

before(sentry_spider, function(actor)
  if not STRIKING[action()] or holder(actor) == cocoons then return end
  if not swarm_is_lured() then return refuse("Ha most leesne, éppen a többi ötven közé esne.") end
  if actor ~= fili then return refuse("Feljebb rántja magát. Karral nem éred el, a szálát pedig nem találnád el.") end
  move(sentry_spider, nil)
  tell(
    "Pengét kár volna rá pazarolni: {actor} egy darab kérget {hajít}. A szál elpattan, az őrpók pedig "
      .. "csodálkozva eltűnik a mélyben."
  )
  return true
end)

-- In the brambles

---@param trick integer
---@param text string
---@return boolean
local function lure(trick, text)
  if holder(fili) == cocoons then return refuse("Még korai: nincs, aki közben levágná a gubókat.") end
  if trick == last_trick then
    return refuse(
      swarm_is_lured() and "Már mind itt tépik magukat a tüskékben."
        or "-- Ezt már ismerjük -- nyikorogja az egyik, és hátra sem fordul."
    )
  end
  tell(text)
  tell_all(
    swarm_is_lured() and "A pókok otthagyják a félig szőtt hálót, és a bozót másik végébe rontanak."
      or "A pókok sisteregve zúdulnak a szederbozótba, és maradnak is, amíg van ott kit keresni."
  )
  last_trick, bramble_patch.pressure = trick, nil
  set_swarm_lured(true)
  move(spider_swarm, nil)
  return true
end

local MOCKING = action_set(DEEDS.noisy, "taunt", "lure", "scold", "whistle", "recite", "scream", "laugh")
local DRUMMING = action_set("knock", "make_noise", "shake", "kick", "clap", "stamp")

before(bramble_patch, function(actor, thing)
  if location(actor) ~= bramble_patch then return end
  local deed = action()
  if MOCKING[deed] then
    return lure(
      VOICE,
      "{actor} az odvas fatörzsbe {énekel}:\n„Nyolc a lába, mégis sánta,\nnyolc a szeme, mégse látja!\n"
        .. "Lyukas hálót foltozó,\nfogj meg, te vén pókanyó!”"
    )
  elseif DRUMMING[deed] then
    return lure(DRUM, "{actor} {dobol} az odvas fatörzsön. Úgy szól, mintha egy sereg törp menetelne a bozótban.")
  elseif thing == round_pebble and (deed == "throw_at" or deed == "drop") then
    return lure(BLOW, "A kavics a legkövérebb pók hasán koppan, és visszagurul.")
  elseif STRIKING[deed] then
    return lure(BLOW, "{actor} egy tüskés indával a legközelebbi pók lábára {csap}.")
  end
end)

on_enter(spider_colony, function()
  if holder(spider_swarm) then return end
  last_trick, bramble_patch.pressure = 0, nil
  set_swarm_lured(false)
  move(spider_swarm, spider_colony)
  tell_all("A bozót elcsendesedett, és a pókok visszaszállingóznak.")
end)

-- What moves by itself

local function sentry_moves()
  local stop = next_stop(sentry_spider, SENTRY_STOPS)
  if stop == AT_COCOONS then
    tell_in(cocoon_branch, "Az őrpók {cycle|visszatér a gubókhoz|megint a gubókat számolja|a gubók fölé ereszkedik|"
      .. "sorra megkopogtatja a gubókat|a gubók között lóg, és fülel|igazít egyet a gubók csomóján}.")
  elseif stop == 1 then
    tell_in(cocoon_branch, "Az őrpók {cycle|kiballag az ág végére|az ág végén foltozgat|az ág vége felé indul|az ág "
      .. "végén a sötétet lesi|kisétál az ág hegyéig|az ág végén egy molylepkével bajlódik}.")
  else
    tell_in(cocoon_branch, "Az őrpók {cycle|átlendül a törzshöz|a törzsnél hallgatózik|eltűnik a törzs mögött|a "
      .. "törzsön tisztogatja a lábait|a törzs túloldalán motoz|fölszalad egy darabon a törzsön}.")
  end
end

local function swarm_weaves()
  local time = press(bramble_patch, 1)
  if time == 2 then
    tell_in(bramble_patch, "{cycle|A pókok már nem tépik magukat. Körbeállják a bozótot, és szőni kezdenek.|A pókok "
      .. "megint észbe kapnak, és új hálót kezdenek a bozót körül.}")
  elseif time == CLOSING then
    tell_in(bramble_patch, "{cycle|A háló egyre szűkül. Kezdik kitalálni, honnan jön a hang.|Egy szál már a hajadat "
      .. "súrolja. Megint közel járnak.}")
  elseif time == CAUGHT and not bilbo_was_bitten then
    bilbo_was_bitten = true
    tell_all("A bozótból vékony kiáltás hallatszik. Egy pók vaktában mart, és talált: Bilbó karja vállig elzsibbad.")
  end
end

BEATS[8] = function()
  if holder(sentry_spider) then sentry_moves() end
  if swarm_is_lured() and location(bilbo) == bramble_patch then swarm_weaves() end
end
