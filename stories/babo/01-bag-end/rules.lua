-- The unexpected party. It teaches the game: a sentence, walking to a place, a second window, an order.

on_map("bag_end")

---@saved 01-bag-end/rules.lua:has_smoked
gandalf_has_smoked = false
---@saved 01-bag-end/rules.lua:has_knocked
guests_have_knocked = false
---@saved 01-bag-end/rules.lua:guests_are_in
guests_are_in = false
---@saved 01-bag-end/rules.lua:cake_served
cake_served = false
---@saved 01-bag-end/rules.lua:ale_served
ale_served = false
---@saved 01-bag-end/rules.lua:is_signed
contract_is_signed = false

---@return boolean
function guests_wait_for_supper() return guests_are_in and not scene_played("party") end

CHAPTERS[1] = {
  title = "Váratlan vendégség",
  start = function()
    for hero in heroes() do
      if hero ~= bilbo and hero ~= thorin then set_leader(hero, thorin) end
    end
    tell_to(
      bilbo,
      "Zsákos Bilbó vagy, tisztes babó, és ma sem tervezel semmit. Csakhogy megáll a kapudban egy varázsló.\n"
        .. "-- Gandalf vagyok, és otthon felejtettem a pipámat -- mondja. -- Hoznál egyet?\n"
        .. "(Írd be, mit tegyen Bilbó, például: menj a dolgozószobába. Segítség: súgó, tipp.)"
    )
    for hero in heroes() do
      if hero ~= bilbo then
        tell_to(hero, "Tizenhárman vártok a hídon. Gandalf azt ígérte, megjelöli a betörő ajtaját.")
      end
    end
  end,
  notice = notice_at_bag_end,
  memoir = function()
    if plate_is_broken and tongs_are_stolen then return "Már az első nap egy tányérba és egy cukorfogóba került." end
    if plate_is_broken then return "A vendégek egy tányéromat eltörték. Azóta sem mondták meg, melyikük." end
    if tongs_are_stolen then return "Míg a törpöket szolgáltam ki, a sógornőm kihorgászta a cukorfogót." end
    return "Tizenhárom törpöt vendégeltem meg, és egy tányér sem csorbult ki. Erre vagyok a legbüszkébb."
  end,
  hint = function()
    if not gandalf_has_smoked and (bearer(long_pipe) or bearer(clay_pipe)) then
      give_hint("A pipa megvan.", "Gandalf az előkertben vár rá.", "Az előkertben: add oda a pipát Gandalfnak.")
      hint_as(bilbo, front_garden)
    elseif not gandalf_has_smoked then
      give_hint(
        "Gandalf pipát kér. A dolgozószobában szoktad tartani.",
        "Nézz bele az íróasztal fiókjába. (Egy régebbi pipa a veteményesben is lappang.)",
        "Írd be sorban: menj a dolgozószobába; nyisd ki a fiókot; vedd ki a pipát; keresd meg Gandalfot; add oda neki "
          .. "a pipát."
      )
      if holder(long_pipe) ~= desk_drawer then hint_holds(bilbo, long_pipe) end
      hint_as(bilbo)
    elseif not guests_have_knocked then
      give_hint(
        "A törpök a malomhídon várnak. Őket is te irányítod.",
        "Válts Thorin ablakára, és vezesd őket az előkertbe. Hívatlan vendég is kopog.",
        "Írd be sorban: légy Thorin; menj az előkertbe; kopogj az ajtón."
      )
    elseif not guests_are_in then
      give_hint(
        "A vendégeket a házigazdának kell beengednie.",
        "Bilbó legyen az előszobában vagy az előkertben, az ajtó pedig legyen nyitva.",
        "Írd be sorban: légy Bilbó; menj az előszobába; nyisd ki az ajtót."
      )
    elseif not cake_served and holder(seed_cake) == top_shelf then
      give_hint(
        "A kalács a kamra legfelső polcán van.",
        "A nappaliban van egy sámli. Kili pedig sámli nélkül is felér bárhová.",
        "Az ebédlőben írd be: Kili, menj a kamrába, vedd le a kalácsot, menj az ebédlőbe, és tedd a kalácsot az "
          .. "asztalra."
      )
      hint_as(bilbo, dining_room, kili)
    elseif not cake_served then
      give_hint(
        "A kalács megvan.", "Tedd a kalácsot az ebédlő asztalára.", "Az ebédlőben: tedd a kalácsot az asztalra."
      )
      hint_holds(bilbo, seed_cake)
      hint_as(bilbo, dining_room)
    elseif not ale_served and holder(ale) == jug then
      give_hint("A sör megvan.", "A vendégek az asztalon várják.", "Az ebédlőben: tedd a kancsót az asztalra.")
      hint_holds(bilbo, jug)
      hint_as(bilbo, dining_room)
    elseif not ale_served then
      give_hint(
        "A sör a sötét pincében van. A konyhában találsz lámpást. A tányérokat addig Bofur nótája óvja meg.",
        "A hordót csak Dori bírja el, de a konyhai kancsót bárki megtöltheti belőle.",
        "A konyhában: vedd fel a kancsót és a lámpást; gyújtsd meg a lámpást; le; töltsd meg a kancsót; menj az "
          .. "ebédlőbe; tedd a kancsót az asztalra."
      )
      if is_with_company(jug) then hint_holds(bilbo, jug) end
      if is_with_company(lantern) then hint_holds(bilbo, lantern) end
      hint_as(bilbo, kitchen, jug, lantern)
    elseif not contract_is_signed then
      give_hint(
        "A szerződést Bilbónak kell aláírnia.",
        "Toll az íróasztalon van, de a kandallóból egy darab faszén is megteszi.",
        "Hozd el a tollat a dolgozószobából, aztán: írd alá a szerződést."
      )
      hint_holds(bilbo, quill)
      hint_as(bilbo, location(contract))
    else
      give_hint(
        "A pónik a fogadónál várnak. Nem felejtettél otthon semmit?",
        "Zsebkendő a hálószoba komódjában van. Nem kötelező, de hiányozni fog.",
        "Bilbóval: menj a fogadóba."
      )
      hint_as(bilbo)
    end
  end,
}
