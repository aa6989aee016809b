-- Wargs and eagles: how far the company has got, and the hints.

on_map("eagles")

---@saved 06-eagles/rules.lua:has_eaten
berries_are_eaten = false

CHAPTERS[6] = {
  title = "Farkasok és sasok",
  start = function()
    assemble(scree_top, true)
    move(gandalf, scree_top)
    set_leader(gandalf, bilbo)
    tell_all(
      "Megvagytok mind, de a pónik és az elemózsia a hegyben maradt. Sötétedésig messze kell jutni a koboldoktól."
    )
    deal_pages(thorin, kili, bombur)
  end,
  notice = notice_beyond_the_mountains,
  is_hushed = function(room) return room == warg_glade or company_is_treed end,
  memoir = function()
    if pine_was_scorched then return "Magunk alatt gyújtottuk fel a fát, és a sasok csak másodszorra vettek észre." end
    return "Egy fenyő tetejéről integettem a sasoknak. Otthon ezt nem szoktam mesélni."
  end,
  hint = function()
    if location(bilbo) == scree_top then
      give_hint(
        "Az omladékon nem lehet megállni.",
        "A kéreg jó szánkó, a tuskó kötelet tart, Bifur pedig ásni tud.",
        "Írd be: ülj a kéregre."
      )
      hint_at(scree_top)
    elseif not berries_are_eaten then
      give_hint(
        "Az irtáson van mit enni, de nem mindegy, mit.",
        "Figyeld a fajdot, vagy kérdezd Óint.",
        "Az irtáson: egyél a kék bogyóból."
      )
      hint_at(berry_slope)
    elseif not scene_played("eagle_flight") then
      trees_hint()
    else
      give_hint(
        "A saskirály királlyal tárgyal, vagy azzal, aki jót tett vele.",
        "A szárnyát Óin vagy a moha rendbe hozza. Bombur sültje is megenyhíti.",
        "A fészekben: Óin, gyógyítsd meg a sast; beszélj a sassal."
      )
      hint_at(eagle_nest, oin)
    end
  end,
}
