-- Years later: a last pipe.

scene("last_pipe", "Az utolsó pipa", function()
  show_picture(picture("home"))
  play_tune(tune("d4:2 f#4 g4 a4:2 g4 f#4 e4:2 c#4 e4 d4:4"))
  tell_all(
    "Körbejár a dohány. Balin dúdolni kezdi a régi dalt, de más szavakkal, és Bilbó azon kapja magát, hogy tudja őket:"
  )
  tell_all(
    "„Van egy hegyünk, van egy házunk,\nvan, akire már nem várunk.\nElment a láng, jött a harmat,\n"
      .. "Suhatagban alma sarjad.\nElfogyott az út, áll a láb,\nitthon vagyunk. Nincs tovább.”"
  )
  tell_all(
    "Három füstkarika száll a mennyezet felé. A legkisebb megtalálja a nyitott ablakot, tétovázik egy kicsit a kert "
      .. "fölött, aztán elindul keletnek."
  )
end)

-- The years pass on the threshold, so that the room is seen as it is after them.
before("go", bare_hall, function()
  if direction() ~= "west" then return end
  is_years_later = true
  restart_idling()
  move(bilbo, last_fireside)
  place_hero(balin, last_fireside)
  move(gandalf, last_fireside)
  move(sting, last_fireside)
  set(sting, "scenery")
  unset(the_ring, "worn")
  tell_all(
    "Mire minden visszakerül a helyére, elmúlik hét év. Egy őszi estén kopognak: Gandalf az, és Balin, új csuklyában. "
      .. "Elmondják, hogy a Hegyben megint szólnak az üllők, és Bombur már csak két széken fér el. Aztán elfogynak a "
      .. "hírek, és ez a legjobb része az estének. Ideje rágyújtani."
  )
  show_surroundings()
  return true
end)

before("put_on", last_fireside, function(_, thing)
  if thing == sting then return refuse("Már ott lóg, a kandalló fölött. Jó helyen van.") end
end)

before("go", last_fireside, function() return refuse("Voltál már eleget úton.") end)

---@return boolean
local function last_pipe()
  read_from_book()
  play_scene("last_pipe")
  award(2)
  the_end()
  return true
end

verb("smoke_pipe", function(actor)
  if location(actor) == last_fireside then return last_pipe() end
  if actor == gandalf then return tell("{actor} {rágyújt}, és nagyot {szív} a pipájából.") end
  return refuse("Most nincs itt a pipázás ideje.")
end)

local SHARING = action_set("light", "give", "use", "fill", "blow")

before(evening_pipe, function()
  if SHARING[action()] then return last_pipe() end
end)

-- Any pipe will do, such as the one that Gandalf has had since the first day.
before("light", last_fireside, function(_, thing)
  if thing == long_pipe or thing == clay_pipe then return last_pipe() end
end)
