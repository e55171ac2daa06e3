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
    layout_update(&hud->layout, ui, state->frame);
    status_panels_update(&hud->status, ui, state->frame, elapsed_seconds);
    key_hints_update_signs(ui, state);
    understudy_keys_update(&hud->understudy_keys, ui, state, hud->layout, elapsed_seconds);
    foe_hints_update(&hud->foe_hints, state, elapsed_seconds);
    rehearsal_checklist_update(&hud->checklist, ui, state->frame);
    notifications_update(hud, state, elapsed_seconds);
    if (captions_are_on(ui))
        captions_update(hud->captions, ui, state->frame);
}

// Messages are drawn in the order of their claim to the lines over the minimap.
void hud_draw(const Hud *hud, const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    int32_t phase = frame->tableau.match.phase;
    MessageStack stack = {.layout = hud->layout};
    notifications_draw_act_title(ui, frame);
    status_panels_draw_takes_left(&hud->status, ui, frame);
    hud_draw_status_panels(hud, ui, state);
    if (casting_card_is_shown(state))
        casting_card_draw(hud, ui, state, &stack);
    if (phase == PHASE_CASTING)
        return;
    if (state->dev && !casting_card_is_shown(state))
        key_hints_draw_for_developer(ui, &frame->tableau, &stack);
    else if (hud_state_is_spectator(state))
        key_hints_draw_for_spectator(ui, state, &stack);
    if (frame->tableau.match.act == ACT_REHEARSAL)
        rehearsal_checklist_draw(&hud->checklist, ui, state, &stack);
    if (!phase_is_live(phase) && phase != PHASE_STEPPING)
        return;
    if (casting_plan_shows_first_wave(frame))
        casting_plan_draw_first_wave(ui, frame);
    foe_hints_draw_briefing(ui, state);
    foe_hints_draw(&hud->foe_hints, ui, frame, &stack);
    understudy_keys_draw(&hud->understudy_keys, ui, state, &stack);
    if (captions_are_on(ui))
        captions_draw(hud->captions, ui, frame, &stack);
    key_hints_draw_for_duelling_hero(ui, state);
    key_hints_draw_for_hero(ui, state);
}

void hud_draw_cast(const UiContext *ui, const HudState *state)
{
    if (hud_state_match(state)->phase == PHASE_CASTING && casting_card_is_shown(state))
        casting_plan_draw_on_stage(ui, state);
}
