-- What sundry/attempts.lua says.

M.not_on_oneself = "Ezt {actor} inkább nem {próbál:def} ki {actor:sup}."
