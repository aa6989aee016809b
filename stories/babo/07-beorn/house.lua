-- As Beorn's guests: how far the company has got, and the hints.

---@saved 07-beorn/house.lua:spring_runs
spring_runs = false
---@saved 07-beorn/house.lua:skin_is_full
skin_is_full = false
---@saved 07-beorn/house.lua:is_night
is_night_at_beorns = false

function beorn_house_hint()
  if not spring_runs then
    give_hint(
      "A kertben kő ül a forráson.",
      "Dori, Dwalin és Bifur is elbánik vele, az istállóban pedig rúd van.",
      "A kertben: Dwalin, törd szét a kőtömböt."
    )
    hint_at(spring_garden, dwalin)
  elseif is_night_at_beorns then
    give_hint(
      "Kimenni tilos, kinézni nem.",
      "A padláson van egy ablak. Utána jöhet az alvás.",
      "Írd be: fel; nézz ki az ablakon; le; aludj."
    )
    hint_at(beorn_hall)
  elseif location(bilbo) ~= forest_eaves then
    if baking_hint() then return end
    give_hint(
      "Étel és víz nélkül Beorn nem enged útnak.",
      "A mézeskalács a csarnokban van, a tömlő az istállóban.",
      "Vedd fel mindkettőt, a kertben töltsd meg a tömlőt, aztán az udvaron: beszélj Beornnal."
    )
    if not bearer(honey_cakes) then hint_holds(bilbo, honey_cakes) end
    if not skin_is_full or not bearer(water_skin) then hint_holds(bilbo, water_skin) end
    if not skin_is_full then
      hint_posts(bilbo, spring_garden)
      hint_first(bilbo, "Töltsd meg {1:acc}.", water_skin)
    end
    hint_at(beorn_yard)
  else
    give_hint(
      "A pónikat haza kell küldeni, de Thorint meg kell győzni.",
      "Valaki követett benneteket. Balin meglátná, de a nyomok is elárulják.",
      "Írd be: Balin, kémlelj körül; vedd le a málhát; küldd haza a pónikat."
    )
  end
end
