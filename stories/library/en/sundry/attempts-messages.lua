-- What sundry/attempts.lua says.

M.not_on_oneself = "{actor} would rather not try that on {actor:acc}."
