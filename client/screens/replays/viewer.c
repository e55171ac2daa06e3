#include "screens/replays/viewer.h"

#include "base/words.h"
#include "screens/kit/names.h"

// A replay keeps its speed on a slow machine, but does not leap after a stall.
#define LONGEST_STEP_SECONDS 0.9F

bool viewer_open(Viewer *viewer, const char *path, const Content *shipped, int32_t epoch, Error *error)
{
    *viewer = (Viewer){.watch = watch_open(path, shipped, error)};
    if (!viewer->watch)
        return false;
    Transport *transport = &viewer->transport;
    *transport = transport_for(viewer->watch);
    for (int32_t at = 0; at < transport->chapter_count; at++)
        if (transport->chapters[at].epoch == epoch)
            transport->seconds = transport->chapters[at].seconds;
    return true;
}

void viewer_close(Viewer *viewer)
{
    watch_close(viewer->watch);
    viewer->watch = NULL;
}

static void draw_card(const Kit *kit, const char *heading, const char *aside)
{
    Slug slug = {.size = 22, .fit = 560};
    float height = 122 + print_paragraph_height(kit, aside, FACE_ITALIC, slug);
    print_notice(kit, rect_around((Vec){CENTRE_X, 330}, 640, height), heading, aside);
}

static void draw_ending(const Kit *kit, const Tableau *tableau)
{
    static const char *const HEADINGS[OUTCOME_COUNT] = {"", TR_LATER("Bravo!"), TR_LATER("Out of takes"),
                                                        TR_LATER("The curtain is dropped")};
    const Bill *bill = &tableau->bill;
    if (bill->double_bill)
        draw_card(kit, TR("A double bill"),
                  phrase(TR("Applause: %s for the first Tansy, and %s for the second."),
                         phrase_number(bill->seats[1 - bill->hero_seat].applause).text,
                         phrase_number(bill->seats[bill->hero_seat].applause).text)
                      .text);
    else if (bill->outcome != OUTCOME_NONE)
        draw_card(kit, TR(HEADINGS[bill->outcome]),
                  phrase(TR("Applause %s, in %s."), phrase_number(tableau->run.applause).text,
                         phrase_time(tableau->run.earlier_ticks + tableau->tick).text)
                      .text);
}

static void draw_interval(const Kit *kit, const Frame *frame)
{
    const Words *heading = &frame->rules.level->heading;
    theatre_draw_curtain(kit->theatre, 1, kit->seconds);
    if (frame->tableau.bill.phase == PHASE_ENDING)
        draw_ending(kit, &frame->tableau);
    else
        draw_card(kit, heading->title[0] ? stage_words(heading->title) : TR("Interval"),
                  stage_words(heading->text));
}

static bool draw_stage(const Viewer *viewer, const Kit *kit, const Moment *moment, Error *error)
{
    const Frame *frame = moment->frame;
    if (!theatre_draw(kit->theatre, frame, kit->seconds, error))
        return false;
    hud_draw_tickets(&viewer->hud, kit, moment);
    const char *words = NULL;
    if (transport_at_end(&viewer->transport))
        words = watch_replay(viewer->watch)->whole ? TR("The recording ends here.")
                                                   : TR("The recording was cut short here.");
    else if (!phase_runs_stage(frame->tableau.bill.phase))
        words = TR("The show was held here.");
    if (words)
        print_slip(kit, &(Hint){.words = words}, 1, (Vec){CENTRE_X, 200}, COLOUR_GILT);
    return true;
}

// The band plays softly while the viewer is paused, and a rush of effects would be only noise.
static void sound(const Viewer *viewer, const Kit *kit, const Frame *frame)
{
    const Transport *transport = &viewer->transport;
    Frame heard = *frame;
    if (phase_runs_stage(heard.tableau.bill.phase) && (transport->paused || transport_at_end(transport)))
        heard.tableau.bill.phase = PHASE_PAUSED;
    if (transport_speed(transport) > 2 || transport->held_for > 0 || transport->dragging)
        heard.event_count = 0;
    kit_set_speed(kit, (int32_t)(FULL_SPEED * transport_speed(transport)));
    if (kit->audio)
        audio_follow(kit->audio, &heard);
}

bool viewer_frame(Viewer *viewer, const Kit *kit, Error *error)
{
    Transport *transport = &viewer->transport;
    float passed = viewer->seconds > 0 ? fminf(kit_since(kit, viewer->seconds), LONGEST_STEP_SECONDS) : 0;
    viewer->seconds = kit->seconds;
    transport_run(transport, kit, passed, viewer->hurries);
    const Frame *frame = watch_frame(viewer->watch, transport->seconds, transport->role, error);
    if (!frame)
        return false;
    int32_t phase = frame->tableau.bill.phase;
    viewer->hurries = !phase_is_live(phase);
    Company company = {.taken = {true, true}};
    Moment moment = {.frame = frame,
                     .company = &company,
                     .line = &(LineFigures){0},
                     .players = {NO_PLAYER, NO_PLAYER},
                     .invitation = ""};
    hud_follow(&viewer->hud, kit, &moment);
    sound(viewer, kit, frame);
    if (phase_is_behind_curtain(phase))
        draw_interval(kit, frame);
    else if (!draw_stage(viewer, kit, &moment, error))
        return false;
    transport_draw(transport, kit);
    return true;
}
