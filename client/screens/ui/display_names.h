// What the player is told that things are called. All of it comes translated.
#pragma once

#include "base/translation.h"
#include "screens/hud_state.h"
#include "screens/ui/widgets.h"

const char *role_title(Role role);
const char *device_title(Device device);
// What a bot is called on the wire and in replays, whatever the language of whoever called it.
#define BOT_NAME TR_LATER("The bot")
// As it was given, unless it is a bot's.
const char *player_title(const char *name);
// The player's own name, or else something to know them by.
const char *seat_title(const HudState *state, int32_t seat);
// Who this is, and where the show has got to: "Tansy, The Painted Orchard".
UiText match_title(const HudState *state);
const char *item_title(int32_t item);
const char *trick_title(int32_t trick);
const char *trick_description(int32_t trick);
// A stage's own words, which may be empty.
const char *stage_text(const char *english);
