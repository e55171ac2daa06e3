// The HUD's text: banners, captions, the Understudy's key hints, tricks and medals.
#include "sheet/text_pages/page_writer.h"

#include "screens/hud/hud_private.h"
#include "screens/medals/medal_toast.h"
#include "screens/overlays/overlays.h"

static void draw_events(PageWriter *writer, Frame *frame, const HudState *state)
{
    writer->settings_file.current.captions = true;
    frame->event_count = 1;
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        Hud hud = {0};
        frame->events[0] = (Event){.kind = kind, .value = 2};
        hud_update(&hud, &writer->ui, state);
        if (!hud.status.banner.text[0] && !hud.captions[0].text)
            continue;
        writer->ui.seconds += 0.5;
        hud_draw(&hud, &writer->ui, state);
        page_writer_finish_page(writer, "event", kind);
    }
    frame->event_count = 0;
    writer->settings_file.current.captions = false;
}

static void draw_key_hints(PageWriter *writer, Frame *frame, HudState state)
{
    Tableau *tableau = &frame->tableau;
    state.players[0] = NO_PLAYER;
    state.players[1] = 0;
    tableau->glove.present = true;
    for (int32_t type = 0; type < frame->rules.cast->count; type++) {
        tableau->actors[0] = (Actor){.id = 1, .type = type};
        tableau->glove.body_id = 1;
        key_hints_draw_for_understudy(&(KeyHints){0}, &writer->ui, &state);
        key_hints_draw_rehearsal(&(KeyHints){0}, &writer->ui, &state);
        page_writer_finish_page(writer, "key-hints", type);
    }
}

// On a couch, where the sheets are narrowest.
static void draw_tricks(PageWriter *writer, Frame *frame, HudState state)
{
    MatchState *match = &frame->tableau.match;
    match->phase = PHASE_TRICKS;
    state.players[1] = 1;
    for (int32_t trick = 0; trick < TRICK_SLOTS; trick++) {
        if (trick == NO_TRICK)
            continue;
        match->seats[0] = match->seats[1] =
            (Seat){.present = true, .pauses_left = 2, .offers = {trick, trick}, .picks_left = 2};
        trick_choice_draw(&writer->ui, &state, (int[SEAT_COUNT]){0});
        page_writer_finish_page(writer, "tricks", trick);
    }
}

static void draw_medals(PageWriter *writer)
{
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        MedalToast toast = {
            .showing = true, .medal = medal, .age_seconds = 1, .drawn_at = writer->ui.seconds};
        medal_toast_draw(&toast, &writer->ui);
        page_writer_finish_page(writer, "medal-notice", (int)medal);
    }
}

void draw_hud_pages(PageWriter *writer)
{
    HudState state = page_writer_start_stage(writer, writer->content->playlist.acts[0]);
    Frame *frame = &writer->frame;
    frame->tableau.tick = 10 * TICKS_PER_SECOND;
    draw_events(writer, frame, &state);
    draw_key_hints(writer, frame, state);
    draw_tricks(writer, frame, state);
    draw_medals(writer);
}
