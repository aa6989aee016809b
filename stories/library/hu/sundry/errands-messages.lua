-- What sundry/errands.lua says.

M.go_on = "Merre?"
M.lead = "{actor} {mutat:def} az utat."
M.call = "{actor} a nevén {szólít:def} {thing:name:acc}, de válasz nem jön."
M.call_over = "{actor} {odahív:def} {thing:name:acc}."
M.try_key = "{thing} itt egyik zárba sem {illik}."
