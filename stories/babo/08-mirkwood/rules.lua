-- Mirkwood: how far the company has got, and the hints along the path. spiders.lua has the rest.

on_map("mirkwood")

---@saved 08-mirkwood/rules.lua:is_past_moths
is_past_moths = false

CHAPTERS[8] = {
  title = "Bakacsinerdő",
  start = function()
    assemble(forest_tunnel)
    move(gandalf, nil)
    if is(lantern, "lit") then tell_all("A lámpást elfújjátok: ki tudja, meddig kell kitartania az olajnak.") end
    unset(lantern, "lit")
    tell_all(
      "Libasorban léptek be a fák közé. Az első órában még beszélgettek. A harmadik napon már suttogni sem mer senki."
    )
    give_page(bilbo, 1)
    give_page(thorin, 2)
    give_page(balin, 3)
    give_page(kili, 4)
  end,
  notice = function(room) mirkwood_notices(room) end,
  is_hushed = function(room) return room == elf_feast or not location(thorin) end,
  memoir = function()
    return bilbo_was_bitten and "A pókokat kicsúfoltam, és a bal karom azóta megérzi az esőt."
      or bombur_was_dropped and "A pókoktól mindenkit lehoztunk, Bomburt kissé gyorsabban a kelleténél."
      or "Ötven pókot csúfoltam ki, és egy sem ért hozzám."
  end,
  hint = function()
    if not is_past_moths then
      give_hint(
        "A horhosban fény kell, de a láng lepkéket vonz.",
        "A korhadék hidegen világít, Balin pedig a sötétben is lát.",
        "A horhosban, eloltott lámpással: Balin, kémlelj körül; kelet."
      )
      if is(lantern, "lit") and location(lantern) == moth_hollow then hint_holds(bilbo, lantern) end
      hint_darkness()
      hint_as(bilbo, moth_hollow, balin)
    elseif is(black_boat, "distant") then
      give_hint(
        "A csónakot át kell hozni.",
        "Fili beleakasztja a kötél kampóját, Kili átmászik a fűzön.",
        "Írd be: Fili, dobd a kötelet a csónakra."
      )
      hint_at(black_stream_bank, fili, rope)
      hint_shows(rope)
    elseif location(black_boat) == black_stream_bank then
      give_hint(
        "A csónak Bomburt csak egymagában bírja el.",
        "Hagyd őt utolsónak.",
        "Írd be: Bombur, maradj itt; szállj be a csónakba."
      )
      hint_as(bilbo, black_stream_bank, bombur)
    elseif location(black_boat) then
      give_hint(
        "Bombur nem ébred föl, vinni kell.",
        "Dori elbírja, a csónak pedig szánnak is jó.",
        "Írd be: Dori, vedd fel Bomburt."
      )
      hint_as(bilbo)
    elseif not scene_played("butterflies") then
      give_hint("Föntről messzebbre látni.", "A tölgyre Bilbó vagy Kili tud fölmászni.", "Írd be: mássz fel a tölgyre.")
      hint_as(bilbo, hungry_valley)
    elseif location(thorin) then
      give_hint("Északon lakomáznak.", "Beorn óva intett, de éhen halni sem jobb.", "A völgyből: é; köszönj.")
      hint_at(hungry_valley)
    else
      spiders_hint()
    end
  end,
}
