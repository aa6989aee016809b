; The story's rules: the VM that runs them, how an action finds them, and what they can ask of the engine.

%include "generated/rules.inc"
%include "script/vm.asm"
%include "script/rules.asm"
%include "script/actions.asm"
%include "script/light.asm"
%include "script/natives/things.asm"
%include "script/natives/characters.asm"
%include "script/natives/telling.asm"
%include "script/natives/listing.asm"
%include "script/natives/deeds.asm"
%include "script/natives/party.asm"
%include "script/natives/pictures.asm"
