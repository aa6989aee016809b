-- The cup is stolen from under the sleeping dragon's tail.

---@saved 12-smaug/dragon.lua:is_cup_free
local is_cup_free = false

scene("smaug_wakes", "A sárkány felébred", function()
  show_picture(picture("smaug"))
  tell_all(
    "A serleg kézről kézre jár, és Balin szakállán végiggurul egy könny. Aztán a Hegy megrázkódik. Odalent valaki "
      .. "felébredt, végigszámolta a vagyonát, és eggyel kevesebb jött ki.\n"
      .. "-- Ki kell tudni, van-e gyenge pontja -- suttogja Thorin. "
      .. "-- De meg ne lásson, betörő, és a nevedet meg ne tudja!"
  )
end)

before("go", tunnel_mouth, function(actor)
  local is_inward = exit_to(tunnel_mouth, direction()) == mountain_tunnel
  if smaug_stage == AT_HALLS then
    if not is_inward then return refuse("Az ajtó helyén fél hegyoldal van.") end
  elseif is_inward and actor ~= bilbo then
    if is_watched(actor) or commander() then
      say("Már az első lépés végigdöng az alagúton. Vasalt csizmában egy tapodtat sem tovább.")
    end
    return false
  end
end)

before("go", smaug_lair, function()
  if smaug_stage ~= AT_HALLS and direction() ~= "west" then return refuse("Arra a sárkányon át vezet az út.") end
end)

on_enter(smaug_lair, function()
  if smaug_stage == AT_CUP and not is_cup_free then
    say("A serleg karnyújtásnyira van, csakhogy rajta pihen a sárkány farka.")
  end
  if duel_is_on() then open_duel() end
end)

---Once Smaug is awake, there is no going in for the Ring without the Ring.
local function recover_ring()
  if smaug_stage ~= AT_CUP and location(the_ring) == smaug_lair and location(bilbo) ~= smaug_lair then
    ring_returns()
  end
end

on_enter(red_nook, recover_ring)

local SNORES = {
  "Smaug horkant egyet, és elolvad egy gyertyatartó.",
  "Smaug álmában számol. Négyszázezernél elakad, és elölről kezdi.",
  "Egy korona gurul le a halomról, sokáig pörög, és eldől. A horkolás kihagy, aztán folytatódik.",
}

-- A save of the first release may have the Ring there already.
on_step(smaug, function()
  if chapter ~= 12 then return end
  recover_ring()
  if smaug_stage == AT_CUP then remark(SNORES) end
end)

before("listen", smaug_lair, function()
  if smaug_stage == AT_CUP then
    return handled("Horkol. Belégzéskor megindulnak felé az érmék, kilégzéskor visszacsörögnek.")
  end
  if smaug_stage ~= AT_HALLS then return handled("A bordái mögött úgy zúg valami, mint kéményben a tűz.") end
end)

---@param text string
---@return boolean|nil
local function free_cup(text)
  if is_cup_free then return end
  is_cup_free = true
  tell(text)
  return true
end

before("take", golden_cup, function()
  if not is_cup_free then return refuse("Rajta van a farka hegye. Ha kirántod alóla, felébred.") end
end)

before("wait", smaug_lair, function()
  return free_cup("Száz szívverésig állsz mozdulatlanul. Smaug álmában cuppog egyet, és odébb teszi a farkát.")
end)

verb("tickle", function(actor, thing)
  if thing ~= smaug and thing ~= smaug_tail then return refuse("Most senkinek sincs kedve nevetni.") end
  if not contains(actor, thrush_feather) then
    return refuse("Az ujjad túl vaskos ehhez: arra ébredne, nem vakarózna.")
  end
  return free_cup("A farok megborzong, és összekunkorodik, mint a malacé. A serleg szabad.")
    or refuse("Egyszer elég volt.")
end)

before("use", thrush_feather, function(actor)
  if location(actor) == smaug_lair and smaug_stage == AT_CUP then return perform("tickle", smaug_tail) end
end)

---@param actor Thing
---@return boolean|nil
local function hand_in_cup(actor)
  if smaug_stage ~= AT_CUP or not can_reach(actor, thorin) then return end
  smaug_stage = AT_NAME
  move(golden_cup, thorin)
  unset(smaug, "asleep")
  play_scene("smaug_wakes")
  award(4)
  recover_ring()
  shake_mountain()
  safe_point()
  return true
end

before("give", golden_cup, hand_in_cup)

before("show", golden_cup, hand_in_cup)

after("take", golden_cup, function(actor)
  if actor == thorin then hand_in_cup(actor) end
end)

on_hear(smaug_lair, function()
  if smaug_stage == AT_CUP then return refuse("Smaug horkol, és nem felel. Ennél jobb választ nem is kaphatnál.") end
end)
