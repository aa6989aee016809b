-- What sundry/errands.lua says.

M.go_on = "Which way?"
M.lead = "{actor} {lead} the way."
M.call = "{actor} {call} for {thing:name:acc}, but no answer comes."
M.call_over = "{actor} {call} {thing:name:acc} over."
M.try_key = "{thing} {fit} no lock here."
