#include "sim/tricks.h"

#include "base/translation.h"

// clang-format off
const TrickType TRICK_TYPES[TRICK_SLOTS] = {
    [TRICK_LONG_GLIDE] = {"long-glide", TR_LATER("Longer glide"), TR_LATER("The open parasol sinks more slowly."), false},
    [TRICK_QUICK_SWING] = {"quick-swing", TR_LATER("Quicker swing"), TR_LATER("Less waiting between one blow and the next."), false},
    [TRICK_WIDE_REACH] = {"wide-reach", TR_LATER("Wider reach"), TR_LATER("The parasol strikes from further off."), false},
    [TRICK_RICOCHET] = {"ricochet", TR_LATER("Ricochet"), TR_LATER("Buttons rebound, and spare the harmless."), false},
    [TRICK_THICK_CARD] = {"thick-card", TR_LATER("Thicker card"), TR_LATER("It takes more to crease her."), false},
    [TRICK_DEEP_POCKETS] = {"deep-pockets", TR_LATER("Deeper pockets"), TR_LATER("Room for a great many more buttons."), false},
    [TRICK_QUICK_STUDY] = {"quick-study", TR_LATER("Quick study"), TR_LATER("Spent cues come back sooner."), true},
    [TRICK_DEEP_CUFF] = {"deep-cuff", TR_LATER("Deep cuff"), TR_LATER("Keep more cues up your sleeve."), true},
    [TRICK_LONG_WIRE] = {"long-wire", TR_LATER("Long wire"), TR_LATER("The glove flies faster and reaches further."), true},
    [TRICK_OLD_HAND] = {"old-hand", TR_LATER("Old hand"), TR_LATER("Stepping into a puppet costs nothing."), true},
};
// clang-format on
