-- Völgyzugoly: how far the company has got, the hints, and the way out.

on_map("rivendell")

---@saved 03-rivendell/rules.lua:is_bridge_free
elf_has_risen = false
---@saved 03-rivendell/rules.lua:are_swords_named
swords_are_named = false

CHAPTERS[3] = {
  title = "Völgyzugoly",
  start = function()
    assemble(heather_moor)
    move(gandalf, heather_moor)
    set_leader(gandalf, bilbo)
    unset(lantern, "lit")
    tell_all(
      "Napok múlnak, az elemózsia fogy. -- Itt kell lennie Elrond házának, egy völgyben -- mondja Gandalf. -- Fehér "
        .. "kövek jelzik az utat. Csak a völgyet nem találom. Legutóbb még megvolt."
    )
    deal_pages(thorin, balin, bombur)
  end,
  notice = notice_in_rivendell,
  memoir = function()
    if moon_was_missed then return "Völgyzugolyban lekéstük a holdat, és ott ragadtunk a következőig. Nem bántam." end
    return "Völgyzugolyban egy süteményes tálcával hoztuk le a holdat."
  end,
  hint = function()
    if is(valley_steps, "hidden") then
      give_hint(
        "Vizsgáld meg a fehér köveket, és menj, amerre mutatnak.",
        "A szakadék szélén az egyik bokor rejt valamit. Balin kövek nélkül is meglátja.",
        "A fennsíktól keletre: nézz a boróka alá."
      )
      hint_at(ravine_edge)
    elseif not elf_has_risen then
      give_hint(
        "A völgy alján egy tünde ül a hídon, és rímet vár.",
        "Mi jön a törp orra után? Bofur dala vagy Thorin köszönése is megteszi.",
        "A hídfőn írd be: szakáll."
      )
      hint_at(valley_bridge)
    elseif not swords_are_named then
      give_hint(
        "Elrond a nagyteremben vár. A füveskertbe is érdemes benézni.",
        "A trollok barlangjából hozott pengéken rúnák vannak.",
        "A nagyteremben: mutasd meg a tőrt Elrondnak."
      )
      hint_holds(bilbo, sting)
      hint_as(bilbo, elrond_hall)
    elseif is_beam_cast() then
      give_hint(
        "A sugár a teraszra esik.",
        "Menjen le, akinél a térkép van. A lampionos tündéket ki lehet várni, vagy Bofur elcsalja őket egy nótával.",
        "A teraszon, akinél a térkép van: olvasd el a térképet."
      )
      local reader = beam_caster() == thorin and bilbo or thorin
      hint_holds(reader, thror_map)
      hint_as(reader, moon_terrace)
      if lanterns_dazzle() then hint_first(reader, "Várj.") end
    elseif not scene_played("moon_letters") then
      give_hint(
        "A térképre holdfénynek kell esnie. A könyvtárban megtudod, hogyan.",
        "A tükör ma süteményes tálca. Valaki tartsa a toronyban, más pedig olvassa a térképet a teraszon.",
        "A toronyban, az üres tálcával: tartsd a tálcát a holdfénybe."
      )
      hint_holds(bilbo, silver_tray)
      for item in contents(silver_tray) do
        hint_first(bilbo, is(item, "edible") and "Edd meg {1:acc}." or "Vedd fel {1:acc}.", item)
      end
      hint_as(bilbo, moon_tower)
    else
      give_hint("Vár a Ködhegység.", "Az út a tornácról indul.", "A tornácon írd be: kelet.")
      hint_as(bilbo, elrond_porch)
    end
  end,
}

before("go", elrond_porch, function()
  if direction() ~= "east" or not swords_are_named or not scene_played("moon_letters") then return end
  begin_chapter(4)
  return true
end)
