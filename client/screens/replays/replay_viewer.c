#include "screens/replays/replay_viewer.h"

#include "base/translation.h"
#include "screens/overlays/duel_overlays.h"
#include "screens/overlays/overlays.h"
#include "screens/ui/display_names.h"

// A replay keeps its speed on a slow machine, but does not leap after a stall.
#define LONGEST_STEP_SECONDS 0.9F

bool replay_viewer_open(ReplayViewer *viewer, const char *path, const Content *shipped, int32_t epoch,
                        Error *error)
{
    *viewer = (ReplayViewer){.player = replay_player_open(path, shipped, error)};
    if (!viewer->player)
        return false;
    PlaybackControls *controls = &viewer->controls;
    *controls = playback_controls_for(viewer->player);
    for (int32_t at = 0; at < controls->chapter_count; at++)
        if (controls->chapters[at].epoch == epoch)
            controls->seconds = controls->chapters[at].seconds;
    return true;
}

void replay_viewer_close(ReplayViewer *viewer)
{
    replay_player_close(viewer->player);
    viewer->player = NULL;
}

static void draw_dialog(const UiContext *ui, const char *heading, const char *subheading)
{
    LabelStyle style = {.size = 22, .fit = 560};
    float height = 122 + ui_paragraph_height(ui, subheading, FACE_ITALIC, style);
    ui_draw_dialog(ui, rect_around((Vec){CENTRE_X, 330}, 640, height), heading, subheading);
}

static void draw_ending(const UiContext *ui, const HudState *state)
{
    static const char *const HEADINGS[OUTCOME_COUNT] = {"", TR_LATER("Bravo!"), TR_LATER("Out of takes"),
                                                        TR_LATER("The curtain is dropped")};
    const Tableau *tableau = &state->frame->tableau;
    const MatchState *match = &tableau->match;
    if (match_is_contest(match))
        contest_ending_draw(ui, state, (Rect){RESULT_DIALOG.x, RESULT_DIALOG.y, RESULT_DIALOG.width, 436});
    else if (match->outcome != OUTCOME_NONE)
        draw_dialog(ui, TR(HEADINGS[match->outcome]),
                    ui_format(TR("Applause %s, in %s."), ui_format_number(tableau->run.applause).text,
                              ui_format_time(tableau->run.earlier_ticks + tableau->tick).text)
                        .text);
}

static void draw_interval(const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    const ThingText *heading = &frame->rules.level->heading;
    stage_renderer_draw_curtain(ui->stage_renderer, 1, ui->seconds);
    if (frame->tableau.match.phase == PHASE_ENDING)
        draw_ending(ui, state);
    else if (frame->tableau.match.phase == PHASE_DUEL_RESULT)
        duel_result_draw(ui, state);
    else
        draw_dialog(ui, heading->title[0] ? stage_text(heading->title) : TR("Interval"),
                    stage_text(heading->text));
}

static bool draw_stage(const ReplayViewer *viewer, const UiContext *ui, const HudState *state, Error *error)
{
    const Frame *frame = state->frame;
    if (!stage_renderer_draw(ui->stage_renderer, frame, ui->seconds, error))
        return false;
    hud_draw_cast(ui, state);
    hud_draw_status_panels(&viewer->hud, ui, state);
    const char *text = NULL;
    if (playback_controls_at_end(&viewer->controls))
        text = replay_player_replay(viewer->player)->complete ? TR("The recording ends here.")
                                                              : TR("The recording was cut short here.");
    else if (frame->tableau.match.phase != PHASE_CASTING && !phase_is_live(frame->tableau.match.phase))
        text = TR("The game was paused here.");
    if (text)
        ui_draw_hint_panel(ui, &(KeyHint){.text = text}, 1, (Vec){CENTRE_X, 200}, COLOUR_GILT);
    return true;
}

// The music is quiet while paused. At high speed the effects would be only noise, so they are dropped.
static void play_sound(const ReplayViewer *viewer, const UiContext *ui, const Frame *frame)
{
    const PlaybackControls *controls = &viewer->controls;
    Frame heard = *frame;
    if (phase_runs_stage(heard.tableau.match.phase) &&
        (controls->paused || playback_controls_at_end(controls)))
        heard.tableau.match.phase = PHASE_PAUSED;
    if (playback_controls_speed(controls) > 2 || controls->held_seconds > 0 || controls->dragging)
        heard.event_count = 0;
    ui_set_audio_speed(ui, (int32_t)(FULL_SPEED_PERCENT * playback_controls_speed(controls)));
    if (ui->audio)
        audio_update(ui->audio, &heard);
}

bool replay_viewer_frame(ReplayViewer *viewer, const UiContext *ui, Error *error)
{
    PlaybackControls *controls = &viewer->controls;
    float elapsed_seconds =
        viewer->seconds > 0 ? fminf(ui_seconds_since(ui, viewer->seconds), LONGEST_STEP_SECONDS) : 0;
    viewer->seconds = ui->seconds;
    playback_controls_update(controls, ui, elapsed_seconds, viewer->fast_forwards);
    const Frame *frame = replay_player_frame(viewer->player, controls->seconds, controls->role, error);
    if (!frame)
        return false;
    int32_t phase = frame->tableau.match.phase;
    viewer->fast_forwards = !phase_is_live(phase) && phase != PHASE_DUEL_RESULT;
    Roster roster = {.taken = {true, true}};
    HudState state = {.frame = frame,
                      .roster = &roster,
                      .net_stats = &(NetStats){0},
                      .players = {NO_PLAYER, NO_PLAYER},
                      .invite_address = ""};
    hud_update(&viewer->hud, ui, &state);
    play_sound(viewer, ui, frame);
    if (phase_is_behind_curtain(phase))
        draw_interval(ui, &state);
    else if (!draw_stage(viewer, ui, &state, error))
        return false;
    playback_controls_draw(controls, ui);
    return true;
}
