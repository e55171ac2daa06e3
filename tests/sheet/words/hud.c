// What is said over the stage: streamers, captions, the Understudy's cribs, tricks and medals.
#include "sheet/words/setter.h"

#include "screens/hud/parts.h"
#include "screens/medals/medal_toast.h"
#include "screens/overlays/overlays.h"

static void set_events(Setter *setter, Frame *frame, const HudState *state)
{
    setter->settings_file.current.captions = true;
    frame->event_count = 1;
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        Hud hud = {0};
        frame->events[0] = (Event){.kind = kind, .value = 2};
        hud_update(&hud, &setter->kit, state);
        if (!hud.status.banner.text[0] && !hud.captions[0].text)
            continue;
        setter->kit.seconds += 0.5;
        hud_draw(&hud, &setter->kit, state);
        setter_hand_over(setter, "event", kind);
    }
    frame->event_count = 0;
    setter->settings_file.current.captions = false;
}

static void set_cribs(Setter *setter, Frame *frame, HudState state)
{
    Tableau *tableau = &frame->tableau;
    state.players[0] = NO_PLAYER;
    state.players[1] = 0;
    tableau->glove.present = true;
    for (int32_t part = 0; part < frame->rules.cast->count; part++) {
        tableau->actors[0] = (Actor){.id = 1, .type = part};
        tableau->glove.body_id = 1;
        key_hints_draw_for_understudy(&(KeyHints){0}, &setter->kit, &state);
        key_hints_draw_rehearsal(&(KeyHints){0}, &setter->kit, &state);
        setter_hand_over(setter, "crib", part);
    }
}

// On a couch, where the cards are narrowest.
static void set_tricks(Setter *setter, Frame *frame, HudState state)
{
    MatchState *match = &frame->tableau.match;
    match->phase = PHASE_TRICKS;
    state.players[1] = 1;
    for (int32_t trick = 0; trick < TRICK_SLOTS; trick++) {
        if (trick == NO_TRICK)
            continue;
        match->seats[0] = match->seats[1] = (Seat){true, 2, false, {trick, trick}, 2, 0, 0};
        trick_choice_draw(&setter->kit, &state, (int[SEAT_COUNT]){0});
        setter_hand_over(setter, "tricks", trick);
    }
}

static void set_medals(Setter *setter)
{
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        MedalToast notice = {
            .showing = true, .medal = medal, .age_seconds = 1, .drawn_at = setter->kit.seconds};
        medal_toast_draw(&notice, &setter->kit);
        setter_hand_over(setter, "medal-notice", (int)medal);
    }
}

void set_words_of_hud(Setter *setter)
{
    HudState state = setter_raise_curtain(setter, setter->content->playlist.acts[0]);
    Frame *frame = &setter->frame;
    frame->tableau.tick = 10 * TICKS_PER_SECOND;
    set_events(setter, frame, &state);
    set_cribs(setter, frame, state);
    set_tricks(setter, frame, state);
    set_medals(setter);
}
