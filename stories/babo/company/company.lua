-- What holds for the company in every chapter.

verb("scout", function(actor)
  if actor == balin then return say("{actor} {körülkémlel}, de itt nincs semmi, amit más ne látna.") end
  say("{actor} hiába {mereszt:def} a {actor?szemedet|szemét}. Ehhez Balin ért igazán.")
end)

verb("cook", function(actor)
  return refuse(actor == bombur and "Most nincs miből és nincs min főzni." or "A főzést jobb Bomburra hagyni.")
end)

verb("heal", function() return refuse("{thing:dat} nincs semmi baja.") end)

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

before("take", the_ring, function(actor)
  if bearer(the_ring) == bilbo and actor ~= bilbo then return refuse("Bilbó keze magától a zsebére szorul.") end
end)

verb("taunt", function() return refuse("Ezzel most csak fölösleges haragost szereznél.") end)
