-- The lame fawn in the herb garden.

-- Óin knows which one to pick.
before("take", herb_garden, function(actor, thing)
  if actor == oin and is(thing, "scenery") and holder(plantain_leaf) == herb_garden then
    return perform("take", plantain_leaf)
  end
end)

local DRESSING = action_set("heal", "rescue", "give", "put_on", "use", "tie", "rub")

before(lame_fawn, function(actor)
  if not DRESSING[action()] then return end
  if actor ~= oin and not contains(actor, plantain_leaf) then
    return refuse("Melyik fűvel? Száz nő itt, és a szebbje mind másra való.")
  end
  move(plantain_leaf, nil)
  move(lame_fawn, nil)
  tell("{actor} útifüvet {köt} a sebre. A gida próbát lép, aztán négy lábon ugrik át a zsályán. Tényleg útifű kellett.")
  award(2)
  return true
end)
