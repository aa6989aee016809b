-- Bilbó alone with Gollam: the game of riddles.

on_map("gollam")

local riddle = 0 -- the one being asked; past the last, it is Bilbó's turn
local GUESSING = { statement = true, question = true }

local RIDDLES = {
  {
    answer = echo_topic,
    verse = "„Kőben lakik, sose láttad,\nkölcsönveszi a te szádat.\n"
      .. "Nem ő kezdi, ő csak várja,\nde a vitát ő lezárja.”",
    praise = "-- Tudja, tudja. Hallotta, ahogy jött -- fintorog Gollam. -- Könnyű volt. Most egy lassút:",
    nudge = "Gollam csak azt ismeri, ami idelent van. Ez nem látszik, csak hallik.",
    pointer = "A kongó teremben találkoztál vele. Kiálts ott egyet!",
    solution = "Írd be: visszhang.",
  },
  {
    answer = dripstone_topic,
    verse = "„Lefelé nő, mint a répa,\nszáz évben egy ujjnyit néha.\n"
      .. "Csöpög orra, mégse fázik,\nalatta meg nő egy másik.”",
    praise = "-- Az, az. Mi láttuk kicsi korában -- mondja Gollam. -- Most egy ropogósat:",
    nudge = "Ez nem él, mégis nő, és idelent terem.",
    pointer = "Nézz fel a kongó teremtől északra.",
    solution = "Írd be: cseppkő.",
  },
  {
    answer = bat_topic,
    verse = "„Bőrből van a köpönyege,\na füle a két jó szeme.\n"
      .. "Mennyezeten van az ágya,\ntolla nincsen, csak a szárnya.”",
    praise = "Gollam nyel egyet, és kiteszi az egyik lábát a csónakból. -- Okos falat. Ezt mondja meg:",
    nudge = "Ez állat, és a hegy gyomrában lakik.",
    pointer = "A cseppkövek között alszik.",
    solution = "Írd be: denevér.",
  },
  {
    answer = shadow_topic,
    verse = "„Fényből él, és mégis sötét,\nsarkadba ereszti tövét.\n"
      .. "Falra kúszik, nincsen súlya,\nminden lámpa szüli újra.”",
    praise = "-- Nekünk is volt egy. Elhagytuk -- suttogja Gollam. Már a parton guggol. -- Az utolsó, az éhes:",
    nudge = "Ezt te hoztad ide, a tőröd fényével együtt.",
    pointer = "Itt van veled a parton. Nézz körül!",
    solution = "Írd be: árnyék.",
  },
  {
    answer = rust_topic,
    verse = "„Vörös jószág, vízen hízik,\nkard és lakat neki ízlik.\n"
      .. "Nem csámcsog, és nem is harap,\nsisakból is csak por marad.”",
    praise = "Gollam sokáig hallgat. -- Most ő kérdez. Egyet. És ha tudjuk, akkor vacsora.\n"
      .. "Egyetlen találós kérdés sem jut eszedbe. A kezed zavarában a zsebed körül matat.",
    nudge = "Ez nem állat, csak úgy eszik. A vasat szereti.",
    pointer = "Nézz be a déli zugba.",
    solution = "Írd be: rozsda.",
  },
}

---@return boolean
function riddle_is_open() return RIDDLES[riddle] ~= nil end

CHAPTERS[5] = {
  title = "Kérdések a sötétben",
  start = function()
    assemble(eastern_slope, true)
    for hero in heroes() do
      set_leader(hero, hero ~= bilbo and hero ~= thorin and thorin or nil)
    end
    move(gandalf, eastern_slope)
    set_leader(gandalf, thorin)
    unset(lantern, "lit")
    if bearer(lantern) == bilbo then
      tell_to(bilbo, "Zuhanás közben kiszaladt a kezedből a lámpás, és odafönt maradt.")
    end
    if bearer(lantern) ~= dori then tell_to(thorin, "Dori a lámpást szorongatja: futtában kapta fel.") end
    if bearer(sting) ~= bilbo then
      tell_to(bilbo, "Valami megcsörren melletted: a tőröd is leesett a kavarodásban. Az övedbe dugod.")
    end
    hand_to(lantern, dori)
    hand_to(sting, bilbo)
    restart_beat()
    place_hero(bilbo, shaft_bottom)
    tell_to(
      bilbo,
      "Arra ébredsz, hogy nyitva a szemed, és ez semmit sem számít. "
        .. "Négykézlábra állsz a hideg földön. Már csak a két kezedre számíthatsz."
    )
    for hero in heroes() do
      if hero ~= bilbo then
        tell_to(
          hero,
          "Kijutottatok! Gandalf kétszer is megszámol benneteket, aztán Dorira néz. -- Hol a babó? "
            .. "Kell itt lennie egy másik kapunak. Keressétek meg!"
        )
      end
    end
    deal_pages(thorin, balin, bombur)
  end,
  notice = notice_about_the_back_gate,
  is_hushed = function(room) return room == back_gate_outside or room == location(bilbo) end,
  memoir = function()
    if dwarves_were_hunted then
      return "Amíg én találós kérdéseken törtem a fejem, a többiek egy borzlyukban éjszakáztak."
    end
    return "Gollamot nem bántottam, és még napnyugta előtt kijutottam. Hat gombom bánta."
  end,
  hint = function()
    if not holder(the_ring) then
      give_hint("Bilbó nem lát semmit, de keze van.", "Tapogasd végig a földet.", "Bilbóval írd be: tapogatózz.")
      hint_as(bilbo)
    elseif riddle == 0 then
      give_hint("Nézz meg mindent útközben: még jól jöhet.", "A tó keletre van.", "A kongó teremben írd be: kelet.")
      hint_as(bilbo, echo_vault)
    elseif RIDDLES[riddle] then
      give_hint(RIDDLES[riddle].nudge, RIDDLES[riddle].pointer, RIDDLES[riddle].solution)
      hint_as(bilbo, black_lake_shore)
    elseif not scene_played("last_question") then
      give_hint("Most Bilbó kérdez.", "Olyat kérdezz, amit csak te tudhatsz.", "A tóparton írd be: mi van a zsebemben?")
      hint_as(bilbo, black_lake_shore)
    else
      back_gate_hint()
    end
  end,
}

on_enter(black_lake_shore, function()
  if riddle == 0 then
    riddle = 1
    show_picture(picture("gollam"))
    say(
      "Két sápadt fény siklik feléd a vízen. -- Mi ez, kincsecském? Nem hal, nem kobold. Puha. De szúr is, a kis "
        .. "szemtelen. Akkor játsszunk vele! Ötöt kérdezünk. Ha tudja, kivezetjük. "
        .. "Ha nem tudja… sétálhat, gondolkodhat. Csak ne előttünk, mert attól megéhezünk.\n"
        .. "(Elég beírni a megfejtést, egyetlen szót.)"
    )
  end
  if RIDDLES[riddle] then say(RIDDLES[riddle].verse) end
end)

scene("last_question", "Az utolsó kérdés", function()
  show_picture(picture("gollam"))
  tell_to(
    bilbo,
    "Hangosan eltűnődsz, mi a csudát is tettél az előbb a zsebedbe. Gollam azt hiszi, ez a kérdés.\n"
      .. "-- Szálka! Nem? Morzsa! Nem? Lyuk! -- Mindháromszor a fejedet rázod.\n"
      .. "-- Nyert -- mondja nagyon halkan. -- Kivezetjük, hogyne. Csak elhozunk valamit a szigetről.\n"
      .. "Csobbanás, kotorászás. Aztán olyan sikoly, hogy lehullanak a denevérek. -- Nincs meg! "
      .. "A karikánk, amiben nem látnak! A zsebe… a zsebe!\nA csónak visszafelé repül. A két szem most zölden ég."
  )
  curtain()
  award(1)
  recover_ring_at_lake()
  safe_point()
end)

local WRONG = {
  "-- Nem az, nem az! -- örvendezik Gollam. -- De mondjon még, attól porhanyósabb lesz.",
  "Gollam megnyalja a szája szélét. -- Rossz. Nézzen csak körül nálunk, minden itt lakik.",
}

---@param word Handle|nil
---@return boolean|nil
local function guess(_, word)
  local asked = RIDDLES[riddle]
  if scene_played("last_question") then return end
  if not asked then
    play_scene("last_question")
    return true
  end
  if word == gollam_riddle then return handled(asked.verse) end
  if word ~= asked.answer then
    say(WRONG[random(2)])
    whet_appetite()
    return false
  end
  award(2)
  gollam.pressure = nil
  say(asked.praise)
  riddle = riddle + 1
  if RIDDLES[riddle] then say(RIDDLES[riddle].verse) end
  return true
end

on_await(black_lake_shore, function() return not scene_played("last_question") end)

on_order(gollam, function()
  if riddle_is_open() then
    return refuse("-- Előbb a játék, kincsecském -- sziszegi Gollam. -- Aztán a kijárat. Vagy a vacsora.")
  end
end)

on_hear(black_lake_shore, function(actor, _, topic)
  local asked = RIDDLES[riddle]
  if asked and mentioned(asked.answer) then return guess(actor, asked.answer) end
  if asked and (speech() == "no" or speech() == "advice") then
    return handled(
      "-- Nem tudja? -- Gollam közelebb evez. -- Járkáljon csak, nézelődjön. Mi csak olyat kérdezünk, ami itt lakik."
    )
  end
  if GUESSING[speech()] or not asked and is_asking() then return guess(actor, topic) end
end)

before(black_lake_shore, function(actor, thing, target)
  if location(actor) ~= black_lake_shore then return end
  local deed = action()
  if scene_played("last_question") then return end
  if deed == "answer" then return guess(actor, thing) end
  if deed == "attack" then return refuse("Gollam egy csobbanással kitér. És ki vezetne ki, ha eltalálnád?") end
  if thing == gollam and has_reply(gollam, target) then return end
  if deed == "talk" or deed == "greet" or deed == "listen" or thing == gollam_riddle or target == gollam_riddle then
    return guess(actor, gollam_riddle)
  end
  if not RIDDLES[riddle] and (deed == "ask" or thing == waistcoat_pocket or thing == the_ring) then
    return guess(actor, thing)
  end
end)

before(waistcoat_pocket, function()
  if riddle_is_open() then
    return refuse("-- Mit kotorászik? -- sziszegi Gollam. -- Most mi kérdezünk. Ő majd a végén, ha még megvan.")
  end
end)
