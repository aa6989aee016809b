-- The thrush takes the news to Lake-town.

local TELLING = action_set(DEEDS.talking, "answer", "dismiss")

on_order(thrush, function()
  act(commander(), "talk", thrush)
  return false
end)

before(tunnel_mouth, function(actor, thing)
  if location(actor) ~= tunnel_mouth then return end
  if smaug_stage ~= AT_NEWS or actor ~= bilbo or not TELLING[action()] then return end
  if action() == "talk" and hand_over(thing) then return true end
  return refuse(
    "-- Csupasz folt? -- kapja fel a fejét Balin. -- Ezt Tóvárosban kellene tudniuk, még ma éjjel. De ahhoz szárny "
      .. "kell, fiam."
  )
end)

before(open_threshold, function(actor)
  if location(actor) ~= open_threshold then return end
  if smaug_stage ~= AT_NEWS or actor ~= bilbo or not TELLING[action()] then return end
  smaug_stage = AT_DOOR
  unset(the_ring, "worn")
  move(thrush, nil)
  tell(
    "{actor} {elmond:def}, mit {actor?láttál|látott}: bal oldalt, tenyérnyi. "
      .. "A rigó végighallgatja, és elnyilall dél felé."
  )
  if thrush_is_fed then tell("A csigáért cserébe kétszer olyan gyorsan.") end
  award(4)
  tell_all("A Hegy túloldalán szárnyak csattannak. -- Jön! -- kiáltja Balin. -- Be kell csukni az ajtót, de belülről!")
  if sky_is_watched() then
    tell_all("-- Még csak a főkapunál köröz! -- kiáltja Kili a szikláról. -- Szólok, ha fordul!")
  end
  if smaug_knows_door then tell_all("Smaug nem keresgél. Tudja, melyik oldalon van az ajtó.") end
  start_timer("smaug_circles", (smaug_knows_door and 45 or 150) + (sky_is_watched() and 120 or 0))
  return true
end)
