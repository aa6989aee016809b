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
    hint_as(bilbo)
  elseif not archers_are_passed then
    give_hint(
      "A tárnától keletre íjászok lesnek. Előbb nézz be a műhelybe: az üldözőket Glóin füstje vagy Bifur omlása "
        .. "feltartja.",
      "Csak arra lőnek, amit látnak, őrségváltáskor pedig semmire.",
      "A tárnában, eloltott lámpással: kelet; kelet."
    )
    hint_darkness()
    hint_as(bilbo, goblin_tunnel)
  elseif not gate_is_wedged then
    give_hint(
      "A rácsot a csörlőkamra kosara emeli, ha elég nehéz, ami benne van.",
      "Üljön bele Bombur, más pedig ékelje ki a rácsot a műhely vasrúdjával. Dori a dúcfát is elbírja.",
      is(portcullis, "open") and "A kapualjban, ha Dorinál a dúcfa: Dori, ékeld ki a rácsot."
        or "A kapualjban: Bombur, menj északra, és ülj be a kosárba."
    )
    hint_darkness()
    if is(portcullis, "open") then hint_holds(dori, pit_prop) end
    hint_at(portcullis_gate, is(portcullis, "open") and dori or bombur)
  else
    give_hint(
      "A rácson túl híd van. Ne hagyd a koboldoknak.",
      "Dwalin ökle vagy egy tünde penge elbánik vele.",
      "A hasadéknál: Dwalin, törd össze a hidat."
    )
    hint_at(chasm_bridge, dwalin)
  end
end
