-- What each does for his own sake, through the ordinary verbs. These deeds move nothing and use nothing up, so a hero
-- who has a page or a post does them too.

local TURNS = 15

---Whose turn it was last. Only the first is drawn by chance, so that everyone has his.
local turn = nil

---Whether he is up and about there, and not the one whom the player is.
---@param who Thing
---@param room Room
---@return boolean
local function is_about(who, room)
  if holder(who) ~= room or who == page_owner() or goal(who) then return false end
  return not is(who, "asleep") and not is(who, "hidden") and not is_invisible(who)
end

---@param room Room
---@param doer Thing
---@param text string
---@param deed string
---@param other? Thing whom or what he does it to
---@return boolean
local function try(room, doer, text, deed, other)
  if not is_about(doer, room) or other and is_character(other) and holder(other) ~= room then return false end
  return act_unasked(doer, text, deed, other)
end

---@param room Room
---@return boolean
local function show_map(room)
  if bearer(thror_map) ~= thorin or thorin_is_sick() or not is_about(balin, room) then return false end
  local text = "-- Ennyi van még hátra -- {mond:def} {actor}, és két ujjal {mutat:def}. Térképen nem sok."
  return is_about(thorin, room) and act_unasked(thorin, text, "show", thror_map, balin)
end

---@param room Room
---@return boolean
local function take_turn(room)
  if turn == 1 then
    return show_map(room)
  elseif turn == 2 then
    return try(
      room, balin, "-- Tizennégyen indultunk, fiam -- {mond:def} {actor}. -- Szeretem ezt a számot.", "warn", kili
    )
  elseif turn == 3 then
    return try(room, dwalin, "-- Látlak -- {mond:def} {actor}.", "watch", nori)
  elseif turn == 4 then
    return try(room, fili, "-- Egy trónörökösnek ezt is gyakorolnia kell -- {magyaráz:def} {actor}.", "boast")
  elseif turn == 5 then
    return try(room, kili, "-- Látta valaki? -- {kérd:def} {actor}. -- Senki? Akkor még egyszer?", "tumble")
  elseif turn == 6 then
    return try(room, dori, "-- Még nem csinált semmit -- {mond:def} {actor}. -- De fog.", "scold", nori)
  elseif turn == 7 then
    return try(room, nori, "-- Csak a csomóit nézem -- {mond:def} {actor}. -- Az erszényén.", "watch", gloin)
  elseif turn == 8 then
    return try(room, ori, "-- Azt hittem, írás -- {motyog:def} {actor}. -- Csak csigaút. Azért lemásolom.", "crouch")
  elseif turn == 9 then
    return try(
      room, oin, "-- A szalonnától óvakodj! -- {kiabál:def} {actor}. -- Meg attól, amit mellé eszel!", "warn", bombur
    )
  elseif turn == 10 then
    return try(room, gloin, "-- Ennyi pénzért otthon is fázhatnék -- {morog:def} {actor}.", "grumble")
  elseif turn == 11 then
    return try(room, bifur, "-- Ébren van -- {dörmög:def} {actor} elégedetten.", "knock", the_ground)
  elseif turn == 12 then
    return try(room, bofur, "-- Eleje már volt -- {mond:def} {actor}. -- A végét keresem.", "hum")
  elseif turn == 13 then
    return try(room, bombur, "-- Két étkezés között ez a leghosszabb rész -- {szuszog:def} {actor}.", "rest")
  elseif turn == 14 then
    return try(room, bilbo, "-- Sosem lehet tudni, ki jön szembe -- {mond:def} {actor}.", "groom")
  end
  return try(room, gandalf, "-- Ti csak törjétek a fejeteket -- mondja Gandalf. -- Én ráérek.", "smoke_pipe")
end

---Have the next of the fifteen who is there do what he is given to.
---@param room Room
---@return boolean # whether anyone has
function act_on_want(room)
  if not is_safe_for_pastimes(room) then return false end
  for _ = 1, TURNS do
    turn = (turn or random(TURNS)) % TURNS + 1
    if take_turn(room) then return true end
  end
  return false
end
