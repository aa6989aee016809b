-- The trolls' gold is dug up.

on_enter(stone_troll_glade, function(actor)
  if actor ~= bilbo or gold_is_dug then return end
  -- One who is walking home would pass the gold before he could read of it.
  if goal(actor) and came_from(actor) == homeward_road then stop_orders(actor) end
  say(
    troll_gold_buried and "-- Bifur ide ásta az aranyat -- mondja Balin. -- Azt üzeni, a tiéd."
      or "-- A trollok aranyát tavaly én kapartam el ide -- mondja Gandalf. -- Gondoltam, visszafelé jól jön."
  )
end)

before("dig", stone_troll_glade, function(actor)
  if gold_is_dug then return refuse("Több nincs, csak giliszta.") end
  if not contains(actor, troll_ladle) and not contains(actor, sting) then
    return refuse("Kellene valami, amivel ásni lehet.")
  end
  gold_is_dug = true
  move(dandelion_patch, nil)
  give_to(troll_gold_pot, actor)
  tell("{actor} {kifordít} a pitypang alól egy bödön aranyat, és {leporol:def}.")
  award(3)
  return true
end)
