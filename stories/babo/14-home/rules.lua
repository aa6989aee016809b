-- The way back: how far Bilbó has got, the hints, and what is noticed.

on_map("bag_end")
on_map("trolls", "road.ts")

---@saved 14-home/rules.lua:is_gold_dug
gold_is_dug = false
---@saved 14-home/rules.lua:is_alive
bilbo_is_alive = false
---@saved 14-home/rules.lua:has_spoons
spoons_are_found = false
---@saved 14-home/rules.lua:is_years_later
is_years_later = false

-- Chapter 2 sets it.
troll_gold_buried = false

CHAPTERS[14] = {
  title = "Hazafelé",
  start = function()
    show_picture(picture("home"))
    -- Off stage while the pages are dealt, or one with two pages would have the road described twice.
    for hero in heroes() do
      place_hero(hero, homeward_road)
      move(hero, nil)
    end
    deal_pages(balin, balin, bilbo)
    move(bilbo, homeward_road)
    move(balin, homeward_road)
    set_leader(balin, bilbo)
    move(gandalf, homeward_road)
    set_leader(gandalf, bilbo)
    give_to(contract, balin)
    move(arkenstone, nil)
    tell_all(
      "Thorin a Hegy alatt pihen, mellén az Arkenkővel, két oldalán Filivel és Kilivel. Dáin lett a király, és Bard "
        .. "megkapta, amiből tető lesz. Tavasszal Bilbó hazaindul; Gandalf és Balin elkíséri."
    )
    tell_all("Balin a régi szerződést is hozza. Azt mondja, az ilyet nem szokás elhagyni.")
    show_surroundings()
  end,
  hint = function()
    if is_years_later then
      give_hint("Nincs több dolgod.", "Egy pipa még belefér.", "Írd be: gyújts rá a pipára.")
    elseif not gold_is_dug and not is_visited(stone_troll_glade) then
      give_hint(
        "Zsáklak nyugatra van. Útközben régi ismerősökbe botlasz.",
        "A trolloknál el van ásva valami. Nem kötelező kiásni, de jól jöhet.",
        "Írd be sorban: nyugat; vedd fel a merőkanalat; ásd ki a pitypangot."
      )
    elseif not bilbo_is_alive then
      give_hint(
        "Zsáklak nyugatra van, és be kell bizonyítanod, hogy élsz. Útközben a trolloknál áshatsz egyet.",
        "Balinnál ott a szerződés. A jegyzőkönyvet is aláírhatod, vagy fizethetsz a trollok aranyával.",
        "Írd be sorban: menj az árverésre; írd alá a jegyzőkönyvet."
      )
    else
      give_hint(
        "Hazaértél. De megvannak az ezüstkanalak?",
        "A sógornő esernyőjét láthatatlanul kinyithatod, és Balin szeme is sokat ér. Nem kötelező.",
        "Írd be sorban: menj a kandallós szobába."
      )
    end
    hint_as(bilbo)
  end,
  notice = function(room)
    if room == homeward_road then
      notice(
        balin,
        "-- Füst, nyugaton -- {mond:def} {actor}. -- Kéményből. Rég láttam olyat, amelyik nem jelent semmit.",
        "Nyugaton kémények füstölnek. Rég láttál olyan füstöt, amelyik nem jelent semmit."
      )
    elseif room == stone_troll_glade then
      tip_off(
        bilbo,
        not gold_is_dug and "-- Ilyen kövér pitypang csak forgatott földben nő -- {mond:def} {actor}.",
        "Kertészszemmel nézed: ilyen kövér pitypang csak forgatott földben nő."
      )
    elseif room == shire_border then
      notice(
        balin,
        "-- Egy komód megy lefelé a dombodról -- {mond:def} {actor}. -- Négy lábon, és egyik sem a sajátja.",
        "Innen is látod: egy komódot visznek lefelé a dombról."
      )
    elseif room == auction_garden then
      tip_off(
        balin,
        not spoons_are_found and "-- Felhő sehol -- {mond:def} {actor}. -- És az a hölgy mégis ernyővel jött.",
        "Az égen egy felhő sincs, a sógornő mégis esernyővel jött."
      )
    elseif room == bare_hall then
      notice(
        bilbo,
        "-- A harmadik deszka még mindig nyikorog -- {mond:def} {actor}. -- Ezt legalább nem vitték el.",
        "A harmadik deszka ugyanúgy nyikorog a talpad alatt. Ezt legalább nem vitték el."
      )
    end
  end,
  is_hushed = function(room) return room == auction_garden and not bilbo_is_alive end,
  memoir = function()
    if spoons_are_found then
      return gold_is_dug and "Egy bödön arannyal jöttem haza, halottként, és a kanalaimat is visszaszereztem."
        or "A trollok aranya ma is a pitypang alatt van. A kanalaim viszont megvannak, és az a fontosabb."
    end
    return gold_is_dug and "Egy bödön arannyal jöttem haza. A fele ráment a saját bútoraimra, "
      .. "a kanalak sosem lettek meg."
      or "Üres kézzel jöttem haza, üres házba. A teát azóta fakanállal keverem, és így is jó."
  end,
}

before("talk", balin, function()
  if not is_years_later or speech() then return end
  return hand_over(balin) or refuse("-- A fogasod még üres? -- kérdi Balin. Bólintasz. -- Jól van.")
end)
