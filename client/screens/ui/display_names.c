#include "screens/ui/display_names.h"

#include "sim/behaviour.h"

#include <string.h>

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

UiText person_title(const char *name, int32_t id)
{
    return name[0] ? ui_format("%s", player_title(name)) : ui_format(TR("Guest %d"), id);
}

const char *seat_title(const HudState *state, int32_t seat)
{
    if (state->roster->names[seat][0])
        return player_title(state->roster->names[seat]);
    if (match_is_contest(hud_state_match(state)))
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
        [PHASE_CASTING] = TR_LATER("casting"),     [PHASE_DUEL_RESULT] = TR_LATER("result"),
    };
    const char *phase = PHASES[hud_state_match(state)->phase];
    return ui_format("%s, %s", role_title(hud_state_is_spectator(state) ? ROLE_AUDIENCE : state->frame->role),
                     phase ? TR(phase) : stage_text(stage_title(state->frame->rules.level)));
}

const char *match_kind_title(MatchKind kind)
{
    static const char *const TITLES[MATCH_KIND_COUNT] = {TR_LATER("The show"), TR_LATER("Double bill"),
                                                         TR_LATER("Duel")};
    return TR(TITLES[kind]);
}

UiText match_kind_rules(MatchKind kind, const Tuning *tuning, int part)
{
    if (kind == MATCH_DUEL && part == 0)
        return ui_format(TR("This is a duel. In each round you both play Tansy once, and %d rounds win."),
                         tuning->duel.rounds_to_win);
    if (kind == MATCH_DUEL)
        return ui_format("%s",
                         TR("The better Tansy folds (defeats) more foes, or else loses less card (health)."));
    if (kind == MATCH_DOUBLE_BILL && part == 0)
        return ui_format(
            "%s",
            TR("This is a double bill. You both play Tansy once, in the same stage. Applause, takes left, "
               "time and Notices won as the Understudy all score, and the higher total wins."));
    return (UiText){""};
}

const char *actor_type_title(const Cast *cast, int32_t type)
{
    const char *title = behaviour_of(&cast->types[type])->text.title;
    return title ? TR(title) : cast->names[type];
}

UiText actor_type_own_title(const Cast *cast, int32_t type)
{
    for (int32_t earlier = 0; earlier < type; earlier++) {
        if (cast->types[earlier].behaviour != cast->types[type].behaviour)
            continue;
        UiText name = ui_format("%s", cast->names[type]);
        name.text[0] = (char)SDL_toupper(name.text[0]);
        return ui_format("%s", TR(name.text));
    }
    return ui_format("%s", actor_type_title(cast, type));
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
    return TR(TRICK_TYPES[trick].title);
}

const char *trick_description(int32_t trick)
{
    return TR(TRICK_TYPES[trick].help);
}
