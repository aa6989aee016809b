-- Sounds that are not speech.

verb("whistle", function() tell(M.whistle) end)

verb("scream", function() tell(M.scream) end)

verb("make_noise", function() tell(M.make_noise) end)

verb("call_for_help", function() tell(M.call_for_help) end)

verb("hum", function() tell(M.hum) end)

verb("play_music", function() tell(M.play_music) end)

verb("recite", function() tell(M.recite) end)

verb("laugh", function(_, thing) tell(thing and M.laugh_at or M.laugh) end)

verb("weep", function() tell(M.weep) end)

verb("sigh", function() tell(M.sigh) end)

verb("groan", function() tell(M.groan) end)

verb("grumble", function() tell(M.grumble) end)

verb("swear", function() tell(M.swear) end)

verb("mumble", function() tell(M.mumble) end)

verb("cough", function() tell(M.cough) end)

verb("sneeze", function() tell(M.sneeze) end)

verb("yawn", function() tell(M.yawn) end)

verb("burp", function() tell(M.burp) end)

verb("snore", function() tell(M.snore) end)

verb("call_like_animal", function() tell(M.call_like_animal) end)

verb("cheer", function() tell(M.cheer) end)

verb("clap", function() tell(M.clap) end)

verb("snap_fingers", function() tell(M.snap_fingers) end)

verb("breathe", function() tell(M.breathe) end)

verb("make_speech", function() tell(M.make_speech) end)
