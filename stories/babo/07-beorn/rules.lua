-- Beorn: how far the company has got, and the hints on the way to him. house.lua has the rest.

on_map("beorn")

PARTS_OF_TALE = 3
---@saved 07-beorn/rules.lua:bees_are_calm
bees_are_calm = false
---@saved 07-beorn/rules.lua:parts_told
tale_parts_told = 0

beorn_was_bored = false

CHAPTERS[7] = {
  title = "Beorn háza",
  start = function()
    assemble(carrock_top, true)
    move(gandalf, carrock_top)
    set_leader(gandalf, bilbo)
    tell_all(
      "A sasok egy sziklán raknak le benneteket. -- Keletre lakik valaki, akinek van kamrája -- mondja Gandalf. -- "
        .. "Beornnak hívják. Nappal ember. Az éjszakáiról ne kérdezzétek."
    )
    give_page(bilbo, 1)
    give_page(thorin, 2)
    give_page(balin, 3)
    give_page(bombur, 4)
  end,
  notice = function(room) beorn_notices(room) end,
  is_hushed = function(room) return room == beorn_yard and tale_parts_told < PARTS_OF_TALE end,
  memoir = function()
    return cakes_were_spoilt and "Beornnál kalácsot sütöttünk az útra, és a feléről jobb nem beszélni."
      or beorn_was_bored and "Beornt megvárattuk a mesével, ezért a mézét csak nézhettük."
      or "Beornhoz kettesével mentünk be, és a kalácsából a kecskének sem jutott."
  end,
  hint = function()
    if not bees_are_calm then
      give_hint(
        "Keleten a méheket kell lecsendesíteni.",
        "A ligetben talált tapló füstöl, Bofur pedig tud altatódalt.",
        "A méhlegelőn: Bofur, énekelj."
      )
      hint_at(bee_meadow, bofur)
    elseif tale_parts_told < PARTS_OF_TALE then
      tale_hint()
    else
      beorn_house_hint()
    end
  end,
}
