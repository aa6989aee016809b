-- What holds for the company in every chapter.

verb("scout", function(actor)
  if actor == balin then return say("{actor} {körülkémlel}, de itt nincs semmi, amit más ne látna.") end
  say("{actor} hiába {mereszt:def} a {actor?szemedet|szemét}. Ehhez gyakorlottabb szem kellene.")
end)

-- Told to look, Balin does it in his own way.
after("look", function(actor)
  if actor == balin and commander() then perform("scout") end
end)

on_hear(balin, function(actor)
  if speech() ~= "sight" then return end
  set_actor(balin)
  set_commander(actor)
  perform("scout")
  return true
end)

before("find", function(actor, thing)
  if actor == balin and is_room(thing) and not route(location(actor), thing) then return perform("scout") end
end)

before("where", gandalf, function()
  if not location(gandalf) then return handled("Gandalf elment, és szokása szerint nem mondta meg, hová.") end
end)

on_order(gandalf, function()
  local wish = action()
  if wish == "cast_spell" then
    return refuse("-- Nem vagyok vásári mutatványos -- mondja Gandalf. -- Csak ha muszáj.")
  end
  if wish == "vouch" then
    return refuse("-- Az én szavam errefelé csak ártana -- mondja Gandalf. -- Papír kell ide.")
  end
end)

on_hear(dori, function()
  if speech() == "why" and (chapter == 5 or chapter == 6) then
    return handled("-- Elkapták a bokámat! -- fakad ki Dori. -- Legközelebb gyere a saját lábadon.")
  end
end)

verb("cook", function(actor)
  return refuse(actor == bombur and "Most nincs miből és nincs min főzni." or "Ebből legföljebb odaégett víz lenne.")
end)

verb("heal", function(actor, thing)
  if not thing or not thing.is_cut then return refuse("{thing:dat} nincs semmi baja.") end
  thing.is_cut = nil
  tell("{actor} {beköt:def} a sebet. A kötés akkora, mint egy karalábé.")
  if actor == oin then tell("-- Három hét fekvés! -- {kiabál:def} {actor}. -- Legalább az ujjnak!") end
end)

-- A chapter marks a lock that is beyond Nori in the same way.
green_door.unpickable = true

-- Nori needs no key.
before("open", function(actor, thing, _, tool)
  if actor ~= nori or tool or not is(thing, "locked") or not touchable(actor, thing) then return end
  if thing.unpickable then return refuse("Ez a zár még Norin is kifog.") end
  unset(thing, "locked")
  tell("{actor} {elővesz} egy görbe szöget, és {babrál} egy kicsit. A zár kattan.")
end)

before("attack", function(actor, thing)
  if is_hero(thing) and is_hero(actor) then return refuse("Ellenség akad elég az úton, egymást kár bántani.") end
end)

-- In the dark only he who has put a thing down can find it again.
before(lantern, function(actor, thing)
  if thing == lantern and DEEDS.letting_go[action()] and action() ~= "give" and not has_light(actor) then
    return refuse("Ebben a sötétben soha többé nem kerülne elő.")
  end
end)

before("take", the_ring, function(actor)
  if bearer(the_ring) == bilbo and actor ~= bilbo then return refuse("Bilbó keze magától a zsebére szorul.") end
end)

verb("taunt", function() return refuse("Ezzel most csak fölösleges haragost szereznél.") end)

-- A companion who is asked what to do gives the hint, unless the chapter has him say something of his own.
on_hear(function(_, listener, topic)
  local kind = speech()
  local is_companion = listener and (is_hero(listener) or listener == gandalf and chapter > 1)
  if kind ~= "advice" and kind ~= "purpose" and kind ~= "how" or topic or not is_companion then return end
  tell("{1} {gondolkodik} egy sort.", listener)
  return perform("hint")
end)

-- Errands

verb("fetch", function(actor, thing)
  if can_reach(actor, thing) then return perform("take", thing) end
  actor.errand, actor.sent_from = thing, location(actor)
  return walk_to(actor, thing)
end)

on_enter(function(actor)
  if strayer then follow_from_outing(actor) end
  local wanted = actor.errand
  if not wanted then return end
  if goal(actor) == wanted then
    local is_found = can_reach(actor, wanted)
    if not is_found and location(actor) ~= last_seen(wanted) then return end
    if not is_found then say(has_light(actor) and M.gone or M.too_dark, wanted) end
    -- One who was sent comes back even with empty hands.
    set_goal(actor, (is_found and act(actor, "take", wanted) or commander()) and actor.sent_from or nil)
  end
  actor.errand, actor.sent_from = nil, nil
end)

-- A song that gets past nothing still has an audience.
after("sing", function(actor)
  if actor == bofur or not can_see(actor, bofur) or is(bofur, "asleep") or is_hushed(location(actor)) then return end
  tell_in(location(actor), "{cycle|-- Majdnem ez a dallama -- mondja Bofur biztatóan.|Bofur átveszi a második sort, és "
    .. "csendben hazavezeti.|-- Ezt ismerem -- mondja Bofur. -- Csak eddig másképp.|Bofur lehúzza a csuklyája mindkét "
    .. "fülét, de közben mosolyog.|-- A szünetek nagyon szépek voltak -- mondja Bofur.}")
end)

before("vanish", function(actor)
  if contains(actor, the_ring) then return perform("wear", the_ring) end
end)
