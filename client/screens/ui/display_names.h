// The translated names that players read for roles, devices, seats, items and tricks.
#pragma once

#include "base/translation.h"
#include "draw/stage_text.h"
#include "screens/hud_state.h"
#include "screens/ui/widgets.h"

const char *role_title(Role role);
const char *device_title(Device device);
// A bot's name on the wire and in replays, in every language.
#define BOT_NAME TR_LATER("The bot")
// The name itself, unless it is BOT_NAME, which is translated.
const char *player_title(const char *name);
// The same for anyone in a room, who goes by their number if they gave none.
UiText person_title(const char *name, int32_t id);
// The name of the player in that seat, or their role if they gave none.
const char *seat_title(const HudState *state, int32_t seat);
// For the window's title, the player's role and the stage or phase: "Tansy, The Painted Orchard".
UiText match_title(const HudState *state);
const char *match_kind_title(MatchKind kind);
// What a double bill or a duel is, and how it is won; "" for the show. A duel's come a line at a time, so
// that they hide little of the casting.
enum { MATCH_RULES_PARTS = 2 };
UiText match_kind_rules(MatchKind kind, const Tuning *tuning, int part);
// Its behaviour's title, or else its name in the cast.
const char *actor_type_title(const Cast *cast, int32_t type);
// The same, but a further type of one behaviour goes by its own name, so that the two can be told apart.
UiText actor_type_own_title(const Cast *cast, int32_t type);
const char *item_title(int32_t item);
const char *trick_title(int32_t trick);
const char *trick_description(int32_t trick);
