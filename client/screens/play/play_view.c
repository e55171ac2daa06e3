#include "screens/play/play_view.h"

#include "base/translation.h"
#include "screens/overlays/duel_overlays.h"
#include "screens/play/input_feedback.h"
#include "screens/ui/display_names.h"
#include "sim/contest.h"
#include "sim/tansy.h"

#define CURTAIN_SECONDS 0.4F
#define OVERLAY_SLIDE_SECONDS 0.35F
#define OVERLAY_INPUT_DELAY_SECONDS 0.6F
#define MASHING_INTERVAL_SECONDS 0.3F
// A run may end in mid-fight, where attacks come more slowly than that.
#define ENDING_INPUT_DELAY_SECONDS 1.0F
#define FIGHTING_INTERVAL_SECONDS 0.8F
// How long to wait for an order to take effect, before giving up or sending it again.
#define ORDER_TIMEOUT_SECONDS 1.0F

enum { CURTAIN_TICKS = 20 };

void play_view_close(PlayView *view)
{
    scene_close(&view->scene);
}

// ---- Scenes and the curtain

static void report_script_error(PlayView *view, const Error *error)
{
    error_print("matinee", "%s", error->text);
    hud_notify(&view->hud, ui_format(TR("A scene was skipped because of an error: %s"), error->text).text);
}

// The name of the scene that this phase plays, or "".
static const char *scene_name(const PlayView *view, const HudState *state)
{
    static const char *const ENDINGS[OUTCOME_COUNT] = {"", "ending-won", "ending-out-of-takes",
                                                       "ending-curtain"};
    const MatchState *match = hud_state_match(state);
    if (match->phase == PHASE_SCENE)
        return state->frame->rules.level->scene;
    if (match->phase != PHASE_ENDING || match_is_contest(match))
        return "";
    if (view->extra_scene)
        return "ending-pages";
    return match->outcome == OUTCOME_WON && !ending_has_story(state) ? "" : ENDINGS[match->outcome];
}

static bool scene_has_started(const PlayView *view, const MatchState *match)
{
    return view->scene_phase == match->phase && view->scene_epoch == match->epoch;
}

// Each way of losing has its scene once. After that the result comes at once, and one press retries.
static bool scene_would_repeat(const PlayView *view, const Tableau *tableau)
{
    const MatchState *match = &tableau->match;
    return match->phase == PHASE_ENDING && view->loss_scenes_seen[match->outcome] &&
           !scene_has_started(view, match);
}

static Backdrop wanted_backdrop(const PlayView *view, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    // A stage's report comes before the next stage's scene, but after an ending's.
    bool reporting = match->phase == PHASE_SCENE && stage_report_sheet(&view->report) != REPORT_NONE;
    if (!reporting && scene_name(view, state)[0] && !scene_would_repeat(view, &state->frame->tableau) &&
        (!scene_has_started(view, match) || !scene_is_over(&view->scene)))
        return BACKDROP_SCENE;
    if (hud_state_is_waiting(state))
        return view->backdrop == BACKDROP_STAGE ? BACKDROP_STAGE : BACKDROP_CURTAIN;
    return phase_is_behind_curtain(match->phase) ? BACKDROP_CURTAIN : BACKDROP_STAGE;
}

// The curtain falls just before a respawn or a door, so that it is down when the camera jumps.
static float curtain_limit_before_cut(const Frame *frame)
{
    const Tansy *tansy = &frame->tableau.tansy;
    const StageTuning *tuning = &frame->rules.tuning->stage;
    if (tansy->state == TANSY_ON_STAGE || tansy->state == TANSY_BOWING)
        return 1;
    int32_t length =
        tansy->state == TANSY_IN_DOOR ? tansy_door_ticks(&frame->rules, tansy) : tuning->new_take_ticks;
    return clamp_float(((float)(tansy->state_since + length - 1) - frame_ticks(frame)) / CURTAIN_TICKS, 0, 1);
}

static void change_backdrop(PlayView *view, const UiContext *ui, const HudState *state, Backdrop wanted)
{
    const Tableau *tableau = &state->frame->tableau;
    Error error = {0};
    view->backdrop = wanted;
    view->overlay_since = ui->seconds;
    if (wanted != BACKDROP_SCENE || scene_has_started(view, &tableau->match))
        return;
    view->scene_phase = tableau->match.phase;
    view->scene_epoch = tableau->match.epoch;
    view->loss_scenes_seen[tableau->match.outcome] = tableau->match.outcome != OUTCOME_WON;
    if (!scene_open(&view->scene, ui, scene_name(view, state), &tableau->run, &error))
        report_script_error(view, &error);
}

static void update_curtain(PlayView *view, const UiContext *ui, const HudState *state, float elapsed_seconds)
{
    const Frame *frame = state->frame;
    Backdrop wanted = wanted_backdrop(view, state);
    float before = view->curtain_raised;
    if (wanted != view->backdrop && before == 0)
        change_backdrop(view, ui, state, wanted);
    float goal = wanted == view->backdrop && wanted != BACKDROP_CURTAIN ? 1 : 0;
    float step = fminf(elapsed_seconds, 0.1F) / CURTAIN_SECONDS;
    float raised = clamp_float(goal, before - step, before + step);
    if (wanted == BACKDROP_STAGE && view->backdrop == BACKDROP_STAGE) {
        const Tableau *shown = &view->stage_frame.tableau;
        bool cut = shown->cut != frame->tableau.cut || shown->match.epoch != frame->tableau.match.epoch;
        raised = cut ? 0 : fminf(raised, curtain_limit_before_cut(frame));
        view->stage_frame = *frame;
    } else {
        view->stage_frame.event_count = 0;
    }
    if ((before == 0 || before == 1) && raised != before)
        ui_play_sound(ui, SOUND_CURTAIN);
    view->curtain_raised = raised;
}

// ---- The review, and a page that was found

static bool curtain_stays_down(const PlayView *view, const HudState *state)
{
    return view->backdrop == BACKDROP_CURTAIN && wanted_backdrop(view, state) == BACKDROP_CURTAIN &&
           !play_view_shows_menu(view);
}

ReportSheet play_view_sheet(const PlayView *view, const HudState *state)
{
    return curtain_stays_down(view, state) ? stage_report_sheet(&view->report) : REPORT_NONE;
}

static void pass_sheet(PlayView *view, const UiContext *ui)
{
    stage_report_pass_sheet(&view->report, ui);
    view->overlay_since = ui->seconds;
}

static void update_report(PlayView *view, const UiContext *ui, const HudState *state, float elapsed_seconds)
{
    StageReport *report = &view->report;
    if (play_view_sheet(view, state) != REPORT_NONE &&
        stage_report_age_sheet(report, ui, state, elapsed_seconds,
                               view->autoplay || hud_state_is_spectator(state)))
        pass_sheet(view, ui);
    if (report->extra_scene_due && !report->page_due && curtain_stays_down(view, state)) {
        report->extra_scene_due = false;
        view->extra_scene = true;
        view->scene_phase = PHASE_PLAY; // so that this ending's scene counts as not yet started
    }
}

// ---- Pausing

// Queues the order for every local player.
static void order_local_players(const UiContext *ui, const HudState *state, Order order)
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (state->players[seat] != NO_PLAYER &&
            !(order == ORDER_PASS_SCENE && hud_state_match(state)->seats[seat].ready))
            input_queue_order(ui->input, state->players[seat], order);
}

bool play_view_shows_menu(const PlayView *view)
{
    return view->unpaused_menu || view->phase == PHASE_PAUSED || view->waiting;
}

static bool can_pause(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    bool has_opponent = state->online && match->seats[0].present && match->seats[1].present;
    return (match->phase == PHASE_PLAY || match->phase == PHASE_CASTING) && !hud_state_is_spectator(state) &&
           (!has_opponent || match->seats[hud_state_own_seat(state)].pauses_left > 0);
}

static void request_pause(PlayView *view, const UiContext *ui, const HudState *state, int player)
{
    ui_play_sound(ui, SOUND_MENU_BACK);
    view->cursor = (OverlayCursor){0};
    view->unpaused_menu = !can_pause(state);
    // The countdown cannot be paused, so the pause is requested again when play starts.
    view->wants_pause = !state->dev && (!view->unpaused_menu || view->phase == PHASE_COUNT_IN);
    if (view->unpaused_menu)
        return;
    input_queue_order(ui->input, player, ORDER_PAUSE);
    view->ordered_at = ui->seconds;
}

static void request_pending_pauses(PlayView *view, const UiContext *ui, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    bool pause_is_limited = match->phase == PHASE_PAUSED && match->phase_until != 0;
    if (pause_is_limited || (match->phase == PHASE_PLAY && !can_pause(state)))
        view->wants_pause = false;
    // The server ends the pause of a client that stops sending, as when its machine stalls or sleeps.
    if (view->wants_pause && view->ordered_at == 0 && !view->unpaused_menu && can_pause(state))
        request_pause(view, ui, state, 0);
    for (int player = 0; player < PLAYER_CAP; player++) {
        bool *pending = &view->pauses_pending[player];
        *pending &= ui->input->players[player].lost_pad && !play_view_shows_menu(view);
        if (*pending && can_pause(state)) {
            *pending = false;
            request_pause(view, ui, state, player);
        }
    }
}

// On a failing connection the pause may never arrive. The menu then opens anyway, so that the player can
// leave.
static void open_menu_if_pause_is_late(PlayView *view, const UiContext *ui)
{
    if ((view->phase == PHASE_PLAY || view->phase == PHASE_CASTING) && view->ordered_at > 0 &&
        ui_seconds_since(ui, view->ordered_at) > ORDER_TIMEOUT_SECONDS) {
        view->unpaused_menu = true;
        view->ordered_at = 0;
    }
}

// ---- Updating

// Repeats the order until the server has it.
static void report_scene_finished(PlayView *view, const UiContext *ui, const HudState *state)
{
    bool finished = view->phase == PHASE_SCENE && wanted_backdrop(view, state) == BACKDROP_CURTAIN &&
                    stage_report_sheet(&view->report) == REPORT_NONE;
    if (finished && view->curtain_raised == 0 &&
        ui_seconds_since(ui, view->ordered_at) > ORDER_TIMEOUT_SECONDS) {
        order_local_players(ui, state, ORDER_PASS_SCENE);
        view->ordered_at = ui->seconds;
    }
}

static void update_phase(PlayView *view, const UiContext *ui, int32_t phase)
{
    if (phase == view->phase)
        return;
    view->phase = phase;
    view->overlay_since = ui->seconds;
    view->ordered_at = 0;
    view->unpaused_menu = view->shows_controls = view->extra_scene = false;
    view->cursor = (OverlayCursor){0};
    view->trick_cursors[0] = view->trick_cursors[1] = 0;
}

// A guest has not seen the page that explains the match.
static void explain_match(PlayView *view, const HudState *state)
{
    // Players who are ready have done with it, and it would hide the top of the fight.
    bool begins = view->phase == PHASE_CASTING && hud_state_match(state)->phase == PHASE_COUNT_IN;
    for (int part = 0; part < MATCH_RULES_PARTS; part++) {
        UiText rules = match_kind_rules(state->roster->kind, state->frame->rules.tuning, part);
        if (view->explained != state->roster->kind)
            hud_notify(&view->hud, rules.text);
        if (begins)
            hud_withdraw_notification(&view->hud, rules.text);
    }
    view->explained = state->roster->kind;
}

void play_view_update(PlayView *view, const UiContext *ui, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    float elapsed_seconds = fminf(ui_seconds_since(ui, view->updated_at), MAX_FRAME_SECONDS);
    view->updated_at = ui->seconds;
    explain_match(view, state);
    hud_update(&view->hud, ui, state);
    if (match->phase == PHASE_DUEL_RESULT && view->phase != match->phase &&
        match->duel.verdict != VERDICT_NONE)
        ui_play_sound(ui, SOUND_APPLAUSE);
    update_phase(view, ui, match->phase);
    view->waiting = hud_state_is_waiting(state);
    input_feedback_update(ui, state);
    request_pending_pauses(view, ui, state);
    stage_report_observe(&view->report, &view->hud, ui, state, elapsed_seconds);
    update_curtain(view, ui, state, elapsed_seconds);
    update_report(view, ui, state, elapsed_seconds);
    if (view->backdrop == BACKDROP_SCENE)
        scene_update(&view->scene, ui, elapsed_seconds, view->autoplay || hud_state_is_spectator(state));
    open_menu_if_pause_is_late(view, ui);
    report_scene_finished(view, ui, state);
}

// ---- Events

// A new overlay ignores presses at first, and for as long as the player keeps mashing a button.
static bool overlay_accepts_input(PlayView *view, const UiContext *ui, const UiEvent *event, bool confirms)
{
    bool by_enter = event->sdl->type == SDL_KEYDOWN &&
                    bindings_control_of_key(event->sdl->key.keysym) == SDL_SCANCODE_RETURN;
    bool may_be_fighting = view->phase == PHASE_ENDING && confirms && !by_enter && !event->clicked;
    float interval = may_be_fighting ? FIGHTING_INTERVAL_SECONDS : MASHING_INTERVAL_SECONDS;
    float delay = may_be_fighting ? ENDING_INPUT_DELAY_SECONDS : OVERLAY_INPUT_DELAY_SECONDS;
    bool mashing =
        view->ignored_at > view->overlay_since && ui_seconds_since(ui, view->ignored_at) < interval;
    bool accepts_input = ui_seconds_since(ui, view->overlay_since) > delay && !mashing;
    if (confirms && !accepts_input)
        view->ignored_at = ui->seconds;
    return accepts_input;
}

static bool handle_function_key(PlayView *view, const UiContext *ui, const HudState *state,
                                const SDL_Event *event)
{
    static const Order DEV_ORDERS[] = {ORDER_DEV_INVULNERABLE, ORDER_DEV_NEXT_MARK, ORDER_DEV_NEXT_ACT,
                                       ORDER_DEV_STEP, ORDER_RESUME};
    if (event->type != SDL_KEYDOWN || (event->key.repeat && event->key.keysym.scancode != SDL_SCANCODE_F8))
        return false;
    SDL_Scancode key = event->key.keysym.scancode;
    if (key == SDL_SCANCODE_F3)
        view->hud.shows_net_graph = !view->hud.shows_net_graph;
    else if (state->dev && key == SDL_SCANCODE_F10)
        view->hud.shows_hitboxes = !view->hud.shows_hitboxes;
    else if (state->dev && key >= SDL_SCANCODE_F5 && key <= SDL_SCANCODE_F9)
        input_queue_order(ui->input, 0, DEV_ORDERS[key - SDL_SCANCODE_F5]);
    else
        return false;
    return true;
}

// A host with a friend in the room must choose Leave twice, since it disconnects the friend.
static int handle_menu_event(OverlayCursor *cursor, const UiContext *ui, const HudState *state,
                             const Menu *menu, const UiEvent *event)
{
    int choice = menu_handle_event(ui, menu, &cursor->item, event);
    cursor->scroll_top = menu_scroll_top(menu, cursor->item);
    cursor->confirming_leave &= menu_item_at(menu, cursor->item)->id == PLAY_COMMAND_LEAVE;
    if (choice != PLAY_COMMAND_LEAVE || cursor->confirming_leave || !hud_state_hosts_remote_player(state))
        return choice;
    cursor->confirming_leave = true;
    return MENU_NO_CHOICE;
}

static PlayCommand handle_pause_menu_event(PlayView *view, const UiContext *ui, const HudState *state,
                                           const UiEvent *event)
{
    if (view->shows_controls) {
        view->shows_controls = event->nav.action == NAV_NONE && !event->clicked;
        return PLAY_COMMAND_NONE;
    }
    Menu menu = pause_menu(state, view->cursor);
    // One Esc too many, on the way out of the settings, must not say that the player is ready.
    if (ui_event_is_back(event) && match_is_in_long_pause(hud_state_match(state))) {
        view->cursor = (OverlayCursor){0};
        return PLAY_COMMAND_NONE;
    }
    int choice = ui_event_is_back(event) ? PLAY_COMMAND_CONTINUE
                                         : handle_menu_event(&view->cursor, ui, state, &menu, event);
    if (choice == MENU_NO_CHOICE || choice == PLAY_COMMAND_NONE)
        return PLAY_COMMAND_NONE;
    if (choice == PLAY_COMMAND_SETTINGS || choice == PLAY_COMMAND_ROOM || choice == PLAY_COMMAND_LONG_PAUSE ||
        choice == PLAY_COMMAND_LOBBY)
        return (PlayCommand)choice;
    if (choice == PLAY_COMMAND_CONTROLS) {
        view->shows_controls = true;
        return PLAY_COMMAND_NONE;
    }
    if (view->phase == PHASE_PAUSED && choice != PLAY_COMMAND_LEAVE && choice != PLAY_COMMAND_QUEUE)
        order_local_players(ui, state, ORDER_RESUME);
    view->unpaused_menu = view->wants_pause = false;
    input_clear_presses(ui->input);
    return choice == PLAY_COMMAND_CONTINUE ? PLAY_COMMAND_NONE : (PlayCommand)choice;
}

static PlayCommand handle_ending_event(PlayView *view, const UiContext *ui, const HudState *state,
                                       const UiEvent *event)
{
    Menu menu = ending_menu(state, view->cursor);
    if (ui_event_is_back(event))
        view->cursor.item = menu.count - 1;
    int choice = handle_menu_event(&view->cursor, ui, state, &menu, event);
    if (choice == PLAY_COMMAND_CONTINUE)
        order_local_players(ui, state, ORDER_AGAIN);
    if (choice == PLAY_COMMAND_RESTART_SHOW)
        order_local_players(ui, state, ORDER_RESTART_SHOW);
    bool is_done =
        choice == MENU_NO_CHOICE || choice == PLAY_COMMAND_CONTINUE || choice == PLAY_COMMAND_RESTART_SHOW;
    return is_done ? PLAY_COMMAND_NONE : (PlayCommand)choice;
}

// Not online, where each player has only a few pauses.
static bool pauses_on_focus_loss(const PlayView *view, const HudState *state, const UiEvent *event)
{
    return event->sdl->type == SDL_WINDOWEVENT && event->sdl->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
           !state->online && !view->autoplay;
}

static PlayCommand spectator_command(NavAction nav)
{
    if (nav == NAV_LEFT || nav == NAV_RIGHT)
        return PLAY_COMMAND_SPECTATE_OTHER;
    return nav == NAV_CONFIRM ? PLAY_COMMAND_TAKE_SEAT : PLAY_COMMAND_NONE;
}

PlayCommand play_view_handle_event(PlayView *view, const UiContext *ui, const HudState *state,
                                   const UiEvent *event)
{
    NavAction nav = event->nav.action;
    bool confirms = nav == NAV_CONFIRM || event->clicked;
    bool accepts_input = overlay_accepts_input(view, ui, event, confirms);
    if (confirms)
        stage_report_note_press(&view->report);
    bool opened_locally =
        view->unpaused_menu ||
        (view->phase == PHASE_PAUSED && state->players[hud_state_match(state)->paused_by] != NO_PLAYER);
    // The mouse plays no part in the game, so it may point at once. The arrows may still be steering.
    UiEvent for_overlay = accepts_input ? *event : ui_event_without_choice(event);
    bool reaches_overlay = accepts_input || event->pointed;
    bool overlay_ready = curtain_stays_down(view, state) && reaches_overlay;
    if (nav == NAV_UNPLUGGED && view->phase != PHASE_PLAY)
        view->pauses_pending[event->nav.player] = true;
    if (nav == NAV_UNPLUGGED && !can_pause(state) && !play_view_shows_menu(view))
        hud_notify(&view->hud, TR("A gamepad is unplugged. Plug it back in, or use the keyboard."));
    if (handle_function_key(view, ui, state, event->sdl))
        return PLAY_COMMAND_NONE;
    if (play_view_shows_menu(view))
        return opened_locally || reaches_overlay
                   ? handle_pause_menu_event(view, ui, state, opened_locally ? event : &for_overlay)
                   : PLAY_COMMAND_NONE;
    if (view->backdrop == BACKDROP_SCENE) {
        if (ui_event_is_back(event))
            scene_skip(&view->scene, ui);
        else if (confirms && view->curtain_raised == 1 && (accepts_input || view->phase != PHASE_ENDING))
            scene_advance(&view->scene, ui);
    } else if (play_view_sheet(view, state) != REPORT_NONE) {
        if (nav == NAV_PAUSE || (confirms && stage_report_can_be_passed(&view->report)))
            pass_sheet(view, ui);
    } else if (view->phase == PHASE_ENDING) {
        return overlay_ready ? handle_ending_event(view, ui, state, &for_overlay) : PLAY_COMMAND_NONE;
    } else if (nav == NAV_PAUSE ||
               ((nav == NAV_UNPLUGGED || pauses_on_focus_loss(view, state, event)) && can_pause(state))) {
        request_pause(view, ui, state, event->nav.player);
    } else if (hud_state_is_spectator(state)) {
        return spectator_command(nav);
    } else if (overlay_ready && view->phase == PHASE_TRICKS) {
        trick_choice_handle_event(ui, state, view->trick_cursors, &for_overlay);
    } else if (view->phase == PHASE_CASTING) {
        duel_preparation_handle_event(ui, state, &view->trick_cursors[0], &for_overlay);
    } else if (overlay_ready && accepts_input && confirms &&
               (view->phase == PHASE_HALF_TIME || duel_result_can_be_passed(hud_state_match(state)))) {
        order_local_players(ui, state, ORDER_PASS_SCENE);
    }
    return PLAY_COMMAND_NONE;
}

// ---- Drawing

static void draw_scene_hints(const UiContext *ui, const HudState *state)
{
    UiText limit = ui_format(TR("play starts in %d s"), hud_state_seconds_left(state));
    KeyHint hints[] = {{.key = input_confirm_key_name(ui->input, 0), .text = TR("next")},
                       {.key = input_key_name(ui->input, 0, ACTION_PAUSE), .text = TR("skip")},
                       {.text = limit.text}};
    ui_draw_hint_panel(ui, hints, hud_state_match(state)->phase_until ? 3 : 2, (Vec){CANVAS_WIDTH, 36},
                       COLOUR_CREAM);
    if (state->invite_address[0] && hud_state_has_free_seat(state))
        ui_draw_join_address(ui, state->invite_address, (Vec){CENTRE_X, 100});
}

static CurtainPose curtain_pose(const MatchState *match)
{
    if (match->phase != PHASE_ENDING)
        return CURTAIN_POSING;
    return match->outcome == OUTCOME_WON || match_is_contest(match) ? CURTAIN_BOWING : CURTAIN_BEATEN;
}

static void draw_sheet(PlayView *view, const UiContext *ui, const HudState *state)
{
    const Review *review = &view->report.review;
    float hidden = 1 - fminf(1, view->report.sheet_seconds / OVERLAY_SLIDE_SECONDS);
    bool praised = play_view_sheet(view, state) == REPORT_REVIEW &&
                   stars_won(review->par, &review->result) == STAR_COUNT;
    curtain_puppets_draw(&ui->puppets, ui->canvas,
                         praised ? CURTAIN_BOWING : curtain_pose(hud_state_match(state)), hidden,
                         ui->seconds);
    Vec shift = canvas_shift(ui->canvas, (Vec){0, roundf(-680 * hidden * hidden * hidden)});
    stage_report_draw_sheet(&view->report, ui);
    canvas_shift(ui->canvas, shift);
    if (!stage_report_can_be_passed(&view->report))
        return;
    UiText limit = ui_format(TR("play starts in %d s"), hud_state_seconds_left(state));
    KeyHint hints[] = {{.key = input_confirm_key_name(ui->input, 0), .text = TR("next")},
                       {.text = limit.text}};
    ui_draw_hint_panel(ui, hints, hud_state_match(state)->phase_until ? 2 : 1, (Vec){CENTRE_X, 692},
                       COLOUR_CREAM);
}

static void draw_over_curtain(const PlayView *view, const UiContext *ui, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    int32_t awaited = hud_state_awaited_seat(state);
    float hidden = 1 - fminf(1, ui_seconds_since(ui, view->overlay_since) / OVERLAY_SLIDE_SECONDS);
    bool two_sheets = match->phase == PHASE_TRICKS && trick_choice_has_two_sheets(state);
    if (match->phase != PHASE_SCENE && match->phase != PHASE_CASTING && !phase_is_live(match->phase) &&
        !two_sheets)
        curtain_puppets_draw(&ui->puppets, ui->canvas, curtain_pose(match), hidden, ui->seconds);
    Vec shift = canvas_shift(ui->canvas, (Vec){0, roundf(-680 * hidden * hidden * hidden)});
    if (match->phase == PHASE_TRICKS)
        trick_choice_draw(ui, state, view->trick_cursors);
    else if (match->phase == PHASE_HALF_TIME)
        half_time_draw(ui, state);
    else if (match->phase == PHASE_DUEL_RESULT)
        duel_result_draw(ui, state);
    else if (match->phase == PHASE_ENDING)
        ending_draw(ui, state, view->cursor);
    else if (match->phase == PHASE_SCENE && state->online && match->seats[awaited].present &&
             state->players[awaited] == NO_PLAYER)
        ui_draw_hint_panel(ui, &(KeyHint){.text = not_ready_text(state, awaited).text}, 1,
                           (Vec){CENTRE_X, 340}, COLOUR_CREAM);
    canvas_shift(ui->canvas, shift);
}

static void draw_pause_overlay(const PlayView *view, const UiContext *ui, const HudState *state)
{
    if (view->shows_controls) {
        ui_dim(ui, DIM_BEHIND_DIALOG);
        ui_draw_dialog(ui, (Rect){CENTRE_X - 320, 40, 640, 640}, TR("Controls"),
                       TR("They can all be changed in the settings."));
        key_table_draw(ui, (Rect){CENTRE_X - 270, 176, 540, 470});
    } else if (play_view_shows_menu(view)) {
        pause_draw(ui, state, view->cursor);
    } else if (view->phase == PHASE_COUNT_IN) {
        countdown_draw(ui, state);
    }
}

static bool draw_stage(const PlayView *view, const UiContext *ui, Error *error)
{
    VisualOptions *options = stage_renderer_options(ui->stage_renderer);
    options->page_found = view->report.attempt.held.page;
    bool drawn = stage_renderer_draw(ui->stage_renderer, &view->stage_frame, ui->seconds, error);
    options->page_found = false;
    return drawn;
}

bool play_view_draw(PlayView *view, const UiContext *ui, const HudState *state, Error *error)
{
    bool visible = view->curtain_raised > 0;
    HudState shown = *state;
    shown.frame = &view->stage_frame;
    // The stage is drawn even behind the curtain, so that its sprites are rasterised before play starts.
    if (view->backdrop == BACKDROP_STAGE && !draw_stage(view, ui, error))
        return false;
    if (view->backdrop == BACKDROP_STAGE && view->hud.shows_hitboxes)
        stage_renderer_draw_hit_boxes(ui->stage_renderer, shown.frame);
    Error script_error = {0};
    if (visible && view->backdrop == BACKDROP_SCENE && !scene_render(&view->scene, ui, &script_error))
        report_script_error(view, &script_error);
    if (view->curtain_raised < 1)
        stage_renderer_draw_curtain(ui->stage_renderer, 1 - ease(view->curtain_raised), ui->seconds);

    if (view->backdrop == BACKDROP_STAGE)
        hud_draw(&view->hud, ui, &shown);
    else if (view->backdrop == BACKDROP_SCENE)
        draw_scene_hints(ui, state);
    else if (play_view_sheet(view, state) != REPORT_NONE)
        draw_sheet(view, ui, state);
    else if (!play_view_shows_menu(view))
        draw_over_curtain(view, ui, state);
    if (view->backdrop == BACKDROP_STAGE)
        stage_report_draw_toast(&view->report, ui, state);

    if (view->backdrop == BACKDROP_STAGE && view->phase == PHASE_CASTING)
        duel_preparation_draw(ui, state, view->trick_cursors[0]);

    if (!view->covered)
        draw_pause_overlay(view, ui, state);
    bool over_dialog = view->covered || play_view_shows_menu(view) || view->backdrop == BACKDROP_CURTAIN;
    hud_draw_notifications(&view->hud, ui, state, over_dialog);
    return true;
}
