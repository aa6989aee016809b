-- Under the mountains: how far the flight has got, and the hints.

---@saved 04-goblins/caves.lua:has_passed_archers
archers_are_passed = false
---@saved 04-goblins/caves.lua:is_wedged
gate_is_wedged = false

---@return boolean
function gate_holds_company() return not location(great_goblin) and not gate_is_wedged end

function goblin_hint()
  if location(great_goblin) then
    give_hint(
      "Amíg minden szem rajtatok van, moccanni sem lehet. Sötétben más volna.",
      "Thorin szónoklata vagy Bofur dala leköti őket. Közben Bilbó vagy Nori a dézsához fér.",
      "Írd be sorban: Thorin, beszélj a Nagy Kobolddal; borítsd fel a dézsát."
    )
  elseif not archers_are_passed then
    give_hint(
      "A tárnától keletre íjászok lesnek. Előbb nézz be a műhelybe: az üldözőket Glóin füstje vagy Bifur omlása "
        .. "feltartja.",
      "Csak arra lőnek, amit látnak, őrségváltáskor pedig semmire.",
      "A tárnában: oltsd el a lámpást; kelet; kelet."
    )
  elseif not gate_is_wedged then
    give_hint(
      "A rácsot a csörlőkamra kosara emeli, ha elég nehéz, ami benne van.",
      "Üljön bele Bombur, más pedig ékelje ki a rácsot a műhely vasrúdjával. Dori a dúcfát is elbírja.",
      "A kapualjban: Bombur, menj északra, és ülj be a kosárba; Dori, menj északra, vedd fel a dúcfát, menj délre, és "
        .. "ékeld ki a rácsot."
    )
  else
    give_hint(
      "A rácson túl híd van. Ne hagyd a koboldoknak.",
      "Dwalin ökle vagy egy tünde penge elbánik vele.",
      "A hasadéknál: Dwalin, törd össze a hidat."
    )
  end
end
