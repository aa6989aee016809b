-- Lake-town: how far the company has got, and the hints.

on_map("lake_town")

---@saved 10-lake-town/rules.lua:is_admitted
guard_has_admitted = false
---@saved 10-lake-town/rules.lua:is_cheered
town_has_cheered = false
---@saved 10-lake-town/rules.lua:is_cured
cold_is_cured = false
---@saved 10-lake-town/rules.lua:is_loaded
barge_is_loaded = false

bard_has_arrow = false

CHAPTERS[10] = {
  title = "Tóváros",
  start = function()
    show_picture(picture("lake_town"))
    assemble(lake_shore)
    move(gandalf, nil)
    give_to(sting, bilbo)
    for hero in heroes() do
      if hero ~= bilbo then move(hero, beached_barrels) end
    end
    tell_all("Alkonyatkor a folyó partra löki a hordókat. Tizenháromban törp ázik, a tizennegyedik utas pedig tüsszög.")
    deal_pages(thorin, balin, bombur)
    start_timer("lake_cold", 70, true)
  end,
  notice = function(room) lake_town_notices(room) end,
  memoir = function()
    return debt_is_heavy and "Tóvárosban megéljeneztek, és a számlát is kiállították: azt hiszem, még ma is tartozunk."
      or "Tóvárosból náthát vittem volna, de kikúráltak, és még a bíró sem keresett rajtunk."
  end,
  hint = function()
    if not is(beached_barrels, "open") then
      give_hint(
        "A hordók fedelét fel kell feszíteni.",
        "Jó hozzá a tőr vagy a kunyhóból a csáklya. Belülről Dwalin is kitörhet.",
        "Bilbóval: nyisd ki a hordót a tőrrel."
      )
      hint_as(bilbo, lake_shore, sting)
    elseif not guard_has_admitted then
      give_hint(
        "Az őr csak tekintélynek enged.",
        "Királyoknak ingyenes az átkelés.",
        "A hídfőn: Thorin, beszélj az őrrel."
      )
      hint_at(lake_bridgehead, thorin)
    elseif not town_has_cheered then
      give_hint(
        "A bírót a városházán a nép hangulata győzi meg.",
        "Bofur dala megtenné. Vagy a harang jóslata, ha Ori elolvassa, és elmondja a bírónak.",
        "A városházán: Bofur, énekelj."
      )
      hint_at(lake_town_hall, bofur)
    elseif not cold_is_cured then
      give_hint(
        "Tüsszögő betörővel nem lehet sárkányhoz menni.",
        "Óin a nádasban találna orvosságot, Bombur a piaci hagymából főzne a vendégházban.",
        "Vidd a hagymát Bilbóval a vendégházba, és ott: Bombur, főzd meg a hagymát."
      )
      hint_as(bilbo, lake_guest_house, bombur, lake_onion)
      hint_shows(the_ring)
    elseif not barge_is_loaded then
      give_hint(
        "Az élelem a rakparti raktárban van, és a bárkában a helye.",
        "Dori elbírja. Bard is berakatja, ha visszakapja a nyilát a haranglábról.",
        "A rakparton: nyisd ki a raktárat; Dori, tedd a ládát a bárkába."
      )
      hint_at(lake_quay, dori, is(lake_warehouse, "locked") and warehouse_key or nil)
      hint_shows(warehouse_key)
    elseif not leaving_hint() then
      give_hint(
        "Indulhattok. Barddal beszéltél már?",
        "A nyilát Kili lehozza a haranglábról, Fili pedig leveri. Nem kötelező.",
        "A rakparton: szállj be a bárkába."
      )
      hint_at(lake_quay)
    end
  end,
}
