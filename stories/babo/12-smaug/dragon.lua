-- Smaug at home: how far the night has got, and the hints. duel.lua has the talk.

on_map("lonely_mountain")

-- How far the night has got.
AT_CUP, AT_NAME, AT_FLATTERY, AT_NEWS, AT_DOOR, AT_HALLS = 1, 2, 3, 4, 5, 6
---@saved 12-smaug/dragon.lua:stage
smaug_stage = AT_CUP

CHAPTERS[12] = {
  title = "Smaug",
  start = function()
    show_picture(picture("smaug"))
    assemble(open_threshold)
    move(gandalf, nil)
    move(thrush, open_threshold)
    hand_to(lantern, bilbo)
    hand_to(rope, bilbo)
    tell_all(
      "Thorin megköszörüli a torkát, és a szerződés hetedik pontjáról kezd beszélni. Az a lényege, hogy Bilbó most "
        .. "lemegy, és felhoz valamit a kincsből. A lámpást meg a kötelet már a kezébe is nyomták."
    )
    deal_pages(thorin, balin, bombur)
  end,
  notice = notice_under_mountain,
  is_hushed = function(room)
    return smaug_stage == AT_DOOR or smaug_stage ~= AT_HALLS and (room == smaug_lair or room == red_nook)
  end,
  memoir = function()
    if smaug_knows_lake then
      return "Egy szóval többet mondtam a sárkánynak a kelleténél, és azt a szót Tóváros fizette meg."
    end
    if smaug_knows_name then
      return "Bemutatkoztam egy sárkánynak. A jó modornak is van határa, de én csak utólag találtam meg."
    end
    if smaug_knows_dwarves or smaug_knows_door then
      return "A sárkány többet tudott meg tőlem, mint akartam, de én is őtőle."
    end
    return "Elbeszélgettem egy sárkánnyal, és csak ő árult el valamit."
  end,
  hint = function()
    if smaug_stage == AT_CUP then
      give_hint(
        "Bilbó hozza el a serleget a kincsesteremből, és adja oda Thorinnak.",
        "A sárkány farkát a rigótollal megcsiklandozhatod, vagy kivárhatod, míg odébb teszi.",
        holder(golden_cup) ~= smaug_lair and "Írd be sorban: keresd meg Thorint; add oda neki a serleget."
          or "Írd be sorban: menj a kincsesterembe; várj; "
          .. "vedd fel a serleget; keresd meg Thorint; add oda neki a serleget."
      )
      if holder(golden_cup) ~= smaug_lair then hint_holds(bilbo, golden_cup) end
      hint_as(bilbo)
    elseif duel_is_on() then
      hint_in_duel()
    elseif smaug_stage == AT_NEWS then
      give_hint(
        "Amit láttál, azt Tóvárosban kellene tudniuk.",
        "A küszöbön ül valaki, aki ért a szóból, és repülni is tud.",
        "Írd be sorban: menj a küszöbre; beszélj a rigóval."
      )
      hint_as(bilbo)
    elseif smaug_stage == AT_DOOR then
      give_hint(
        "Az ajtót be kell csukni, de úgy, hogy senki se rekedjen kint.",
        "Egyvalaki belülről tartja, egy másik kint kihúzza az éket. Vagy kötelet kötsz az ékre, és bentről húzod meg.",
        "Írd be sorban: légy Bombur; menj az alagútszájba; tartsd az ajtót; légy Bilbó; menj a küszöbre; húzd ki az "
          .. "éket."
      )
    else
      hint_in_halls()
    end
  end,
}

---Whether Smaug has left the Mountain.
---@return boolean
function smaug_is_away()
  return smaug_stage == AT_HALLS
end

---@return boolean
function duel_is_on()
  return chapter == 12 and (smaug_stage == AT_NAME or smaug_stage == AT_FLATTERY)
end

function pass_naming()
  if smaug_stage == AT_NAME then award(4) end
  smaug_stage = AT_FLATTERY
end

function win_duel()
  smaug_stage = AT_NEWS
  award(4)
end

-- The parser takes his name for the dragon himself, but everyone's answers are filed under the topic.
before("ask", smaug, function(_, thing, subject)
  if subject == smaug and thing ~= smaug then return perform("ask", thing, smaug_topic) end
end)

---@param subject Handle|nil
---@return boolean|nil
local function brief_burglar(_, _, subject)
  if smaug_stage >= AT_NEWS or chapter ~= 12 then return end
  if subject and subject ~= smaug and subject ~= smaug_topic and subject ~= contract then return end
  return refuse(
    smaug_stage == AT_CUP and "-- Egyetlen darabot hozz, fiam, és mutasd meg Thorinnak -- súgja Balin. -- Siess, "
      .. "de ne kapkodj."
      or "-- Húzd fel azt a gyűrűt, fiam -- súgja Balin. -- És amit egyszer kimondtál előtte, azt nem szívod vissza."
  )
end

before("ask", balin, brief_burglar)

before("talk", balin, function(actor) return chapter == 12 and hand_over(balin) or brief_burglar(actor, nil, nil) end)
