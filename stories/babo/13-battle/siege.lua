-- The siege: how far it has got, the hints, and the gold-sick Thorin. battle.lua takes over at dawn.

on_map("lonely_mountain")

AT_WALL, AT_RAVEN, AT_NIGHT, AT_RETURN, AT_DAWN = 1, 2, 3, 4, 5
---@saved 13-battle/siege.lua:stage
siege_stage = AT_WALL

---@return boolean
function bilbo_is_outside()
  local here = location(bilbo)
  return here ~= gate_rampart and here ~= gate_hall and here ~= thorin_treasury
end

CHAPTERS[13] = {
  title = "Az öt sereg",
  start = function()
    show_picture(picture("lonely_mountain"))
    assemble(gate_hall)
    move(gandalf, nil)
    move(bard, bard_tent)
    if bearer(black_arrow) == bard then move(black_arrow, nil) end
    give_to(arkenstone, bilbo)
    unset(arkenstone, "lit")
    give_to(rope, bilbo)
    give_to(lantern, bilbo)
    tell_all(
      "A sárkány halálának híre gyorsabban jár, mint a gyász. Mindenki elindul a Hegy felé, Thorin pedig falat rakat a "
        .. "kapuba. Alig alszik, és ha szólnak hozzá, előbb a kezüket nézi meg. -- Azt a rést tömjétek be! -- mondja."
    )
    tell_all(
      stores_are_saved and "Kétszersült legalább van, hála Dorinak."
        or "Az élelem java a küszöbön égett. Napok óta fél adagon éltek."
    )
    tell_to(bilbo, "A kötél meg a lámpás rád maradt: a többiek keze kővel van tele.")
    deal_pages(thorin, balin, bombur)
  end,
  notice = notice_at_siege,
  is_hushed = function() return siege_stage >= AT_NIGHT end,
  memoir = function()
    return camp_was_overrun and "A csatát megnyertük, de a tűz későn gyulladt meg. A tábort azóta is látom égni."
      or "A csatában mindenki ott állt, ahol kellett. Hárman közülük ott is maradtak."
  end,
  hint = function()
    if siege_stage == AT_WALL then
      give_hint(
        "A kapucsarnokban rés van a falon.",
        "Dori beemeli a követ, Dwalin vagy Bifur beledönti a pillért.",
        "Írd be: Dori, tedd a kváderkövet a résbe."
      )
      hint_at(gate_hall, dori)
    elseif siege_stage == AT_RAVEN then
      give_hint(
        "A mellvéden holló vár.",
        "Balin ismerte az apját. Mással csak a kincstár aranypénzéért beszél.",
        "A mellvéden: Balin, beszélj Roákkal."
      )
      hint_at(gate_rampart, balin)
    elseif siege_stage == AT_NIGHT and not bilbo_is_outside() then
      give_hint(
        "Bilbónak le kell jutnia a mellvédről a kővel.",
        "A kötelet Bombur vagy Dori tudja megtartani. Thorint addig lefoglalja, ha Fili a kincstárba dob valamit, "
          .. "vagy ha Bofur énekel.",
        location(thorin) == gate_rampart and "Írd be: várj."
          or "A mellvéden: add oda a kötelet Bomburnak; mássz le a kötélen."
      )
      if is_watched(thorin) and location(thorin) == gate_rampart then hint_posts(thorin, gate_hall) end
      if bearer(rope) ~= bombur then hint_holds(bilbo, rope) end
      hint_as(bilbo, gate_rampart, bombur)
    elseif siege_stage == AT_NIGHT then
      give_hint(
        "Bard a gázlón túl, a vezéri sátorban van.",
        "Az őrszemnek megmutathatod, mit hozol, de a gyűrűvel el is osonhatsz mellette. Időnként el is sétál.",
        "Írd be sorban: menj a gázlóra; mutasd meg az Arkenkövet az őrnek; menj a vezéri sátorba; add oda az "
          .. "Arkenkövet Bardnak."
      )
      hint_as(bilbo)
    elseif siege_stage == AT_RETURN then
      give_hint(
        "Bilbót várják a falon.",
        "Állj a várárokba, és aki fent maradt, húzzon fel.",
        "Írd be sorban: menj a várárokba; rántsd meg a kötelet."
      )
      hint_as(bilbo)
    else
      hint_in_battle()
    end
  end,
}

---Whether the siege is over and the battle has begun.
---@return boolean
function battle_is_joined()
  return siege_stage == AT_DAWN
end

---@return boolean
function is_siege_night()
  return chapter == 13 and (siege_stage == AT_NIGHT or siege_stage == AT_RETURN)
end

before("examine", thorin, function()
  if chapter ~= 13 or siege_stage == AT_DAWN then return end
  return handled("Beesett az arca, és minden ujján gyűrű van. Aki megszólítja, annak előbb a zsebét nézi meg.")
end)

before("wait", gate_rampart, function()
  if siege_stage ~= AT_NIGHT or location(thorin) ~= gate_rampart or is_watched(thorin) then return end
  say("Thorin végignéz a sátrakon, és megszámolja a tüzeket is.")
  return act_toward(thorin, "go", "down")
end)

before("talk", bombur, function(actor)
  if siege_stage ~= AT_NIGHT or actor ~= bilbo then return end
  return hand_over(bombur)
    or refuse("-- Ha sétálni mennél, én nem láttam -- súgja Bombur. -- Ha én tartom a kötelet, el nem rántasz.")
end)

---@param actor Thing
---@param thing Handle
---@return boolean|nil
local function speak_to_thorin(actor, thing)
  if chapter ~= 13 or siege_stage == AT_DAWN or thing ~= thorin or actor == thorin or speech()
    and action() == "talk" then
    return
  end
  if action() == "talk" and hand_over(thorin) then return true end
  return refuse("-- Megtaláltad? -- kérdi Thorin. Másról napok óta nem lehet beszélni vele.")
end

before("talk", thorin, speak_to_thorin)

before("ask", thorin, speak_to_thorin)
