-- What the rules in things/ say.

-- Quantities
M.eaten_some = "{actor} {eat} {1:acc:a}."
M.drunk_some = "{actor} {drink} {1:acc:a}."

-- Parts, and what is kept
M.is_part = "{thing} {be} part of {1:acc}."
M.kept = "{actor} will not part with {1:acc}."

-- Liquids
M.needs_vessel = "{thing} can only be carried in something that holds liquid."
M.holds_no_liquid = "It would only leak out of {1:acc}."
M.already_filled = "There {be} {1:a} in {2:acc} already."
M.enough_drawn = "Enough vessels are full of that already."
M.filled = "{actor} {fill} {2:acc} with {1:acc:bare}."
M.poured_in = "{actor} {pour} {1:acc} into {2:acc}."
M.poured_on = "{actor} {pour} {thing:acc} over {target:acc}."
M.poured_out = "{actor} {pour} {thing:acc} away."
M.would_mind = "{1} would hardly be glad of that."

-- Money
M.costs = "{thing} {cost} {1:acc:name:a}."
M.costs_each = "They cost {1:acc:name:a} each."
M.pay_first = "That has to be bought first. It costs {1:acc:name:a}."
M.pay_first_each = "They have to be bought first. They cost {1:acc:name:a} each."
M.not_for_sale = "{thing} {be}n't for sale."
M.nobody_to_pay = "There is nobody here to pay."
M.no_money = "{actor} {have} no money."
M.has_only = "{actor} {have} only {1:acc:name:a}."
M.bought = "{actor} {buy} {thing:acc} for {1:acc:name:a}."
M.paid = "{actor} {pay} {2:acc} {1:acc:name:a}."
M.pay_what = "How much, or for what? For instance, “pay 5” or “buy …”."
M.takes_no_money = "{1} will not take money for nothing."
M.no_buyer = "There is no buyer here for {thing:acc}."

-- Switches
M.switched_on = "{actor} {switch} on {thing:acc}."
M.switched_off = "{actor} {switch} off {thing:acc}."
M.already_on = "{thing} {be} already on."
M.already_off = "{thing} {be} already off."
M.state_on = "{1} {be} switched on."
M.state_off = "{1} {be} switched off."
M.no_switch = "{thing} {have} no switch."

-- Vehicles and seats
M.sits_down = "{actor} {sit} down on {thing:acc}."
M.mounts = "{actor} {get} on {thing:acc}."
M.boards = "{actor} {get} into {thing:acc}."
M.alights = "{actor} {get} out of {1:acc}."
M.started = "{actor} {start} {thing:acc}."
M.stopped = "{actor} {switch} off {thing:acc}."
M.drives_off = "{actor} {set} off {direction} in {1:acc}."
M.rides_off = "{actor} {ride} {1:acc} {direction}."
M.drives_in = "{actor} {arrive} {origin} with {1:acc}."
M.not_started = "{1} will have to be started first."
M.not_vehicle = "{thing} will not take anyone anywhere."
M.nothing_to_drive = "That would take something to ride or drive."

-- Ropes
M.rope_runs_out = "{1} {reach} no further, and {slither} back."
M.climbs_along = "{actor} {climb} along {thing:acc}."
M.rope_is_held = "{thing} {go} taut: someone has the other end."
M.hauled_in = "{actor} {haul} in {thing:acc}."
M.tied_elsewhere = "The knot is at the other end."
M.rope_is_out = "{thing} {be} paid out already."
M.tie_it_first = "It had better be tied to something first, or it will be lost."
M.nowhere_to_lower = "There is nowhere that way to lower it to."
M.lowered = "{actor} {feed} {thing:acc} {direction}."
M.reaches_into = "Its other end is in {1:acc}."
