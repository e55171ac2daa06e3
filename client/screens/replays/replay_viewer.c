#include "screens/replays/replay_viewer.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

// A replay keeps its speed on a slow machine, but does not leap after a stall.
#define LONGEST_STEP_SECONDS 0.9F

bool viewer_open(Viewer *viewer, const char *path, const Content *shipped, int32_t epoch, Error *error)
{
    *viewer = (Viewer){.watch = replay_player_open(path, shipped, error)};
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
    replay_player_close(viewer->watch);
    viewer->watch = NULL;
}

static void draw_card(const UiContext *ui, const char *heading, const char *aside)
{
    LabelStyle slug = {.size = 22, .fit = 560};
    float height = 122 + ui_paragraph_height(ui, aside, FACE_ITALIC, slug);
    ui_draw_dialog(ui, rect_around((Vec){CENTRE_X, 330}, 640, height), heading, aside);
}

static void draw_ending(const UiContext *ui, const Tableau *tableau)
{
    static const char *const HEADINGS[OUTCOME_COUNT] = {"", TR_LATER("Bravo!"), TR_LATER("Out of takes"),
                                                        TR_LATER("The curtain is dropped")};
    const MatchState *match = &tableau->match;
    if (match->double_bill)
        draw_card(ui, TR("A double bill"),
                  ui_format(TR("Applause: %s for the first Tansy, and %s for the second."),
                            ui_format_number(match->seats[1 - match->hero_seat].applause).text,
                            ui_format_number(match->seats[match->hero_seat].applause).text)
                      .text);
    else if (match->outcome != OUTCOME_NONE)
        draw_card(ui, TR(HEADINGS[match->outcome]),
                  ui_format(TR("Applause %s, in %s."), ui_format_number(tableau->run.applause).text,
                            ui_format_time(tableau->run.earlier_ticks + tableau->tick).text)
                      .text);
}

static void draw_interval(const UiContext *ui, const Frame *frame)
{
    const ThingText *heading = &frame->rules.level->heading;
    stage_renderer_draw_curtain(ui->theatre, 1, ui->seconds);
    if (frame->tableau.match.phase == PHASE_ENDING)
        draw_ending(ui, &frame->tableau);
    else
        draw_card(ui, heading->title[0] ? stage_text(heading->title) : TR("Interval"),
                  stage_text(heading->text));
}

static bool draw_stage(const Viewer *viewer, const UiContext *ui, const HudState *state, Error *error)
{
    const Frame *frame = state->frame;
    if (!stage_renderer_draw(ui->theatre, frame, ui->seconds, error))
        return false;
    hud_draw_status_panels(&viewer->hud, ui, state);
    const char *words = NULL;
    if (transport_at_end(&viewer->transport))
        words = replay_player_replay(viewer->watch)->complete ? TR("The recording ends here.")
                                                              : TR("The recording was cut short here.");
    else if (!phase_runs_stage(frame->tableau.match.phase))
        words = TR("The show was held here.");
    if (words)
        ui_draw_hint_panel(ui, &(KeyHint){.text = words}, 1, (Vec){CENTRE_X, 200}, COLOUR_GILT);
    return true;
}

// The band plays softly while the viewer is paused, and a rush of effects would be only noise.
static void sound(const Viewer *viewer, const UiContext *ui, const Frame *frame)
{
    const Transport *transport = &viewer->transport;
    Frame heard = *frame;
    if (phase_runs_stage(heard.tableau.match.phase) && (transport->paused || transport_at_end(transport)))
        heard.tableau.match.phase = PHASE_PAUSED;
    if (transport_speed(transport) > 2 || transport->held_for > 0 || transport->dragging)
        heard.event_count = 0;
    ui_set_audio_speed(ui, (int32_t)(FULL_SPEED_PERCENT * transport_speed(transport)));
    if (ui->audio)
        audio_update(ui->audio, &heard);
}

bool viewer_frame(Viewer *viewer, const UiContext *ui, Error *error)
{
    Transport *transport = &viewer->transport;
    float passed =
        viewer->seconds > 0 ? fminf(ui_seconds_since(ui, viewer->seconds), LONGEST_STEP_SECONDS) : 0;
    viewer->seconds = ui->seconds;
    transport_run(transport, ui, passed, viewer->hurries);
    const Frame *frame = replay_player_frame(viewer->watch, transport->seconds, transport->role, error);
    if (!frame)
        return false;
    int32_t phase = frame->tableau.match.phase;
    viewer->hurries = !phase_is_live(phase);
    Roster roster = {.taken = {true, true}};
    HudState state = {.frame = frame,
                      .roster = &roster,
                      .net_stats = &(NetStats){0},
                      .players = {NO_PLAYER, NO_PLAYER},
                      .invite_address = ""};
    hud_update(&viewer->hud, ui, &state);
    sound(viewer, ui, frame);
    if (phase_is_behind_curtain(phase))
        draw_interval(ui, frame);
    else if (!draw_stage(viewer, ui, &state, error))
        return false;
    transport_draw(transport, ui);
    return true;
}
