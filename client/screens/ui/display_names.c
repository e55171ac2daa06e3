#include "screens/ui/display_names.h"

#include <string.h>

static const struct {
    const char *title, *blurb;
} TRICKS[TRICK_COUNT] = {
    [TRICK_LONG_GLIDE] = {TR_LATER("Longer glide"), TR_LATER("The open parasol sinks more slowly.")},
    [TRICK_QUICK_SWING] = {TR_LATER("Quicker swing"),
                           TR_LATER("Less waiting between one blow and the next.")},
    [TRICK_WIDE_REACH] = {TR_LATER("Wider reach"), TR_LATER("The parasol strikes from further off.")},
    [TRICK_RICOCHET] = {TR_LATER("Ricochet"), TR_LATER("Buttons rebound, and spare the harmless.")},
    [TRICK_THICK_CARD] = {TR_LATER("Thicker card"), TR_LATER("It takes more to crease her.")},
    [TRICK_DEEP_POCKETS] = {TR_LATER("Deeper pockets"), TR_LATER("Room for a great many more buttons.")},
    [TRICK_QUICK_STUDY] = {TR_LATER("Quick study"), TR_LATER("Spent cues come back sooner.")},
    [TRICK_DEEP_CUFF] = {TR_LATER("Deep cuff"), TR_LATER("Keep more cues up your sleeve.")},
    [TRICK_LONG_WIRE] = {TR_LATER("Long wire"), TR_LATER("The glove flies faster and reaches further.")},
    [TRICK_OLD_HAND] = {TR_LATER("Old hand"), TR_LATER("Stepping into a puppet costs nothing.")},
};

const char *role_title(Role role)
{
    static const char *const TITLES[ROLE_COUNT] = {TR_LATER("Tansy"), TR_LATER("The Understudy"),
                                                   TR_LATER("The audience")};
    return TR(TITLES[role]);
}

const char *device_title(Device device)
{
    static const char *const TITLES[DEVICE_COUNT] = {TR_LATER("player one"), TR_LATER("player two"),
                                                     TR_LATER("gamepad")};
    return TR(TITLES[device]);
}

const char *player_title(const char *name)
{
    return strcmp(name, BOT_NAME) == 0 ? TR(BOT_NAME) : name;
}

const char *seat_title(const HudState *state, int32_t seat)
{
    if (state->roster->names[seat][0])
        return player_title(state->roster->names[seat]);
    if (hud_state_match(state)->double_bill)
        return seat == 0 ? TR("Player one") : TR("Player two");
    return role_title(seat_role(hud_state_match(state), seat));
}

UiText match_title(const HudState *state)
{
    static const char *const PHASES[PHASE_COUNT] = {
        [PHASE_REHEARSAL] = TR_LATER("rehearsal"), [PHASE_SCENE] = TR_LATER("interval"),
        [PHASE_TRICKS] = TR_LATER("interval"),     [PHASE_PAUSED] = TR_LATER("paused"),
        [PHASE_WAITING] = TR_LATER("waiting"),     [PHASE_COUNT_IN] = TR_LATER("places, please"),
        [PHASE_HALF_TIME] = TR_LATER("half time"), [PHASE_ENDING] = TR_LATER("curtain"),
    };
    const char *phase = PHASES[hud_state_match(state)->phase];
    return ui_format("%s, %s", role_title(hud_state_is_spectator(state) ? ROLE_AUDIENCE : state->frame->role),
                     phase ? TR(phase) : stage_text(state->frame->rules.level->heading.text));
}

const char *item_title(int32_t item)
{
    static const char *const TITLES[ITEM_COUNT] = {TR_LATER("nothing"), TR_LATER("the brass key"),
                                                   TR_LATER("the tin key"), TR_LATER("the winder"),
                                                   TR_LATER("the lantern")};
    return TR(TITLES[clamp_i32(item, 0, ITEM_COUNT - 1)]);
}

const char *trick_title(int32_t trick)
{
    return TR(TRICKS[trick].title);
}

const char *trick_description(int32_t trick)
{
    return TR(TRICKS[trick].blurb);
}

const char *stage_text(const char *english)
{
    return TR(english);
}
