-- The three trolls, and the quarrel that lasts till dawn.

local are_sacked = false
local is_dawn = false
local delays = 0
local last_heckled_from = nil
---@saved 02-trolls/trolls.lua:has_swords
swords_are_found = false
local SACKED = { dwalin, kili, dori, nori, ori, oin, gloin, bifur, bofur }
local IS_TROLL = { [berci] = true, [tomi] = true, [vili] = true }
local UNNOTICED = action_set(DEEDS.sensing, "look", "where", "go_to")
STEALING = action_set(DEEDS.taking, "take_away", "pull", "search")
local NOISY = action_set(DEEDS.noisy, "greet", "light")
local LECTURING = action_set(DEEDS.talking, "cook", "answer", "shout", "taste")

---@return boolean
function dwarves_are_sacked() return are_sacked and not is_dawn end

---The trolls make peace, and forget what they were quarrelling about.
function forget_quarrel()
  delays, last_heckled_from = 0, nil
end

function troll_hint()
  if not are_sacked then
    give_hint(
      "A tűz a bükköstől keletre ég. Oda csak Bilbó tud észrevétlenül bemenni.",
      "Nézd meg jól Vilit. Egy betörő nem jön vissza üres kézzel.",
      "Bilbóval menj a bükkösből keletre, aztán: lopd el a vaskulcsot."
    )
    hint_darkness()
    hint_as(bilbo, troll_clearing)
  elseif not is_dawn then
    give_hint(
      "A trollok nem bírják a napfényt. Húzni kell az időt hajnalig.",
      "Álljon valaki a magyalbozótba, valaki más az odvas fűzbe, és kiáltsanak felváltva. "
        .. "Vagy Bombur beszéljen velük a főzésről. Fili egy makkal az üstöt is felboríthatja.",
      "Ha Thorin a fűzben áll, Bilbó pedig a bozótban: légy Bilbó; kiálts; légy Thorin; kiálts; légy Bilbó; kiálts."
    )
    hint_posts(thorin, hollow_willow)
    hint_posts(bilbo, holly_thicket)
  elseif not swords_are_found then
    give_hint(
      "A trollok nappal is laktak valahol. Kövesd a csapást a tisztástól keletre.",
      "A kőajtóval a vaskulcs, Nori vagy Dwalin boldogul. Odabent fény kell.",
      "A sziklafalnál: Nori, nyisd ki az ajtót; gyújtsd meg a lámpást; be; kutasd át a kupacot."
    )
    hint_holds(bilbo, lantern)
    hint_as(bilbo, troll_doorstep, nori)
  else
    give_hint(
      "Indulhattok tovább. Az aranyat sem kell prédára hagyni.",
      "Bifur elásná.",
      "A sziklafalnál írd be: kelet."
    )
    hint_as(bilbo, troll_doorstep)
  end
end

-- The burglary

local TABLE_TALK = {
  "-- Sótlan -- mondja Tomi. -- Mert a sót is megetted -- mondja Berci.",
  "-- Mikor virrad? -- kérdi Vili. -- Majd szólok, ha kő leszel -- röhög Tomi.",
  "Berci megforgatja a nyársat, aztán a nyárssal megvakarja a hátát.",
}

on_enter(troll_clearing, function(actor)
  if are_sacked then return end
  say("Három troll! Szerencsére úgy lépsz, ahogy csak babó tud. A legközelebbinek vaskulcs lóg ki a zsebéből.")
end)

---@param actor Thing
---@return boolean|nil
local function approach(actor)
  if exit_to(location(actor), direction()) ~= troll_clearing then return end
  if are_sacked then
    if actor == bombur then return end
    return refuse(
      "Tizedik zsák is akad. Berci fel sem néz, csak dünnyög: -- Sóval? Só nélkül? Bárcsak értene hozzá valaki!"
    )
  end
  if actor ~= bilbo then
    return refuse("Az első lépésre ág reccsen a vasalt csizma alatt. Ezt a süket is meghallaná.")
  end
  if is(lantern, "lit") and contains(actor, lantern) then
    return refuse("Égő lámpással lopakodni? Már innen hosszú árnyékot vetsz.")
  end
end

before("go", beech_wood, approach)

before("go", holly_thicket, approach)

before("go", hollow_willow, approach)

---@param text string
---@return boolean
local function get_caught(text)
  tell(text)
  are_sacked = true
  unset(dwarf_sacks, "hidden")
  restart_beat()
  for hero in heroes() do
    place_hero(hero, beech_wood)
  end
  set_leader(fili, bilbo)
  tell_all(
    "Vili a lábánál fogva emeli fel Bilbót. A sikoltásra kilenc törp ront a tisztásra, és kilenc zsákban végzi. "
      .. "Bilbó a zűrzavarban kicsúszik a troll markából, és a bükkösig meg sem áll. Ott lapul, aki megmaradt: "
      .. "Thorin, Balin, Bombur és Fili.\n"
      .. "-- Hajnalig meg kell főzni őket -- dörgi Berci, és vizet tesz föl. -- Csak tudnám, hogyan!\n"
      .. "-- Ki mondta ezt? -- kérdi Tomi. -- Te -- mondja Vili, és ezen egy ideig elvitatkoznak."
  )
  for _, dwarf in ipairs(SACKED) do
    move(dwarf, nil)
  end
  deal_pages(thorin, balin, bombur)
  share_notices(bilbo)
  return true
end

before("listen", troll_clearing, function(actor)
  if are_sacked then return end
  stop_orders(actor)
  return handled(TABLE_TALK[random(3)])
end)

---@param actor Thing
---@param thing Handle|nil
---@param target Handle|nil
---@return boolean|nil
local function burgle(actor, thing, target)
  local deed = action()
  if UNNOTICED[deed] then return end
  if STEALING[deed] and (thing == troll_cave_key or thing == vili) then
    give_to(troll_cave_key, actor)
    tell("A kulcs hang nélkül csúszik a kezedbe.")
    award(3)
    return get_caught("A zsebben lakó egér viszont visít.")
  elseif thing == roast_mutton then
    return get_caught("A hús forró, és ezt nem sikerül magadban tartanod.")
  elseif NOISY[deed] or thing and IS_TROLL[thing] or target and IS_TROLL[target] then
    return get_caught("Három fej fordul feléd, lassan, mint három malomkő.")
  end
end

-- The night runs out

scene("troll_dawn", "Hajnal a tisztáson", function()
  show_picture(picture("trolls"))
  play_tune(tune("c4 e4 g4 c5:2 g4 c5:4"))
  tell_all(
    "Megszólal egy rigó. -- Ez meg mit akar éjnek idején? -- kérdi Tomi, és hátranéz. A dombtetőn Gandalf áll, és a "
      .. "botjával félrehajt egy lombos ágat. Mögötte ott a nap.\n"
      .. "Halk ropogás fut végig a tisztáson, mint amikor befagy a tó. A három troll úgy marad, ahogy volt: tátott "
      .. "szájjal, szürkén, kőből.\n-- Előrementem utat nézni -- mondja Gandalf, és sorra kioldja a zsákokat. "
      .. "-- Látom, ti sem unatkoztatok. Lássuk, hol laktak!"
  )
  if gloin_was_dunked then
    tell_all("Glóin bújik elő utolsónak. Babérlevél van a szakállában, és erről soha többé nem szabad beszélni.")
  end
  curtain()
  is_dawn = true
  award(5)
  for troll in pairs(IS_TROLL) do
    move(troll, nil)
  end
  set(distant_trolls, "hidden")
  set(dwarf_sacks, "hidden")
  set(troll_cauldron, "hidden")
  tell_all("A rejtekekből is előjön mindenki.")
  move(stone_trolls, troll_clearing)
  keep(lantern, bilbo)
  assemble(troll_clearing, true)
  move(gandalf, troll_clearing)
  set_leader(gandalf, bilbo)
  show_surroundings()
  share_notices(bilbo)
end)

local QUARREL = {
  "-- Berci a vizet is odaégeti! -- dörmögi egy hang. -- Mit mondtál? "
    .. "-- fordul Berci Tomihoz, és fejbe vágja a nyárssal. Mire kibékülnek, lemegy a hold.",
  "-- A kövérjét úgyis Vili eszi meg! -- szól a hang a túloldalról. Erre megszámolják a zsákokat. Háromszor, háromféle "
    .. "eredménnyel. Keleten szürkül az ég.",
  "-- Aki a legbutább, az mosogat! -- kiáltja a hang. Ezt már nem lehet szóval eldönteni: egymás fülének esnek.",
}

local RECIPE = {
  "-- Megállj! -- mondja Bombur. -- Törpöt csak áztatva! Különben keserű. "
    .. "-- Berci elszégyelli magát, és vízért küldi Tomit. Mire megjön, lemegy a hold. -- És aztán? -- kérdi Berci.",
  "-- Aztán a rántás -- mondja Bombur. -- Hétszer balra keverjük, hétszer jobbra. "
    .. "-- A trollok soká tanakodnak, melyik a bal. Keleten szürkül az ég. -- És aztán?",
  "-- A végén a legokosabb megkóstolja -- mondja Bombur. Mindhárman a kanálért nyúlnak, aztán egymás füléért.",
}

---@param lines string[]
---@return boolean
local function delay_supper(lines)
  delays = delays + 1
  hold_up_cooking()
  tell_all(lines[delays])
  if delays == 3 then play_scene("troll_dawn") end
  return true
end

local HECKLING = action_set(
  DEEDS.noisy, "talk", "taunt", "throw_at", "answer", "ask", "pretend", "scold", "grumble", "swear", "call_like_animal"
)

---@param actor Thing
---@param thing Handle|nil
---@param target Handle|nil
---@return boolean|nil
local function heckle(actor, thing, target)
  local deed, here = action(), location(actor)
  if here ~= beech_wood and here ~= holly_thicket and here ~= hollow_willow then return end
  if deed == "rescue" and are_sacked then
    stop_orders(actor)
    return refuse("Amíg a trollok mozognak, a zsákokhoz nem lehet hozzáférni.")
  end
  if thing == time_of_day and are_sacked then
    return refuse("Ha csak vártok, előbb forr fel a víz, mint ahogy a nap felkel.")
  end
  if thing and is_hero(thing) or thing == troll_cauldron or target == troll_cauldron then return end
  if not HECKLING[deed] and not (deed == "drop" and thing == acorns) then return end
  if not are_sacked then return refuse("Csitt! Előbb a betörő nézzen körül a tűznél.") end
  if here == beech_wood then
    return refuse("Innen nem hallják: a bükkök felfogják a hangot. Közelebb kellene kerülni.")
  end
  local other_side = here == holly_thicket and hollow_willow or holly_thicket
  if vili_searches(other_side) then
    tell("Vili éppen a túloldalon kotorászik, így a tűznél azt hiszik, ő szólt.")
  elseif not hero_in(other_side) then
    if vili_searches(here) then return flush_out(actor) end
    return refuse(
      "Mindhárman a rejtek felé fordulnak. -- Ez nem közülünk jött -- mondja Vili. Egy hang kevés, amíg együtt ülnek, "
        .. "és tudják, merről szól."
    )
  elseif here == last_heckled_from then
    return refuse("Vili már erre fülel. Ugyanonnan másodszor nem hiszik el.")
  elseif vili_searches(here) then
    tell("Vili keze már a rejtek fölött jár, de a túloldalon megreccsen egy ág, és ő visszacammog.")
  end
  last_heckled_from = here
  if thing == acorns then tell("A makk nagyot koppan egy tarkón, és jön utána a szó is.") end
  return delay_supper(QUARREL)
end

before(holly_thicket, heckle)

before(hollow_willow, heckle)

before(beech_wood, heckle)

-- From outside, a hiding place is somewhere to go.
local function hide_there(actor, thing)
  if thing and is_room(thing) and thing ~= location(actor) then return perform("go_to", thing) end
end
before("hide", holly_thicket, hide_there)
before("hide", hollow_willow, hide_there)

before("attack", distant_trolls, function() return refuse("Kilencen az imént próbálták. Ott vannak a zsákokban.") end)

before(troll_clearing, function(actor, thing, target)
  if location(actor) ~= troll_clearing then return end
  if is_dawn then
    -- Behind them it is still last night.
    if action() == "go" and direction() ~= "east" then
      return refuse("Arra már nincs dolgotok. A csapás keletre visz.")
    end
  elseif action() == "go" then
    if direction() == "east" then return refuse("Ahhoz a trollok lába között kellene átbújni.") end
  elseif not are_sacked then
    return burgle(actor, thing, target)
  elseif LECTURING[action()] then
    stop_orders(actor) -- one speech does for all three
    return delay_supper(RECIPE)
  elseif thing and not UNNOTICED[action()] then
    return refuse("-- Ne matass, kövér! -- mordul Berci. -- Pácszagod van. Te tudsz valamit!")
  end
end)
