import { sentences } from "babo/story";

export const whistle = sentences({ usages: [{ verbs: "whistle", thing: "to at for?" }] });

export const scream = sentences({ usages: [{ verbs: "scream shriek screech squeal", thing: "at?" }] });

export const make_noise = sentences({
  usages: [{ verbs: "clatter drum +make_noise +make_a_noise +make_some_noise +make_a_racket", thing: "on with?" }],
});

export const call_for_help = sentences({
  usages: [{ verbs: "+call_for_help +shout_for_help +cry_for_help +yell_for_help +scream_for_help +get_help" }],
});

export const hum = sentences({ usages: [{ verbs: "hum croon", thing: "to?" }] });

export const play_music = sentences({
  usages: [{ verbs: "strum busk fiddle +play_music +make_music +play_a_tune +play_a_song", thing: "to for?" }],
});

export const recite = sentences({ usages: [{ verbs: "recite rhyme chant declaim quote", thing: "to?" }] });

export const laugh = sentences({
  usages: [{ verbs: "laugh giggle chuckle snicker cackle chortle +haha +lol", thing: "at about?" }],
});

export const weep = sentences({ usages: [{ verbs: "cry weep sob mourn grieve wail whimper sniffle despair" }] });

export const sigh = sentences({ usages: [{ verbs: "sigh" }] });

export const groan = sentences({ usages: [{ verbs: "groan moan grunt +argh +ugh +ouch +ow" }] });

export const grumble = sentences({
  usages: [{ verbs: "grumble complain whine gripe sulk pout mope", thing: "about to at?" }],
});

export const swear = sentences({
  usages: [
    {
      verbs: `swear curse cuss +damn +dammit +darn +drat +bother +blast +shit +crap +fuck +bugger +bloody_hell +hell
        +wtf +fuck_you +fuck_off +fuck_this +screw_you +screw_this +damn_it +bollocks`,
      thing: "at?",
    },
  ],
});

export const mumble = sentences({ usages: [{ verbs: "mumble mutter murmur stammer stutter babble +hmm +hm" }] });

export const cough = sentences({ usages: [{ verbs: "cough wheeze +ahem +clear_throat +clear_my_throat" }] });

export const sneeze = sentences({ usages: [{ verbs: "sneeze +achoo +atchoo" }] });

export const yawn = sentences({ usages: [{ verbs: "yawn" }] });

export const burp = sentences({ usages: [{ verbs: "burp belch hiccup fart" }] });

export const snore = sentences({ usages: [{ verbs: "snore snort" }] });

export const call_like_animal = sentences({
  usages: [
    {
      verbs: `bark meow miaow mew moo bleat oink crow hoot caw croak neigh howl purr quack hiss chirp cluck squeak
        growl snarl roar`,
      thing: "at?",
    },
  ],
});

export const cheer = sentences({
  usages: [{ verbs: "cheer celebrate rejoice whoop +hooray +hurray +yay +woohoo", thing: "for?" }],
});

export const clap = sentences({ usages: [{ verbs: "clap applaud +clap_hands +clap_my_hands", thing: "acc for?" }] });

export const snap_fingers = sentences({ usages: [{ verbs: "+snap_fingers +snap_my_fingers +click_my_fingers" }] });

export const breathe = sentences({
  usages: [
    {
      verbs: `breathe inhale exhale pant gasp breathe+in breathe+out +take_a_breath +take_a_deep_breath +hold_breath
        +hold_my_breath`,
    },
  ],
});

export const make_speech = sentences({
  usages: [{ verbs: "orate preach +make_a_speech +give_a_speech", thing: "to?" }],
});
