-- Pleas, refusals and complaints, which are no questions and still want an answer of their own.

---@return boolean|nil
local function answer_plea()
  if is_ready(berci) then return fact(berci, "-- Mind ezt mondja. Aztán mégis finom") end
  if is_ready(great_goblin) then
    return fact(great_goblin, "-- Kegyelem? Azt a szót itt nem ismerjük. Mondj jobbat!")
  end
end

---@param actor Thing
---@param listener Handle|nil
---@param companion Thing|nil who answers for the company
---@return boolean|nil
function answer_remark(actor, listener, companion)
  local kind = speech()
  if kind == "alarm" and answer_plea() then return true end
  if kind == "request" and is_ready(lake_guard) then return lake_guard_answers(lake_guard) end
  local who = listener and is_of_company(listener) and listener or not is_listener_named and companion
  if not who or not is_ready(who) or who == thorin and thorin_is_sick() then return nil end
  if chapter == 1 and actor == bilbo and kind == "no" and speech_has("? kaland-, menni, elmenni, megyek, veletek") then
    return fact(who, "-- Most még így gondolod. Vacsora után megkérdezzük újra")
  end
  if chapter == 9 and actor == bilbo and speech_has("? én vagyok, bilbó vagyok, itt vagyok") then
    return fact(who, "-- Bilbó! Hát élsz! Csak halkan, és keress nekünk egy kiutat")
  end
  if kind ~= "statement" then return nil end
  if speech_has(ASKS.hunger) then return tell_of_food(who) end
  if speech_has("? fáradt-, elfáradt-, álmos-, fázom, fázunk, nem bírom") then
    return fact(who, "-- Tarts ki még egy kicsit. Ha ezen túl vagyunk, pihenünk, és meg is szárítkozunk")
  end
  if speech_has("? félek, félünk, megijedtem") then return fact(who, "-- Az nem szégyen. Maradj a közelemben") end
  if speech_has("? eltévedtem, eltévedtünk") then return give_aim(who) end
end

---The library takes these for talk.
local ASKED_NOT_ORDERED = { where = true, examine = true, greet = true, thank = true, give = true }

-- Gandalf says why he takes no orders, and an order to let the company pass is taken as asking for it.
on_order(function(actor)
  if actor == gandalf and not ASKED_NOT_ORDERED[action()] then
    return refuse("-- Ezt nem teszem meg helyettetek -- dörmögi Gandalf. -- Tanácsot adok, ha kérdeztek.")
  end
  if action() ~= "let_in" or actor ~= lake_guard and actor ~= rhyming_elf and actor ~= great_goblin then return end
  act(commander(), "talk", actor)
  return false
end)
