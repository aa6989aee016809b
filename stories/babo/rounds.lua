-- Rounds through several rooms, and calling in those who have stayed behind.

---Take someone to the next room of his round. Each text is told where it happens, with the other room as {1}.
---@param walker Thing
---@param round Room[]
---@param leaving string
---@param arriving string
---@return Room
function walk_round(walker, round, leaving, arriving)
  local from, to = location(walker), round[next_stop(walker, #round) + 1]
  if from == to then return to end
  if from then tell_in(from, leaving, to) end
  move(walker, to)
  tell_in(to, arriving, from)
  return to
end

---Take someone who paces about to a room next door, in words that do not come again for ten minutes.
---@param walker Thing
---@param room Room
function stroll(walker, room)
  local from = location(walker)
  if from == room then return end
  tell_in(
    from,
    "{1} {cycle|továbbmegy|elballag|elindul|elsiet|odébbáll|elkanyarodik|eltűnik} {2} felé.",
    walker,
    room
  )
  move(walker, room)
  tell_in(
    room,
    "{cycle|Léptek|Árnyék vetül a falra|Köhintés|Nesz|Valami megzörren|Huzat támad|Dünnyögés} {2} felől: {1} jön.",
    walker,
    from
  )
end

---Bring whoever is elsewhere to a room, and say so.
---@param room Room
---@param text string how they come
function round_up(room, text)
  local is_told = false
  for hero in heroes() do
    if location(hero) ~= room then
      if not is_told then tell_all(text) end
      is_told = true
      transport(hero, room)
    end
  end
end

---Whether a hero is doing this at the player's word, and not out of habit.
---@param actor Thing
---@return boolean
function is_bidden(actor) return commander() ~= nil or is_watched(actor) end
