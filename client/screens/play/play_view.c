#include "screens/play/play_view.h"

#include "base/translation.h"
#include "screens/play/input_feedback.h"

#include <stdio.h>

#define CURTAIN_SECONDS 0.4F
#define CARD_FLIGHT_SECONDS 0.35F
// How long the server is given to answer an order, before it is given up or sent again.
#define ANSWER_SECONDS 1.0F

enum { CURTAIN_TICKS = 20 };

void play_view_close(PlayView *view)
{
    scene_close(&view->scene);
}

static void report_script(PlayView *view, const Error *error)
{
    error_print("matinee", "%s", error->text);
    hud_notify(&view->hud, ui_format(TR("A scene has been cut: %s"), error->text).text);
}

// "" if this phase has none.
static const char *scene_due(const HudState *state)
{
    static const char *const ENDINGS[OUTCOME_COUNT] = {"", "ending-won", "ending-out-of-takes",
                                                       "ending-curtain"};
    const MatchState *match = hud_state_match(state);
    if (match->phase == PHASE_SCENE)
        return state->frame->rules.level->scene;
    if (match->phase != PHASE_ENDING || match->double_bill)
        return "";
    return match->outcome == OUTCOME_WON && !ending_has_story(state) ? "" : ENDINGS[match->outcome];
}

static bool scene_begun(const PlayView *view, const MatchState *match)
{
    return view->scene_phase == match->phase && view->scene_epoch == match->epoch;
}

static Backdrop backdrop_due(const PlayView *view, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    if (scene_due(state)[0] && (!scene_begun(view, match) || !scene_is_over(&view->scene)))
        return BACKDROP_SCENE;
    if (match->phase == PHASE_WAITING)
        return view->backdrop == BACKDROP_STAGE ? BACKDROP_STAGE : BACKDROP_CURTAIN;
    return phase_is_behind_curtain(match->phase) ? BACKDROP_CURTAIN : BACKDROP_STAGE;
}

// The curtain falls just ahead of a new take or a door, so that it is down when the view jumps.
static float raised_before_cut(const Frame *frame)
{
    const Tansy *tansy = &frame->tableau.tansy;
    const StageTuning *tuning = &frame->rules.tuning->stage;
    if (tansy->state == TANSY_ON_STAGE || tansy->state == TANSY_BOWING)
        return 1;
    int32_t length = tansy->state == TANSY_IN_DOOR ? tuning->door_ticks : tuning->new_take_ticks;
    return clamp_float(((float)(tansy->state_since + length - 1) - frame_ticks(frame)) / CURTAIN_TICKS, 0, 1);
}

static void change_backdrop(PlayView *view, const UiContext *ui, const HudState *state, Backdrop due)
{
    const Tableau *tableau = &state->frame->tableau;
    Error error = {0};
    view->backdrop = due;
    view->card_since = ui->seconds;
    if (due != BACKDROP_SCENE || scene_begun(view, &tableau->match))
        return;
    view->scene_phase = tableau->match.phase;
    view->scene_epoch = tableau->match.epoch;
    if (!scene_open(&view->scene, ui, scene_due(state), &tableau->run, &error))
        report_script(view, &error);
}

static void work_curtain(PlayView *view, const UiContext *ui, const HudState *state, float passed)
{
    const Frame *frame = state->frame;
    Backdrop due = backdrop_due(view, state);
    float before = view->curtain_raised;
    if (due != view->backdrop && before == 0)
        change_backdrop(view, ui, state, due);
    float goal = due == view->backdrop && due != BACKDROP_CURTAIN ? 1 : 0;
    float step = fminf(passed, 0.1F) / CURTAIN_SECONDS;
    float raised = clamp_float(goal, before - step, before + step);
    if (due == BACKDROP_STAGE && view->backdrop == BACKDROP_STAGE) {
        const Tableau *shown = &view->stage_frame.tableau;
        bool cut = shown->cut != frame->tableau.cut || shown->match.epoch != frame->tableau.match.epoch;
        raised = cut ? 0 : fminf(raised, raised_before_cut(frame));
        view->stage_frame = *frame;
    } else {
        view->stage_frame.event_count = 0;
    }
    if ((before == 0 || before == 1) && raised != before)
        ui_play_sound(ui, SOUND_CURTAIN);
    view->curtain_raised = raised;
}

void play_view_order_all(const UiContext *ui, const HudState *state, Order order)
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (state->players[seat] != NO_PLAYER &&
            !(order == ORDER_PASS_SCENE && hud_state_match(state)->seats[seat].ready))
            input_queue_order(ui->input, state->players[seat], order);
}

static void follow_phase(PlayView *view, const UiContext *ui, int32_t phase)
{
    if (phase == view->phase)
        return;
    view->phase = phase;
    view->card_since = ui->seconds;
    view->asked_at = 0;
    view->unpaused_menu = view->shows_keys = false;
    view->cursor = (CardCursor){0};
    view->trick_cursors[0] = view->trick_cursors[1] = 0;
}

void play_view_update(PlayView *view, const UiContext *ui, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    float passed = fminf(ui_seconds_since(ui, view->seconds), MAX_FRAME_SECONDS);
    view->seconds = ui->seconds;
    hud_update(&view->hud, ui, state);
    follow_phase(view, ui, match->phase);
    input_feedback_update(ui, state);
    play_view_mind_pauses(view, ui, state);
    work_curtain(view, ui, state, passed);
    if (view->backdrop == BACKDROP_SCENE)
        scene_update(&view->scene, ui, passed, view->autoplay || hud_state_is_spectator(state));
    // A pause that never came, on a dying line say, must not leave the player without a way out.
    if (match->phase == PHASE_PLAY && view->asked_at > 0 &&
        ui_seconds_since(ui, view->asked_at) > ANSWER_SECONDS) {
        view->unpaused_menu = true;
        view->asked_at = 0;
    }
    bool scene_read = match->phase == PHASE_SCENE && backdrop_due(view, state) == BACKDROP_CURTAIN;
    if (scene_read && view->curtain_raised == 0 && ui_seconds_since(ui, view->asked_at) > ANSWER_SECONDS) {
        play_view_order_all(ui, state, ORDER_PASS_SCENE);
        view->asked_at = ui->seconds;
    }
}

static void draw_scene_slips(const UiContext *ui, const HudState *state)
{
    UiText limit = ui_format(TR("the curtain rises in %d s"), hud_state_seconds_left(state));
    KeyHint hints[] = {{.key = input_confirm_key_name(ui->input, 0), .text = TR("next")},
                       {.key = input_key_name(ui->input, 0, ACTION_PAUSE), .text = TR("skip")},
                       {.text = limit.text}};
    ui_draw_hint_panel(ui, hints, hud_state_match(state)->phase_until ? 3 : 2, (Vec){CANVAS_WIDTH, 36},
                       COLOUR_CREAM);
    if (state->invite_address[0] && hud_state_has_free_seat(state))
        ui_draw_join_address(ui, state->invite_address, (Vec){CENTRE_X, 100});
}

static CurtainPose mood_of(const MatchState *match)
{
    if (match->phase != PHASE_ENDING)
        return CURTAIN_POSING;
    return match->outcome == OUTCOME_WON || match->double_bill ? CURTAIN_BOWING : CURTAIN_BEATEN;
}

static void draw_before_curtain(const PlayView *view, const UiContext *ui, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    int32_t reader = hud_state_awaited_seat(state);
    float away = 1 - fminf(1, ui_seconds_since(ui, view->card_since) / CARD_FLIGHT_SECONDS);
    bool two_sheets = match->phase == PHASE_TRICKS && trick_choice_has_two_sheets(state);
    if (match->phase != PHASE_SCENE && !phase_is_live(match->phase) && !two_sheets)
        curtain_puppets_draw(&ui->puppets, ui->canvas, mood_of(match), away, ui->seconds);
    Vec shift = canvas_shift(ui->canvas, (Vec){0, roundf(-680 * away * away * away)});
    if (match->phase == PHASE_TRICKS)
        trick_choice_draw(ui, state, view->trick_cursors);
    else if (match->phase == PHASE_HALF_TIME)
        half_time_draw(ui, state);
    else if (match->phase == PHASE_ENDING)
        ending_draw(ui, state, view->cursor);
    else if (match->phase == PHASE_SCENE && state->online && match->seats[reader].present &&
             state->players[reader] == NO_PLAYER)
        ui_draw_hint_panel(ui, &(KeyHint){.text = not_ready_text(state, reader).text}, 1,
                           (Vec){CENTRE_X, 340}, COLOUR_CREAM);
    canvas_shift(ui->canvas, shift);
}

bool play_view_shows_menu(const PlayView *view)
{
    return view->unpaused_menu || view->phase == PHASE_PAUSED || view->phase == PHASE_WAITING;
}

static void draw_held_card(const PlayView *view, const UiContext *ui, const HudState *state)
{
    if (view->shows_keys) {
        ui_dim(ui, DIM_BEHIND_DIALOG);
        ui_draw_dialog(ui, (Rect){CENTRE_X - 320, 40, 640, 640}, TR("The keys"),
                       TR("They can all be changed in the settings."));
        key_table_draw(ui, (Rect){CENTRE_X - 270, 176, 540, 470});
    } else if (play_view_shows_menu(view)) {
        pause_draw(ui, state, view->cursor);
    } else if (view->phase == PHASE_COUNT_IN) {
        count_in_draw(ui, state);
    }
}

bool play_view_draw(PlayView *view, const UiContext *ui, const HudState *state, Error *error)
{
    bool on_view = view->curtain_raised > 0;
    HudState shown = *state;
    shown.frame = &view->stage_frame;
    // The stage is drawn even behind the curtain, since that is when its pixels are best made.
    if (view->backdrop == BACKDROP_STAGE &&
        !stage_renderer_draw(ui->theatre, shown.frame, ui->seconds, error))
        return false;
    if (view->backdrop == BACKDROP_STAGE && view->hud.shows_hitboxes)
        stage_renderer_draw_hit_boxes(ui->theatre, shown.frame);
    Error fault = {0};
    if (on_view && view->backdrop == BACKDROP_SCENE && !scene_render(&view->scene, ui, &fault))
        report_script(view, &fault);
    if (view->curtain_raised < 1)
        stage_renderer_draw_curtain(ui->theatre, 1 - ease(view->curtain_raised), ui->seconds);

    if (view->backdrop == BACKDROP_STAGE)
        hud_draw(&view->hud, ui, &shown);
    else if (view->backdrop == BACKDROP_SCENE)
        draw_scene_slips(ui, state);
    else if (!play_view_shows_menu(view))
        draw_before_curtain(view, ui, state);

    if (!view->covered)
        draw_held_card(view, ui, state);
    bool over_card = view->covered || play_view_shows_menu(view) || view->backdrop == BACKDROP_CURTAIN;
    hud_draw_notifications(&view->hud, ui, state, over_card);
    return true;
}
