-- The storm, the ledge, and the cave that is too good to be true.

on_map("mountain_pass")

local is_rope_fixed = false
local is_warned = false

CHAPTERS[4] = {
  title = "A hegy gyomra",
  start = function()
    assemble(pass_foot)
    move(gandalf, pass_foot)
    set_leader(gandalf, bilbo)
    unset(lantern, "lit")
    show_picture(picture("mountain_pass"))
    tell_all(
      "Hét napig kapaszkodtok fölfelé, és a nyolcadikon leszakad az ég. -- Fedél kell éjszakára -- kiabálja Thorin --, "
        .. "különben reggel a völgyben szednek össze!"
    )
    deal_pages(thorin, balin, bombur)
  end,
  notice = notice_in_the_mountains,
  is_hushed = function() return scene_played("goblin_capture") end,
  memoir = function()
    if goblins_caught_up then return "A koboldok a tárnában utolértek bennünket. Dwalin füle ma is őrzi a nyomát." end
    return "A koboldok végig a sarkunkban doboltak, de a rácsig nem értek utol."
  end,
  hint = function()
    if not is_rope_fixed then
      give_hint(
        "A párkányról kötélen lehetne feljutni. Előtte nézz be a sziklaeresz alá is.",
        "Kili fel tudja vinni a kötelet, Fili fel tudja dobni.",
        "A párkányon írd be: Kili, mássz fel a falra."
      )
      hint_at(giants_ledge, kili, rope)
    elseif not scene_played("goblin_capture") then
      give_hint(
        "A hágón van egy barlang, ahol aludni lehet.",
        "Az eresz alatti üzenet óva int tőle. Bifurnak a hátsó fal nem tetszik.",
        "A barlangban: kopogj a hátsó falon; aludj."
      )
      hint_at(dry_cave)
    else
      goblin_hint()
    end
  end,
}

before("find", pass_foot, function(actor, thing)
  if is_room(thing) and not route(location(actor), thing) then
    return refuse("Itt lent csak az eresz van. Rendes barlang feljebb, a hágón lehet.")
  end
end)

-- The ledge

---@param actor Thing
---@param text string
---@return boolean
local function fix_rope(actor, text)
  if not can_reach(actor, rope) then return refuse("Kötél nélkül a többiek lent maradnának. Hol a kötél?") end
  is_rope_fixed = true
  move(rope, giants_ledge)
  rope.tied_to = dwarf_pine
  tell(text)
  tell("Most már bárki felmehet, a pónikat pedig majd felhúzzátok.")
  award(4)
  return true
end

before(giants_ledge, function(actor, thing)
  if location(actor) ~= giants_ledge then return end
  local deed = action()
  local is_climbing = deed == "climb" or deed == "go" and direction() == "up"
  if is_rope_fixed then
    if deed == "climb" then return act_toward(actor, "go", "up") end
    if thing == rope and deed ~= "examine" then return refuse("Jó helyen van. Majd az utolsó felhozza.") end
  elseif is_climbing or deed == "tie" and thing == rope then
    if actor ~= kili then
      return refuse("Két ölig megy, aztán elfogynak a fogások. Följebb már csak körömnyi peremek vannak.")
    end
    return fix_rope(
      actor,
      "{actor} a foga közé {kap:def} a kötelet, két villám között {felkúszik}, és a fenyőhöz {köt:def}."
    )
  elseif thing == rope and (deed == "throw_at" or deed == "use") then
    if actor ~= fili then
      return refuse("A szél visszavágja a kampót. Két roham között csak egy szívdobbanásnyi a szünet.")
    end
    return fix_rope(actor, "{actor} {kivár:def} a szélcsendet, és {dob}. A kampó kétszer kerüli meg a fenyő törzsét.")
  end
end)

-- The cave

local PROBING = action_set("knock", "listen", "search", "push", "open", "touch")

before(false_wall, function()
  if not PROBING[action()] then return end
  tell(
    "A fal kong, mint az üres hordó. Gandalf felvonja a szemöldökét. -- Aludjatok csak. "
      .. "Én ma ülve alszom, a bottal a kezemben."
  )
  if not is_warned then award(2) end
  is_warned = true
  return true
end)

scene("goblin_capture", "Megnyílik a fal", function()
  play_tune(tune("e3 e3 g3 e3 e3 e3 a#3:2 a3 g3 e3:3"))
  tell_all(
    "Éjfélkor Bilbó arra ébred, hogy huzat van. A hátsó fal tárva áll, és koboldok ömlenek be rajta. Villám csattan: "
      .. "ahol Gandalf ült, csak füst marad. A többieket a hágóig mind összeszedik, láncra fűzik, "
      .. "és dobszóra hajtják lefelé:\n"
      .. "„Lépj, te szakáll, lefelé,\nvár a katlan, mássz belé!\nAki botlik, kap a hátra,\naki nem, az vacsorára!”\n"
      .. "-- Kik ezek? -- bömböli a Nagy Kobold. -- Van köztük, akivel egy király szóba állhat?"
  )
  curtain()
  move(gandalf, nil)
  set_leader(gandalf, nil)
  restart_beat()
  assemble(goblin_hall, true)
  keep(rope, bofur)
  keep(lantern, bilbo)
  unset(lantern, "lit")
  deal_pages(thorin, balin, bombur)
  share_notices(bilbo)
end)

---@return boolean
local function spend_night()
  play_scene("goblin_capture")
  return true
end

before("sleep", dry_cave, spend_night)

before("wait", dry_cave, function()
  if not commander() then return spend_night() end
end)
