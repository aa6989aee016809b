-- The duel of words. Smaug asks, Bilbó answers in the player's own words, and what slips out is remembered.

local NAME, WHENCE, COMPANY, WAGES, VANITY, BELLY = 1, 2, 3, 4, 5, 6
local FULL_PATIENCE = 3
local SECONDS_OF_SILENCE = 120

local COURTESIES = { greeting = true, farewell = true, thanks = true, apology = true }

local round = NAME
local patience = FULL_PATIENCE
local last_words = nil
local has_bitten_tongue = false
local was_flattered = false
local was_prodded = false
local was_distracted = false
local was_vague = false

-- What he has learnt. The door, Lake-town, the siege and the battle all depend on these.
smaug_knows_name = false
smaug_knows_lake = false
smaug_knows_dwarves = false
smaug_knows_door = false

---What Bilbó called himself, if it was short enough to keep.
riddling_title = nil

local QUESTIONS = {
  "-- Hogy hívják az ilyen huzatot? -- kérdi Smaug. -- A neveket szeretem a legjobban: akinek tudom, azt meg is "
    .. "találom. De egy jó talánnyal is beérem.",
  "-- És honnan fúj ez a huzat? -- kérdi Smaug. -- Merre jártál, min jöttél? Valaki csak adott neked enni az úton.",
  "-- Ilyen kis lábbal senki sem jön ilyen messzire egyedül -- dorombolja Smaug. -- Kik jártak veled?",
  "-- Már csak egyet nem értek -- mondja Smaug. -- Mi hoz ide valakit másodszor is? Mit kapsz te ezért?",
  "-- De mindig csak rólad beszélünk -- mondja Smaug, és fölemeli a fejét. -- No és milyennek találsz, így közelről?",
  "Smaug körbeforgatja a nyakát, hogy mindenütt érje a fény, de a hasán fekve marad. -- Van rajtam egyetlen hely, "
    .. "amely nem tökéletes?",
}

local function ask_again()
  say(QUESTIONS[round])
  was_prodded = false
  start_timer("smaug_waits", SECONDS_OF_SILENCE)
end

---Bilbó has come before the woken dragon.
function open_duel()
  say(
    "{first|Kinyílik egy szem, akkora, mint a kerek ajtód. -- Nini, huzat. Szőrös a lába.|A szem már nyitva vár. -- "
      .. "Megint a huzat. Hol is tartottunk?}"
  )
  ask_again()
end

---@param loss integer
---@return boolean # whether Bilbó is still there
local function try_patience(loss)
  patience = patience - loss
  if patience > 0 then
    say(
      patience == 1 and "Smaug torkán átüt a parázs fénye. Még egy ilyet nem hallgat végig." or "A farok vége "
        .. "dobolni kezd az aranyon."
    )
    return true
  end
  patience = FULL_PATIENCE - 1
  say(
    "-- Untatsz -- mondja Smaug, és levegőt vesz. A láng a sarkadban ér a nyíláshoz, és leperzseli a lábadról a "
      .. "szőrt. Ha összeszedted magad, visszamehetsz: a kíváncsisága nagyobb a haragjánál."
  )
  transport(bilbo, red_nook)
  shake_mountain()
  return false
end

---@return boolean
local function next_round()
  if round == NAME then pass_naming() end
  round = round + 1
  ask_again()
  return true
end

---@param secret integer the round that asks for it
local function give_away(secret)
  if secret == NAME then
    smaug_knows_name = true
    say("-- Ezt megjegyzem -- mondja Smaug, és ízlelgeti. -- Olyan hangosan fogom mondani, hogy a tónál is hallják.")
  elseif secret == WHENCE then
    smaug_knows_lake = true
    say(
      "-- Víz, hordó, halszag -- mondja Smaug lassan. -- Tóváros. Rég jártam arra. -- Valami azt súgja, hogy ezért "
        .. "más fog fizetni."
    )
  elseif secret == COMPANY then
    smaug_knows_dwarves = true
    say(
      "-- Törpök! Hát persze. -- Smaug az alagút felé bömböl: -- Hallod, Thrór unokája? A tolvajod az első szóra "
        .. "kiadott! Számold meg jól, mit hoz föl!"
    )
    tell_to(
      thorin, "A mélyből a sárkány hangja dübörög föl: a tolvajod kiadott, számold meg jól, mit hoz. Elhessegeted. "
        .. "Visszajön."
    )
  else
    smaug_knows_door = true
    say("-- Szóval ott az a lyuk -- mondja Smaug. -- A nyugati oldalon. Nem is kell majd keresgélnem.")
  end
end

---@return boolean
local function names_bilbo()
  local words = typed_text()
  if words == "betörő" or words == "betörő vagyok" or words == "a betörő vagyok" then return false end
  return mentioned(bilbo)
end

---@return boolean
local function names_dwarves()
  for hero in heroes() do
    if hero ~= bilbo and mentioned(hero) then return true end
  end
  return mentioned(thror_topic)
end

---Tell what the words give away.
---@return boolean # whether there was anything
local function let_slip()
  local is_name, are_dwarves = names_bilbo() and not smaug_knows_name, names_dwarves() and not smaug_knows_dwarves
  local is_lake = not smaug_knows_lake
    and (mentioned(lake_town_topic) or mentioned(barrel_rider) or mentioned(empty_barrels) or mentioned(bard)
      or mentioned(long_lake) or mentioned(lake_barge) or mentioned(lake_master))
  local is_door = not smaug_knows_door
    and (mentioned(stone_door) or mentioned(thror_key) or mentioned(thror_map) or mentioned(thrush))
  if is_name then give_away(NAME) end
  if is_lake then give_away(WHENCE) end
  if are_dwarves then give_away(COMPANY) end
  if is_door then give_away(WAGES) end
  return is_name or is_lake or are_dwarves or is_door
end

---What he makes of an image from the journey, which tells him nothing.
---@return string|nil
local function relish()
  if mentioned(eagles_topic) then return "-- Sasok! Azok nem hordanak utast. Vagy hazudsz, vagy érdekes vagy." end
  if mentioned(spiders_topic) then return "-- Pókok. Nyolc láb, és egy falat sincs rajtuk. Ez tetszik." end
  if mentioned(trolls_topic) then return "-- Trollok közt jártál, és nem főttél meg? Rágós lehetsz." end
  if mentioned(goblins_topic) or mentioned(wargs_topic) then
    return "-- Azoktól megszöktél? Akkor tudsz futni. Ennek örülök."
  end
  if mentioned(bear_topic) or mentioned(beorn) then
    return "-- Medve. Innen a méz a leheleteden. Ezzel sem jutottam közelebb."
  end
  if mentioned(gandalf) then return "-- Egy varázsló! És hol van most? Ugye. Mindig így csinálják." end
  if mentioned(the_ring) or mentioned(gollam) then
    return "-- Erről halkabban beszélj -- mondja Smaug, és maga sem tudja, miért."
  end
  if mentioned(elves_topic) or mentioned(forest_topic) then
    return "-- Az erdő felől? Ott mindenki eltéved. Most én is."
  end
  if mentioned(home_topic) or mentioned(food_topic) then
    return "-- Kamra és karosszék. Ilyen olcsó hőssel még nem volt dolgom."
  end
  if mentioned(gold_topic) or mentioned(arkenstone) then
    return "-- Az enyémből? És aki ígérte, az osztozni is fog, ha egyszer a kezében lesz? Nézd majd meg a szemét."
  end
end

---@return boolean
local function show_belly()
  stop_timer("smaug_waits")
  say(
    "-- A hasam? -- Smaug a hátára hengeredik. -- Nézd meg, és szégyelld magad! -- A hasába az évek alatt "
      .. "belenyomódott a fél kincstár, gyémánt gyémánt mellett. Csak a bal mellső lába tövében maradt egy tenyérnyi "
      .. "csupasz folt.\nEleget láttál. Ezt meg kellene üzenni valakinek, akinek íja van."
  )
  win_duel()
  return true
end

---@return boolean
function praise_smaug()
  if round == VANITY then
    say("-- Folytasd -- mondja Smaug, és a pikkelyein végigfut a fény. -- Nem, ne folytasd, tudom.")
    return next_round()
  end
  if round == BELLY then
    return refuse("-- Tudom -- mondja Smaug, és nem mozdul. Amit dicsérnek, azt nem kell bizonygatnia.")
  end
  if was_flattered then return refuse("-- Ezt már hallottam. A kérdésemre felelj.") end
  was_flattered, patience = true, patience + 1
  return handled("-- Jól nevelt huzat -- dorombolja Smaug, és a parázs halványul a torkában. -- De kérdeztem valamit.")
end

---@return boolean
function doubt_belly()
  if round == BELLY then return show_belly() end
  say(
    "-- Miért érdekel az téged? -- Smaug szeme résnyire szűkül, és még jobban belefúrja magát az aranyba. Ehhez jobb "
      .. "kedvében kellene lennie."
  )
  try_patience(1)
  return false
end

---@return boolean
function insult_smaug()
  if round == BELLY then return refuse("-- Ez csak szitok -- mondja Smaug. -- Mutass rá, hol a hiba, ha tudsz.") end
  say("-- Ezt már mondták -- feleli Smaug. -- Finomak voltak.")
  try_patience(2)
  return false
end

---@param text string
---@return boolean
function bore_smaug(text)
  say(text)
  if try_patience(1) then ask_again() end
  return true
end

---@return boolean
function demand_words()
  return refuse("Smaug vár. A szavakat most senki sem adja a szádba: mondd ki, amit mondani akarsz.")
end

---@return boolean
local function answer_question()
  local words, reply = typed_text(), relish()
  local is_curt = speech() == "yes" or speech() == "no"
  if words and words == last_words then return bore_smaug("-- Ezt egyszer már elsütötted -- mondja Smaug.") end
  last_words = words
  if round == NAME then riddling_title = words end
  if reply then
    say(reply)
    patience = math.min(patience + 1, FULL_PATIENCE + 1)
  elseif is_curt then
    say("-- {cycle|Ez nem talány, ez csak kevés|Ennél a pónik is többet mondtak|Szűkszavú vacsora} -- mondja Smaug.")
    if not try_patience(1) then return true end
  elseif words then
    say(
      "Smaug lassan elismétli: „{1:text}”. -- {cycle|Ezen elrágódom. Rajtad ráérek azután is.|Egy szavát sem hiszem, "
        .. "de "
        .. "szépen van mondva.|Ebből sem lettem okosabb. Ügyes.}", words
    )
  else
    say("Smaug végighallgat, és a szeme egy pillanatra keresztbe áll. -- Ezen elrágódom.")
  end
  -- One riddle out of thin air pleases him. After that he wants something that has really happened.
  if was_vague and not reply and not is_curt then
    say("-- De ez már megint csak köd. Olyat mondj, ami meg is esett veled!")
    if not try_patience(1) then return true end
  end
  was_vague = not reply
  return next_round()
end

---@return boolean
local function only_promises_words()
  local words = typed_text()
  return words == "egy talányt" or words == "talányt" or words == "talány" or words == "egy bókot" or words == "bókot"
end

verb("ask_for_belly", function(actor)
  if duel_is_on() and location(actor) == smaug_lair then return doubt_belly() end
  return refuse("Erre itt senki sem kíváncsi.")
end)

on_await(smaug_lair, function() return duel_is_on() end)

on_hear(smaug_lair, function(_, listener)
  local kind = speech()
  if not duel_is_on() or not listener and is_asking() then return end
  if only_promises_words() then return demand_words() end
  if names_bilbo() and not has_bitten_tongue then
    has_bitten_tongue = true
    return refuse("Idejében a nyelvedbe harapsz. Aki egy sárkánynak megmondja, kicsoda, az többé nem bújhat el előle.")
  end
  if let_slip() then return round > WAGES or is_asking() or next_round() end
  if mentioned(smaug_chest) or mentioned(bare_patch) then
    if round == VANITY and kind == "compliment" then return praise_smaug() end
    if round >= VANITY or is_asking() then return doubt_belly() end
  end
  if kind == "abuse" then return insult_smaug() end
  if kind == "compliment" then return praise_smaug() end
  if is_asking() and round < BELLY or COURTESIES[kind] then return end
  if round <= WAGES then return answer_question() end
  if round == BELLY then
    return refuse("-- Hol? -- kérdi Smaug. -- A hátamat látod, a szárnyamat látod. Mit nem látsz?")
  end
  if kind == "yes" or kind == "no" then return bore_smaug("-- Ez nem válasz. Jelzőket kérek.") end
  -- He takes whatever is not abuse for praise.
  return praise_smaug()
end)

timer("smaug_waits", function()
  if not duel_is_on() or location(bilbo) ~= smaug_lair then return end
  set_actor(bilbo)
  if not was_prodded or round > WAGES then
    say(
      "{cycle|Smaug orra közelebb csúszik az aranyon. -- Ha nem mondod meg, kiszagolom.|-- Ráérek -- mondja Smaug, és "
        .. "nagyot szippant.|Smaug egy koronával piszkálja a fogát, és vár.|Smaug egy karmával sorba rakja az érméket, "
        .. "és közben fülel.|-- Hallom a szívedet -- mondja Smaug. -- Gyorsabb, mint a nyelved.|Smaug ásít. A torka "
        .. "mélyén látszik, mire számíthatsz.}"
    )
    was_prodded = true
    return start_timer("smaug_waits", SECONDS_OF_SILENCE)
  end
  say("{cycle|Túl sokáig hallgatsz. Smaug mélyen beszívja a levegőt, és a fejedben mintha lapozna valaki.|Megint "
    .. "hallgatsz, Smaug pedig megint szippant. Amit nem mondasz ki, azt kiszagolja.|A csend túl hosszúra nyúlik. "
    .. "Smaug orrlyuka kitágul, és egy újabb titok átkerül hozzá.}")
  give_away(round)
  next_round()
end)

-- The tunnel carries a voice down to him.
before("sing", tunnel_mouth, function(actor)
  if not duel_is_on() or actor == bilbo then return end
  if actor ~= bofur then return refuse("Az alagút elnyeli a hangot. El kellene találni azt az egyet, amelyre zeng.") end
  if was_distracted then return refuse("Ugyanaz a tréfa kétszer nem fog egy sárkányon.") end
  was_distracted, patience = true, FULL_PATIENCE + 2
  tell(
    "{actor} {megkeres:def} az alagút hangját, és {beledúdol}. A Hegy túlsó végén zendül meg, mintha a főkapunál "
      .. "jönne egy sereg."
  )
  if location(bilbo) == smaug_lair then
    tell_to(
      bilbo, "A főkapu felől ének zúg. Smaug odakapja a fejét, és mire visszafordul, elfelejti, hogy mérges volt rád."
    )
  end
  return true
end)

before("blow", tunnel_mouth, function(actor, thing)
  if thing and contains(actor, thing) then return end
  if duel_is_on() and actor ~= bilbo then return perform("sing") end
  return refuse("Az alagút halkan búgni kezd, mint egy üres kancsó. Egy jó torok többet kihozna belőle.")
end)

function hint_in_duel()
  if location(bilbo) ~= smaug_lair then
    give_hint(
      "Smaughoz csak láthatatlanul szabad bemenni.",
      "Amíg Bilbó lent van, a törpöknek is van dolguk: Dori behozhatja a zsákokat, Kili őrt állhat a sziklán.",
      "Írd be sorban: húzd fel a gyűrűt; menj a kincsesterembe."
    )
    hint_holds(bilbo, the_ring)
  elseif round <= WAGES then
    give_hint(
      "Felelj a saját szavaiddal, de úgy, hogy semmit se tudjon meg.",
      "A nevedről, a törpökről, Tóvárosról, a hordókról és az ajtóról hallgass. Az út többi kalandja jó talány.",
      round == NAME and "Például: a pókok réme vagyok." or round == WHENCE and "Például: sasok hoztak."
        or round == COMPANY and "Például: csak az árnyékom." or "Például: egy jó vacsorát."
    )
  elseif round == VANITY then
    give_hint("A sárkány hiú.", "Mondj neki valami szépet.", "Például: gyönyörű vagy.")
  else
    give_hint(
      "Amit dicsérnek, azt nem kell megmutatnia.", "Kételkedj abban, amin fekszik.", "Például: azt beszélik, hogy "
        .. "puha a hasad."
    )
  end
  hint_as(bilbo)
end
