-- What the rules in things/ say.

-- Quantities
M.eaten_some = "{actor} {megeszik} {1:acc:egy}."
M.drunk_some = "{actor} {megiszik} {1:acc:egy}."

-- Parts, and what is kept
M.is_part = "{thing} {1:all} {tartozik}, nem {jön} le róla."
M.kept = "{actor} nem {válik} meg {1:abl}."

-- Liquids
M.needs_vessel = "{thing:acc} csak edényben lehet vinni."
M.holds_no_liquid = "{1:ela} kifolyna."
M.already_filled = "{2:ine} már {1:egy} {van}."
M.enough_drawn = "Ebből már éppen elég edény van tele."
M.filled = "{actor} {megtölt} {2:acc} {1:ins:bare}."
M.poured_in = "{actor} {beleönt} {1:acc} {2:ill}."
M.poured_on = "{actor} {ráönt} {thing:acc} {target:sub}."
M.poured_out = "{actor} {kiönt} {thing:acc}."
M.would_mind = "{1} ennek aligha örülne."

-- Money
M.costs = "{thing} {1:ill:name:egy} {kerül}."
M.costs_each = "Darabja {1:name:egy}."
M.pay_first = "Előbb meg kellene venni: {1:name:egy} az ára."
M.pay_first_each = "Előbb meg kellene venni: {1:name:egy} darabja."
M.not_for_sale = "{thing} nem eladó."
M.nobody_to_pay = "Itt nincs kinek fizetni."
M.no_money = "Nincs {actor:ade} pénz."
M.has_only = "{actor:ade} csak {1:name:egy} van."
M.bought = "{actor} {megvesz} {thing:acc} {1:cau:name:egy}."
M.paid = "{actor} {fizet} {1:acc:name:egy} {2:dat}."
M.pay_what = "Mennyit, vagy miért? Például: „fizess ötöt”, „vedd meg …”."
M.takes_no_money = "{1} csak úgy nem {fogad} el pénzt."
M.no_buyer = "{thing:sub} itt nem akad vevő."

-- Switches
M.switched_on = "{actor} {bekapcsol} {thing:acc}."
M.switched_off = "{actor} {kikapcsol} {thing:acc}."
M.already_on = "{thing} már be {van} kapcsolva."
M.already_off = "{thing} már ki {van} kapcsolva."
M.state_on = "{1} be {van} kapcsolva."
M.state_off = "{1} ki {van} kapcsolva."
M.no_switch = "{thing:sup} nincs kapcsoló."

-- Vehicles and seats
M.sits_down = "{actor} {leül} {thing:sub}."
M.mounts = "{actor} {felül} {thing:sub}."
M.boards = "{actor} {beszáll} {thing:ill}."
M.alights = "{actor} {kiszáll} {1:ela}."
M.started = "{actor} {beindít} {thing:acc}."
M.stopped = "{actor} {leállít} {thing:acc}."
M.drives_off = "{actor} {elindul} {1:ins} {direction}."
M.rides_off = "{actor} {elindul} {1:sup} {direction}."
M.drives_in = "{actor} {megérkezik} {1:ins} {origin}."
M.not_started = "Előbb be kellene indítani {1:acc}."
M.not_vehicle = "{thing:ins} nem lehet eljutni sehová."
M.nothing_to_drive = "Ahhoz kellene valami, ami elvisz."

-- Ropes
M.rope_runs_out = "{1} nem {ér} tovább, és {visszacsúszik}."
M.climbs_along = "{actor} {végigmászik} {thing:sup}."
M.rope_is_held = "{thing} {megfeszül}: a másik végét fogja valaki."
M.hauled_in = "{actor} {visszahúz} {thing:acc}."
M.tied_elsewhere = "A csomó a másik végén van."
M.rope_is_out = "{thing} már ki {van} eresztve."
M.tie_it_first = "Előbb ki kellene kötni valamihez, különben odavész."
M.nowhere_to_lower = "Arra nincs hová leereszteni."
M.lowered = "{actor} {direction} {ereszt} {thing:acc}."
M.reaches_into = "A másik vége {1:ine} van."
