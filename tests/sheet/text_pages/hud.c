// The HUD's text: banners, captions, the Understudy's key hints, tricks and medals.
#include "sheet/text_pages/page_writer.h"

#include "screens/hud/hud_private.h"
#include "screens/medals/medal_toast.h"
#include "screens/overlays/overlays.h"
#include "sim/behaviour.h"
#include "sim/casting.h"

#include <string.h>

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

// Keys have other names on a gamepad, so it has every other page.
static void draw_hud_page(PageWriter *writer, const Hud *hud, const HudState *state, const char *name,
                          int number)
{
    Device *device = &writer->ui.input->players[0].device;
    Device before = *device;
    *device = number % 2 ? DEVICE_PAD : before;
    hud_draw(hud, &writer->ui, state);
    *device = before;
    page_writer_finish_page(writer, name, number);
}

static void draw_key_hints(PageWriter *writer, Frame *frame, HudState state)
{
    Tableau *tableau = &frame->tableau;
    state.players[1] = 0;
    tableau->glove.present = true;
    tableau->glove.body_id = 1;
    for (int32_t type = 0; type < frame->rules.cast->count; type++) {
        if (!frame->rules.cast->types[type].playable)
            continue;
        const char *answer = behaviour_of(&frame->rules.cast->types[type])->text.answer;
        tableau->actors[0] = (Actor){.id = 1, .type = type, .boo_at = type % 2 * tableau->tick};
        tableau->glove.unsteered = !answer;
        Hud hud = {.foe_hints = {.type = type, .answer = answer, .about_guard = !answer, .seconds_left = 1}};
        draw_hud_page(writer, &hud, &state, "key-hints", type);
    }
    tableau->glove = (Glove){.present = true};
    tableau->actors[0] = (Actor){0};
}

// Each lesson as its tasks are done one by one, and with each of its puppets played.
static void draw_lessons(PageWriter *writer, Frame *frame, const HudState *state)
{
    enum { MOST_TASKS = 12 };
    Tableau *tableau = &frame->tableau;
    const Level *level = frame->rules.level;
    for (tableau->room = 0; tableau->room < level->room_count; tableau->room++) {
        for (int done = 0; done <= MOST_TASKS; done++) {
            Hud hud = {.checklist.tasks_done = (1U << done) - 1};
            memset(hud.checklist.moves_made, done > 1 ? UINT8_MAX : 0, sizeof hud.checklist.moves_made);
            draw_hud_page(writer, &hud, state, "lesson", tableau->room * 100 + done);
        }
    }
    tableau->glove.body_id = 1;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        tableau->actors[0] = (Actor){.id = 1, .type = thing->actor_type};
        tableau->room = thing->room;
        if (thing->kind == THING_PUPPET)
            draw_hud_page(writer, &(Hud){.checklist.tasks_done = 1}, state, "lesson-body",
                          (int)(thing - level->things));
    }
    tableau->glove.body_id = tableau->room = 0;
    tableau->actors[0] = (Actor){0};
}

// Every puppet in the first slot, and then the last slot, if it is a machine's, both empty and filled.
static void draw_castings(PageWriter *writer, Frame *frame, const HudState *state, const char *name)
{
    Casting *casting = &frame->tableau.casting;
    const Cast *cast = frame->rules.cast;
    const SetPiece *piece = level_set_piece(frame->rules.level, casting->piece);
    bool has_machine = frame->rules.level->things[piece->slots[piece->slot_count - 1]].kind != THING_PUPPET;
    casting->open = true;
    for (int32_t choice = 0; choice <= cast->count + 2 * has_machine; choice++) {
        bool machine = choice > cast->count;
        if (choice != SLOT_EMPTY && !machine && cast->types[choice - 1].cost == 0)
            continue;
        casting->cursor = machine ? piece->slot_count - 1 : 0;
        casting->slots[casting->cursor] = machine ? choice % 2 : choice;
        casting->carrying = choice % 2;
        Hud hud = {.status.cue_refused_at = choice % 2 * writer->ui.seconds};
        draw_hud_page(writer, &hud, state, name, choice);
    }
}

static void draw_rehearsal_and_casting(PageWriter *writer)
{
    HudState state = page_writer_start_stage(writer, writer->content->playlist.rehearsal);
    Frame *frame = &writer->frame;
    MatchState *match = &frame->tableau.match;
    state.players[0] = NO_PLAYER;
    state.players[1] = 0;
    frame->tableau.glove.present = true;
    frame->tableau.run.purse = 20;
    memset(frame->tableau.run.met, UINT8_MAX, sizeof frame->tableau.run.met);
    match->act = ACT_REHEARSAL;
    match->phase = PHASE_REHEARSAL;
    draw_lessons(writer, frame, &state);
    draw_castings(writer, frame, &state, "casting");
    match->act = 0;
    match->phase = PHASE_CASTING;
    frame->tableau.tick = 10 * TICKS_PER_SECOND;
    frame->rules.level = writer->content->duel_stages[0];
    frame->tableau.view = (Point){0, 0};
    frame->tableau.room = 0;
    frame->tableau.casting = (Casting){0};
    memset(frame->tableau.actors, 0, sizeof frame->tableau.actors);
    casting_begin(&frame->rules, &frame->tableau, frame->rules.level->set_pieces[0].thing);
    draw_castings(writer, frame, &state, "duel-casting");
    state.players[0] = 0;
    state.players[1] = NO_PLAYER;
    draw_castings(writer, frame, &state, "duel-casting-hero");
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
    draw_rehearsal_and_casting(writer);
}
