-- For each deed, a nudge and then the answer.
local HINTS = {
  { "pillow", "A padláson van valami, ami kell az útra. Ki jut fel oda?",
    "Kormos, menj fel, lökd le a párnát, és menj le!" },
  { "key", "A molnár elvesztett valamit. Ki férne bele a kút vödrébe?",
    "Tedd Kormost a vödörbe, és engedd le. A 2. ablakban vedd fel a kulcsot, az 1. ablakban húzd fel a vödröt." },
  { "cake", "Az öreganyó sütne, ha volna miből.",
    "Húzd fel Kormost a kulccsal, add a kulcsot a molnárnak, a malom lisztjét pedig vidd el az öreganyónak." },
  { "stream", "Keletre visz az út, és Kormosra is szükség lesz.",
    "Borka vegye fel Kormost, úgy keljen át a patakon." },
  { "gate", "A kapuhoz ketten kellenek: egy belül, egy kívül.",
    "Kormos másszon fel a borostyánon, és húzza meg a madzagot. Közben Borka nyissa ki a kaput." },
  { "fed", "A sárkány első feje éhes.", "Add neki a pogácsát. A konyhában sült meg." },
  { "bedded", "A második fejnek kemény a kő.", "Add a sárkánynak a párnát, amelyik a konyhába pottyant." },
  { "lulled", "A harmadik fej macskazenére vágyik.", "A nagyteremben: Kormos, dorombolj!" },
  { "cage", "Alszik a sárkány. Mire vársz?", "Borka nyissa ki a kalitkát." },
  { "dawn", "A kakas magasról szeret kukorékolni.", "Borka vezesse fel a kakast a toronyba." },
}

local nudged = nil

verb("hint", function()
  for _, hint in ipairs(HINTS) do
    if not done[hint[1]] then
      note(nudged == hint[1] and hint[3] or hint[2])
      if nudged ~= hint[1] then note("(Ha ez kevés, kérj még egy tippet.)") end
      nudged = hint[1]
      return
    end
  end
  note("Itt a vége, fuss el véle!")
end)
