// Every effect: its name here, its recipe in assets/sound/effects.json, and the channels that it plays on.
#pragma once

// Each has channels of its own, so that one kind of sound never takes another's.
typedef enum { BUS_MENU, BUS_VOICE, BUS_ACTION, BUS_HOUSE, BUS_WARNING, BUS_COUNT } Bus;

#define SOUNDS(X)                                                                                            \
    X(MENU_MOVE, "menu-move", MENU)                                                                          \
    X(MENU_CHOOSE, "menu-choose", MENU)                                                                      \
    X(MENU_BACK, "menu-back", MENU)                                                                          \
    X(MENU_REFUSE, "menu-refuse", MENU)                                                                      \
    X(CURTAIN, "curtain", MENU)                                                                              \
    X(PAGE, "page", MENU)                                                                                    \
    X(TICK, "tick", MENU)                                                                                    \
    X(BELL, "bell", MENU)                                                                                    \
    X(VOICE_TANSY, "voice-tansy", VOICE)                                                                     \
    X(VOICE_UNDERSTUDY, "voice-understudy", VOICE)                                                           \
    X(VOICE_METRONOME, "voice-metronome", VOICE)                                                             \
    X(VOICE_PROMPTER, "voice-prompter", VOICE)                                                               \
    X(VOICE_OTHER, "voice-other", VOICE)                                                                     \
    X(JUMP, "jump", ACTION)                                                                                  \
    X(LAND, "land", ACTION)                                                                                  \
    X(DUCK, "duck", ACTION)                                                                                  \
    X(GLIDE, "glide", ACTION)                                                                                \
    X(SWING, "swing", ACTION)                                                                                \
    X(SLING, "sling", ACTION)                                                                                \
    X(SLING_EMPTY, "sling-empty", ACTION)                                                                    \
    X(BUTTON_STOPPED, "button-stopped", ACTION)                                                              \
    X(RICOCHET, "ricochet", ACTION)                                                                          \
    X(TAKE_PARASOL, "take-parasol", ACTION)                                                                  \
    X(TAKE_SLING, "take-sling", ACTION)                                                                      \
    X(HURT, "hurt", ACTION)                                                                                  \
    X(BUTTONS_LOST, "buttons-lost", ACTION)                                                                  \
    X(MENDED, "mended", ACTION)                                                                              \
    X(FELL, "fell", ACTION)                                                                                  \
    X(CREASED_OUT, "creased-out", ACTION)                                                                    \
    X(NEW_TAKE, "new-take", ACTION)                                                                          \
    X(BUTTON, "button", ACTION)                                                                              \
    X(BUTTON_CARD, "button-card", ACTION)                                                                    \
    X(PASTE, "paste", ACTION)                                                                                \
    X(ITEM, "item", ACTION)                                                                                  \
    X(CHALK_MARK, "chalk-mark", ACTION)                                                                      \
    X(SECRET, "secret", ACTION)                                                                              \
    X(DOOR, "door", ACTION)                                                                                  \
    X(UNLOCKED, "unlocked", ACTION)                                                                          \
    X(LOCKED, "locked", ACTION)                                                                              \
    X(LEVER, "lever", ACTION)                                                                                \
    X(READ, "read", ACTION)                                                                                  \
    X(STRUCK, "struck", ACTION)                                                                              \
    X(STRUCK_GLASS, "struck-glass", ACTION)                                                                  \
    X(STRUCK_SOFT, "struck-soft", ACTION)                                                                    \
    X(STRUCK_BOSS, "struck-boss", ACTION)                                                                    \
    X(PARRIED, "parried", ACTION)                                                                            \
    X(FOLDED, "folded", ACTION)                                                                              \
    X(FOLDED_GLASS, "folded-glass", ACTION)                                                                  \
    X(FOLDED_BOSS, "folded-boss", ACTION)                                                                    \
    X(SWALLOWED, "swallowed", ACTION)                                                                        \
    X(ENTERED, "entered", ACTION)                                                                            \
    X(HOP, "hop", ACTION)                                                                                    \
    X(POP_HIGH, "pop-high", ACTION)                                                                          \
    X(POP_LOW, "pop-low", ACTION)                                                                            \
    X(PEG_SNAP, "peg-snap", ACTION)                                                                          \
    X(GALLOP, "gallop", ACTION)                                                                              \
    X(PRESTO, "presto", ACTION)                                                                              \
    X(DART, "dart", ACTION)                                                                                  \
    X(RIPPLE, "ripple", ACTION)                                                                              \
    X(SHED, "shed", ACTION)                                                                                  \
    X(SKID, "skid", ACTION)                                                                                  \
    X(MISSILE_STOPPED, "missile-stopped", ACTION)                                                            \
    X(KEY_DROPPED, "key-dropped", ACTION)                                                                    \
    X(RUN_DOWN, "run-down", ACTION)                                                                          \
    X(BOUNCE, "bounce", ACTION)                                                                              \
    X(DODGED, "dodged", ACTION)                                                                              \
    X(FLOURISH_1, "flourish-1", ACTION)                                                                      \
    X(FLOURISH_2, "flourish-2", ACTION)                                                                      \
    X(FLOURISH_3, "flourish-3", ACTION)                                                                      \
    X(FLOURISH_4, "flourish-4", ACTION)                                                                      \
    X(CHAIN_ENDED, "chain-ended", ACTION)                                                                    \
    X(BOUQUET_THROWN, "bouquet-thrown", ACTION)                                                              \
    X(BOUQUET, "bouquet", ACTION)                                                                            \
    X(TRAPDOOR_OPENED, "trapdoor-opened", ACTION)                                                            \
    X(TRAPDOOR_SHUT, "trapdoor-shut", ACTION)                                                                \
    X(GUST, "gust", ACTION)                                                                                  \
    X(SANDBAG_LANDED, "sandbag-landed", ACTION)                                                              \
    X(FERRY_STARTED, "ferry-started", ACTION)                                                                \
    X(FERRY_DOCKED, "ferry-docked", ACTION)                                                                  \
    X(STEPPED_IN, "stepped-in", ACTION)                                                                      \
    X(STEPPED_OUT, "stepped-out", ACTION)                                                                    \
    X(CUE_SPENT, "cue-spent", ACTION)                                                                        \
    X(CUE_REFUSED, "cue-refused", ACTION)                                                                    \
    X(CUE_GAINED, "cue-gained", ACTION)                                                                      \
    X(CUE_CARD, "cue-card", ACTION)                                                                          \
    X(NUDGE, "nudge", ACTION)                                                                                \
    X(HECKLE, "heckle", ACTION)                                                                              \
    X(NOTICE, "notice", ACTION)                                                                              \
    X(CLAP, "clap", HOUSE)                                                                                   \
    X(APPLAUSE, "applause", HOUSE)                                                                           \
    X(OVATION, "ovation", HOUSE)                                                                             \
    X(BOO, "boo", HOUSE)                                                                                     \
    X(GASP, "gasp", HOUSE)                                                                                   \
    X(FIZZ_HIGH, "fizz-high", WARNING)                                                                       \
    X(FIZZ_LOW, "fizz-low", WARNING)                                                                         \
    X(PEG_GAPE, "peg-gape", WARNING)                                                                         \
    X(PAWING, "pawing", WARNING)                                                                             \
    X(DART_RAISED, "dart-raised", WARNING)                                                                   \
    X(COUNT_IN, "count-in", WARNING)                                                                         \
    X(RUMBLE, "rumble", WARNING)                                                                             \
    X(TRAPDOOR_RATTLE, "trapdoor-rattle", WARNING)                                                           \
    X(ROPE_SLIPPING, "rope-slipping", WARNING)                                                               \
    X(WIND_CRANKED, "wind-cranked", WARNING)                                                                 \
    X(CALL_BELL, "call-bell", WARNING)                                                                       \
    X(FERRY_STALLED, "ferry-stalled", WARNING)

#define AS_SOUND(UPPER, name, bus) SOUND_##UPPER,
typedef enum { SOUND_NONE, SOUNDS(AS_SOUND) SOUND_COUNT } Sound;

const char *sound_name(Sound sound);
// SOUND_NONE if there is none of that name.
Sound sound_named(const char *name);
Bus sound_bus(Sound sound);
