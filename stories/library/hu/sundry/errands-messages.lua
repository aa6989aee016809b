-- What sundry/errands.lua says.

M.go_on = "Merre?"
M.lead = "{actor} {mutat:def} az utat."
M.call = "{actor} a nevén {szólít} {thing:name:acc}, de válasz nem jön."
M.call_over = "{actor} {odahív} {thing:name:acc}."
M.try_key = "{thing} itt egyik zárba sem {illik}."
