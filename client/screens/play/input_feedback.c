#include "screens/play/input_feedback.h"

typedef struct {
    float strength;
    uint32_t duration_ms;
} Rumble;

// By event, then by role: Tansy, the Understudy.
static const Rumble RUMBLES[EVENT_KIND_COUNT][SEAT_COUNT] = {
    [EVENT_HURT] = {{0.8F, 220}},
    [EVENT_FELL] = {{1, 400}},
    [EVENT_KNOCKED_OUT] = {{1, 450}},
    [EVENT_STRUCK] = {{0.4F, 70}},
    [EVENT_PARRIED] = {{0.3F, 50}},
    [EVENT_HOOKED] = {{0.4F, 70}},
    [EVENT_BOUNCE] = {{0.5F, 90}},
    [EVENT_SPRUNG] = {{0.5F, 90}},
    [EVENT_TORN] = {{0.4F, 70}},
    [EVENT_RUN_DOWN] = {{0.5F, 250}, {0.7F, 300}},
    [EVENT_STEPPED_IN] = {{0}, {0.5F, 100}},
    [EVENT_STEPPED_OUT] = {{0}, {0.35F, 80}},
    [EVENT_CUE_SPENT] = {{0}, {0.4F, 80}},
    [EVENT_NOTICE] = {{0}, {0.7F, 160}},
};

static void update_rumble_and_glide(const UiContext *ui, const Frame *frame, Role role, int player)
{
    const Tansy *tansy = &frame->tableau.tansy;
    Rumble strongest = {0};
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++) {
        if (RUMBLES[event->kind][role].strength > strongest.strength)
            strongest = RUMBLES[event->kind][role];
        // She may have touched the floor and left it again since the last frame.
        if (event->kind == EVENT_JUMP || event->kind == EVENT_LAND)
            input_set_airborne(ui->input, player, false);
    }
    if (strongest.strength > 0)
        input_rumble(ui->input, player, strongest.strength, strongest.duration_ms);
    input_set_airborne(ui->input, player,
                       role == ROLE_HERO && tansy->state == TANSY_ON_STAGE &&
                           tansy->body.footing == FOOTING_AIR);
}

// A direction key still held after a lost take would run her straight back into the same hazard.
static void ignore_held_keys_after_respawn(const UiContext *ui, const Frame *frame, int player)
{
    enum { IGNORE_TICKS = 90 };
    const Tansy *tansy = &frame->tableau.tansy;
    for (const Event *event = frame->events; event < frame->events + frame->event_count; event++)
        if (event->kind == EVENT_FELL || event->kind == EVENT_KNOCKED_OUT)
            input_ignore_held_steering(ui->input, player, true);
    bool expired = tansy->state == TANSY_ON_STAGE && frame->tableau.tick - tansy->state_since > IGNORE_TICKS;
    if (expired || frame->tableau.match.phase != PHASE_PLAY)
        input_ignore_held_steering(ui->input, player, false);
}

void input_feedback_update(const UiContext *ui, const HudState *state)
{
    for (Role role = ROLE_HERO; role < ROLE_AUDIENCE; role++)
        if (hud_state_player(state, role) != NO_PLAYER)
            update_rumble_and_glide(ui, state->frame, role, hud_state_player(state, role));
    if (hud_state_player(state, ROLE_HERO) != NO_PLAYER)
        ignore_held_keys_after_respawn(ui, state->frame, hud_state_player(state, ROLE_HERO));
}
