-- The storm on the pass; then the drums that close in, the rearguard that holds them off, and the archers' watches.

goblins_caught_up = false

local stoker = nil
local is_tunnel_choked = false

local CHANGING = 2
local OVERTAKEN = 20

---@return boolean
function archers_are_changing() return archers_gallery.stop == CHANGING end

local function change_archers()
  local stop = next_stop(archers_gallery, 3)
  if stop == CHANGING then
    tell_all(
      "{cycle|Gong szól. A lőrések mögül elcsoszognak az íjászok: őrségváltás.|Megint a gong. Az íjászok otthagyják a "
        .. "helyüket.|Gong, csoszogás. A lőrések kiürülnek.|Kondul a gong, és a lőrések mögött egyszerre teszik le az "
        .. "íjat.|Gong. Az őrség egymást taposva indul vacsorázni.|Újabb gongszó: a lőréseknél most nincs senki.}"
    )
  elseif stop == 0 then
    tell_all(
      "{cycle|Megjön az új őrség, és felajzza az íját.|A lőrésekben megint pendül a húr.|A váltás elfoglalja a "
        .. "lőréseket.|Csizmák, ásítás, tegezzörgés: itt az új őrség.|A lőrések megint megtelnek szuszogással.|Az új "
        .. "íjászok a helyükön vannak, és pihentek.}"
    )
    if is(lantern, "lit") and location(lantern) == archers_gallery then
      unset(lantern, "lit")
      tell_in(archers_gallery, "Az első nyíl kilövi a lámpás lángját. A többi már csak a sötétet találja el.")
    end
  end
end

local function overtake()
  goblin_pursuers.pressure, stoker = nil, nil
  tell_all(
    "{if goblins_caught_up|A koboldok másodszor is a nyakatokon vannak, és már hálót is hoztak.|A koboldok beérnek "
      .. "benneteket. Sötét, büdös tülekedés következik: Ori elveszti a krónika első füzetét, "
      .. "Dwalin a fél fülét.} Gandalf botja villan, a hullám visszacsap. Mindenkit a tárnába sodort, "
      .. "és a dobok odébb újra gyülekeznek."
  )
  goblins_caught_up = true
  assemble(goblin_tunnel, true)
  move(gandalf, goblin_tunnel)
  balance_portcullis()
  show_surroundings()
end

local function close_in()
  if stoker and location(stoker) == goblin_forge then
    tell_in(
      goblin_forge, "{first|A füst vastagon hömpölyög ki a tárnába. Odakint fuldokolva szitkozódnak.|Egy kobold vakon "
        .. "betántorog, nekimegy az üllőnek, és kitántorog.|Fogy a szén, de jönnek a bilincsek nyelei.|}"
    )
    return tell_in(portcullis_gate, "{first|A dobok helyett köhögés hallik a tárna felől.|}")
  end
  local nearness = press(goblin_pursuers, 1)
  if nearness == 4 then
    tell_all("{cycle|A dobok egy kanyarral közelebb szólnak. Valakinek hátul is volna dolga.|A dobok megint "
      .. "közelednek. Hátul továbbra sincs senki.}")
  elseif nearness == 11 then
    tell_all("{cycle|A dobszó mellett már a talpak csattogása is hallik.|Már a koboldok lihegését is hallani a dobszó "
      .. "alatt.}")
  elseif nearness == 17 then
    tell_all("{cycle|A tárna nyugati végén fáklyafény ugrál a falon. Mindjárt itt vannak!|Nyugatról fáklyák fénye nyal "
      .. "be a tárnába. Ez már az utolsó kanyar!}")
  elseif nearness == OVERTAKEN then
    overtake()
  end
end

BEATS[4] = function()
  if not scene_played("goblin_capture") then
    tell_in(
      giants_ledge, "{first|Egy szikla átsüvít a völgy fölött. A túloldali óriás elkapja, "
        .. "és tapsol magának.|Az óriások térfelet cserélnek. A párkány beleremeg.|Mellédobás. "
        .. "Valahol lent megszűnik egy erdő.|}"
    )
  elseif location(great_goblin) then
    sit_in_court()
  elseif gate_holds_company() then
    change_archers()
    close_in()
  end
end

local STOKING = action_set(
  DEEDS.shoving, "light", "make_fire", "blow", "heat", "use", "stir", "operate", "press", "poke"
)

before(goblin_forge, function(actor, thing)
  if location(actor) ~= goblin_forge then return end
  if not STOKING[action()] or thing and not is(thing, "scenery") or not gate_holds_company() then return end
  if actor ~= gloin then
    return refuse("A parázs felizzik, pöffent egy kis füstöt, és visszaalszik. Ennél több is telne tőle.")
  end
  stoker = actor
  set_leader(actor, nil)
  tell(
    "{actor} vizes bőrt {vet} a parázsra, és {nekifekszik} a fújtatónak. Sűrű, sárga füst dől a tárnába, nyugat felé. "
      .. "Amíg valaki táplálja, ezen kobold át nem jön."
  )
  return true
end)

local UNDERMINING = action_set(DEEDS.shoving, "dig", "smash", "block", "kick")

before(goblin_tunnel, function(actor, thing)
  if location(actor) ~= goblin_tunnel then return end
  if not UNDERMINING[action()] or thing and not is_room(thing) and not is(thing, "scenery") then return end
  if is_tunnel_choked then return refuse("Ami még áll, az a ti fejetek fölött áll.") end
  if actor ~= bifur then
    return refuse("-- Ne azt! -- szól Gandalf. -- Itt az egyik gerenda őket temeti be, a többi minket.")
  end
  is_tunnel_choked = true
  goblin_pursuers.pressure = nil
  tell_all(
    "Bifur végigsimít az ácsolaton, és kikapar alóla egy marék földet. Nyugaton leül a mennyezet. "
      .. "A dobok elölről kezdhetik, kerülővel."
  )
  return true
end)

before(goblin_tunnel, function(actor)
  if location(actor) ~= goblin_tunnel then return end
  if action() == "hurry" then return refuse("Futni futnátok, de merre? Keletre a folyosó visz, északra a műhely.") end
end)
