---@type Voice
function beorn_says(about)
  if about == mountain_topic or about == smaug_topic then
    return "-- Ami az erdőn túl van, az nem az én gondom -- mondja Beorn. -- Amíg át nem repül."
  end
  if about == gold_topic then return "-- Nem lehet megenni, és a méhek sem járnak rá -- mordul Beorn." end
  if about == road_topic then
    return "-- Északnak, aztán be az erdőbe a régi ösvényen -- dörmögi Beorn. -- Víz és étel nélkül neki se induljatok."
  end
  if about == home_topic then return "-- Magam ácsoltam -- mondja Beorn. -- Szög nincs benne, harag is ritkán." end
  if about == food_topic or about == honey_cakes then
    return "-- Méz, tej, kenyér -- mordul Beorn. -- Akinek hús kell, az vigyázzon, ki hallja."
  end
  if about == goblins_topic or about == wargs_topic then
    return "-- Néha lejönnek a hegyről -- dörmögi Beorn. -- Vissza még egy sem ment."
  end
  if about == elves_topic then return "-- Az erdeiek? -- kérdi Beorn. -- Nem bántanak, ha nem látnak. De látnak." end
  if about == dwarves_topic or about == thorin then
    return "-- Fát vágnak, követ fúrnak, és sokan vannak -- mordul Beorn. -- De aki koboldot öl, az leülhet."
  end
  if about == bilbo then return "-- Ez a kicsi tetszik -- dörmögi Beorn. -- Olyan, mint egy mormota, mellényben." end
  if about == ponies_topic or about == lent_ponies then
    return "-- Kölcsönbe kapjátok -- mondja Beorn. -- Az erdő szélén hazaindulnak, és én tudni fogom, ha nem."
  end
  if about == giant_bees then return "-- Nem csípnek, ha nincs okuk -- mordul Beorn. -- Te ok vagy?" end
  if about == beorn_dog then return "-- Okosabb a legtöbb vendégemnél -- dörmögi Beorn. -- És ő elmosogat." end
  if about == eagles_topic then return "-- Rendes szomszédok -- mondja Beorn. -- Nem jönnek át." end
  if about == weather_topic then
    return "-- Holnap meleg lesz -- mordul Beorn. -- A bundámban érzem. A szakállamban."
  end
  if about == family_topic then return "-- Voltak. A hegyekben laktunk, a koboldok előtt -- dörmögi Beorn." end
  if about == spiders_topic or about == black_water then
    return "-- Az erdőben van, és az ösvényen nincs -- mondja Beorn. -- Ebből mindent tudsz."
  end
  if about == time_of_day then return "-- Éjjel dolgom van -- mordul Beorn. -- Ti meg bent maradtok." end
  if about == weapons_topic then return "-- Fejsze, fának -- dörmögi Beorn. -- Másra van más." end

  if about == "identity" then
    return "-- Beorn. Ez az én földem, és ami rajta él, az a barátom -- mondja Beorn. -- Rólatok még nem döntöttem."
  end
  if about == "wellbeing" then return "-- Jól voltam -- mordul Beorn. -- Aztán vendégek jöttek." end
  if about == "doing" then return "-- Fát hasogatok -- dörmögi Beorn. -- Közben lehet mesélni." end
  if about == "desire" then return "-- Egy jó történetet, és utána csendet -- mondja Beorn." end
  if about == "compliment" then return "-- Ne hízelegj -- mordul Beorn. -- A kutya sem szokott." end
  if about == "abuse" then return "-- Bátor vagy -- dörmögi Beorn. -- Vagy nem néztél föl." end
  if about == "apology" then return "-- Jól van. Ne taposd a lóherét -- mondja Beorn." end
  if about == "tell" then return "-- Arról nem tudok -- mordul Beorn. -- Nem jár erre." end
  if about == "question" then
    return "-- Nem tudom -- dörmögi Beorn. -- Kérdezz olyat, aminek lába vagy gyökere van."
  end
end
