#include "screens/hud/hud.h"

#include "screens/hud/hud_private.h"

static bool captions_are_on(const UiContext *ui)
{
    return ui->settings_file && ui->settings_file->current.captions;
}

void hud_update(Hud *hud, const UiContext *ui, const HudState *state)
{
    float elapsed_seconds = ui_seconds_since(ui, hud->updated_at);
    hud->updated_at = ui->seconds;
    status_panels_update(&hud->status, ui, state->frame, elapsed_seconds);
    key_hints_update(&hud->key_hints, ui, state, elapsed_seconds);
    notifications_update(hud, state, elapsed_seconds);
    if (captions_are_on(ui))
        captions_update(hud->captions, ui, state->frame);
}

void hud_draw(const Hud *hud, const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    if (frame->tableau.match.act == ACT_REHEARSAL)
        key_hints_draw_rehearsal(&hud->key_hints, ui, state);
    notifications_draw_act_title(ui, frame);
    status_panels_draw_takes_left(&hud->status, ui, frame);
    hud_draw_status_panels(hud, ui, state);
    if (state->dev)
        key_hints_draw_for_developer(ui, &frame->tableau);
    else if (hud_state_is_spectator(state))
        key_hints_draw_for_spectator(ui, state);
    if (!phase_is_live(frame->tableau.match.phase))
        return;
    key_hints_draw_for_understudy(&hud->key_hints, ui, state);
    if (captions_are_on(ui))
        captions_draw(hud->captions, ui, frame);
    key_hints_draw_for_hero(ui, state);
}
