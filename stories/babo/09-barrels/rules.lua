-- The Elvenking's halls: the chapter's start and its hints. escape.lua has the way out.

on_map("elvenking")

CHAPTERS[9] = {
  title = "Hordók",
  start = function()
    for hero in heroes() do
      place_hero(hero, cell_corridor)
      move(hero, dwarf_cell)
    end
    move(bilbo, elf_bridge)
    move(thorin, thorin_cell)
    move(gandalf, nil)
    give_to(sting, bilbo)
    move(orcrist, elf_treasury)
    for hero in heroes() do
      tell_to(
        hero,
        hero == bilbo and "A törpöket bekötött szemmel vezetik át egy hídon. Mire utánuk érsz, a kapu becsukódik."
          or "Nem árultad el a tündekirálynak, mi járatban vagy, ezért lakat alatt gondolkodhatsz rajta."
      )
    end
    tell_to(thorin, "Orkristot elvették tőled, és a király kincstárába vitték.")
    note("(Thorin a második ablakban ül, Balin és Dwalin a harmadikban és a negyedikben, a többi rabbal.)")
    deal_pages(thorin, balin, dwalin)
  end,
  notice = notice_in_palace,
  is_hushed = function(room) return room ~= cell_corridor or not is(dwarf_cell, "locked") end,
  memoir = function()
    return elves_are_wary and "Hetekig laktam a tündekirálynál. A végére megtudta, és azóta sem hívott meg."
      or "Hetekig laktam a tündekirálynál, és máig azt hiszi, hogy huzat volt."
  end,
  hint = function()
    if location(bilbo) == elf_bridge then
      give_hint(
        "A kapu jelszóra nyílik, a kordét pedig beviszik.",
        "Láthatatlanul kihallgathatod a vadászokat.",
        "Írd be: húzd fel a gyűrűt; hallgatózz; mondd ki a jelszót."
      )
      hint_as(bilbo)
    elseif is(thorin_cell_door, "hidden") then
      give_hint(
        "Thorint legalul őrzik, rejtett ajtó mögött.",
        "Kövesd a kuktát; vagy kopogjon Bifur a cellában; vagy álljon Bilbó a vakfolyosón, és Thorin adjon jelet.",
        "Ha Bilbó a vakfolyosón áll: légy Thorin; kopogj a falon; légy Bilbó."
      )
      hint_unseen()
      hint_posts(bilbo, deepest_passage)
    elseif not is(elf_jailer, "asleep") then
      give_hint(
        "Az őr a borospince fülkéjében iszik. El kellene altatni.",
        "Tölts a kannába a hordócskából, vagy tegyél bele mákfejet a konyháról. Ha tünde jár arra, előbb bújj el, "
          .. "vagy énekeltesd Bofurt.",
        "A fülkében: vedd fel a kannát; d; bújj el; töltsd meg a kannát; é; tedd a kannát az asztalra."
      )
      hint_unseen()
      hint_as(bilbo, butler_nook, wine_can)
    elseif is(dwarf_cell, "locked") then
      give_hint(
        "Aki alszik, az nem vigyáz a holmijára.",
        "A kulcscsomó az őrnél van. Norinak a raktárból egy szög is elég.",
        "A fülkében: vedd el a kulcscsomót; menj a börtönfolyosóra; nyisd ki a cellát."
      )
      if not bearer(jail_keys) then hint_unseen() end
      hint_as(bilbo, butler_nook, jail_keys)
    elseif is(thorin_cell_door, "locked") then
      give_hint(
        "Thorin ajtajához nincs kulcs a karikán.",
        "Nori kinyitja a raktárban heverő szöggel. Dwalin be is törheti, de az lármával jár, hacsak előbb ki nem üti "
          .. "a lépcső dúcát.",
        "A vakfolyosón: Dwalin, törd be a kőajtót."
      )
      hint_as(bilbo, deepest_passage, dwalin)
    else
      escape_hint()
    end
  end,
}
